"""Every sentence that the coach can put together, in each language."""

from itertools import product

import pytest

from twelve_chips.coach.analysis import LOSS, WIN, Verdict
from twelve_chips.coach.claims import Certainty, Claim, MoveEvidence
from twelve_chips.coach.facts import Fact, Kind
from twelve_chips.coach.reasons import Motive, if_equal, motive_name
from twelve_chips.coach.sentences import clause, fact_phrase
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.i18n import YOU, Words
from twelve_chips.i18n.languages import LANGUAGES

NAMES = [YOU, "Ann"]
OPEN = Verdict(0.5, None)
every_language = pytest.mark.parametrize("words", list(map(Words, LANGUAGES)), ids=LANGUAGES)


@every_language
@pytest.mark.parametrize("scoring", SCORINGS)
def test_each_fact_has_its_own_words_and_names_only_a_rival(words, scoring):
    said = {
        (kind, seat): words.of(fact_phrase(Fact(kind, seat, 9), scoring, NAMES))
        for kind, seat in product(Kind, (0, 1))
    }
    assert len(set(said.values())) == len(said)
    assert all(("Ann" in text) == (seat == 1) for (_, seat), text in said.items())


@every_language
@pytest.mark.parametrize(
    ("verdict", "side"), [(WIN, "better"), (LOSS, "worse"), (OPEN, "better"), (OPEN, "worse")]
)
def test_a_clause_gives_the_chip_and_the_fact_and_words_each_certainty_apart(words, verdict, side):
    fact, evidence = Fact(Kind.BEST, 1, 20), MoveEvidence(7, verdict, [], [], {})
    certainties = [each for each in Certainty if each != Certainty.IF_KEPT or verdict == WIN]
    claims = [None, *(Claim(fact, each) for each in certainties)]
    said = [words.of(clause(evidence, claim, side, "bust", NAMES)) for claim in claims]
    assert len(set(said)) == len(claims)
    assert all("7" in text for text in said)
    assert all(words.of(fact_phrase(fact, "bust", NAMES)) in text for text in said[1:])


@pytest.mark.parametrize(
    ("verdicts", "said"),
    [
        ({3: OPEN}, "3 is the only move here."),
        ({3: WIN, 5: WIN}, "Every move here is a sure win."),
        ({3: LOSS, 5: LOSS}, "No move can win this round any more."),
        ({3: OPEN, 5: OPEN}, "All the moves here are about as good."),
        ({3: WIN, 5: WIN, 8: LOSS}, "Both 3 and 5 are sure wins."),
        ({3: LOSS, 5: LOSS, 8: WIN}, "Neither 3 nor 5 can win."),
        ({3: OPEN, 5: OPEN, 8: LOSS}, "3 and 5 are about as good."),
    ],
)
def test_equal_moves_are_called_equal(verdicts, said):
    assert Words("en").of(if_equal(verdicts, 3, 5 if 5 in verdicts else 3)) == said


@every_language
def test_each_motive_has_its_own_name(words):
    assert len({words.of(motive_name(motive)) for motive in Motive}) == len(Motive)
