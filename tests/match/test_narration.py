import pytest

from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.engine.record import Participant
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.narration import names_of, victory


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_two_bots_share_a_name(lang):
    levels = [level for level in LEVELS if REGISTRY[level].is_offered]
    names = [name for level in levels for name in names_of((Participant(level),) * 4)]
    assert len(set(map(Words(lang).of, names))) == 4 * len(levels)


def test_two_rivals_share_a_match():
    assert Words("en").of(victory("match", [0, 1], ["A", "B"])) == "A and B share the victory!"
