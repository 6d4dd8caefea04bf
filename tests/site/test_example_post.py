"""Every claim of the example article. The numbers that its notes cite are listed beside each."""

import re
from xml.etree import ElementTree

import pytest

from twelve_chips.coach import analyse
from twelve_chips.engine.match import Match
from twelve_chips.engine.rules import is_red
from twelve_chips.records.link_search import find_link
from twelve_chips.site.build import example

BORIS, VERA, ANNA = range(3)


@pytest.fixture(params=example.WRITTEN_IN)
def links(request):
    """As the built page has them."""
    page = example.files()[example.page_name(request.param)]
    return [find_link(link) for link in re.findall('link="(.*?)"', page)]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def after(record, moves, *more):
    round_ = Match.from_record(record.until(0, moves)).round
    for chip in more:
        round_.apply(chip)
    return round_


def proofs(round_):
    return {chip: verdict.proof for chip, verdict in analyse(round_.view(ANNA)).items()}


def in_play(round_):
    hands = (chip for seat in range(3) for chip in round_.view(seat).hand)
    return sorted([*hands, *round_.view(0).centre])


def forced(round_):
    return round_.to_move, round_.phase, round_.legal_moves()


def test_the_question(links):
    (_, record, notes), replay = links
    assert record == replay.record.until(0, 38), "the same round, six tricks later"
    asked, (question,) = after(record, 38), notes.questions.values()
    view = asked.view(ANNA)
    assert (sum(view.banks[ANNA]), view.centre) == (16, (6, 10))
    assert numbers(question.text) == [16, 6]
    assert list(filter(is_red, in_play(asked))) == [6]
    assert proofs(asked) == {3: "win", 12: "loss"}

    assert forced(after(record, 38, 3)) == (VERA, "take", [6])
    assert numbers(question.answers[3]) == [10, 6, 12]
    assert forced(after(record, 38, 12)) == (ANNA, "take", [6])
    assert sum(after(record, 38, 12, 6).view(ANNA).banks[ANNA]) == 22
    assert numbers(question.answers[12]) == [12, 6, 22]


def test_a_picture_holds_the_typeface_and_the_scenery():
    svg = ElementTree.fromstring(example.files()["example-en.svg"])
    assert svg.findtext("{*}style").count("data:font/woff2") == 4
    addresses = {image.get("href", "").partition(",")[0] for image in svg.findall(".//{*}image")}
    assert addresses == {"data:image/svg+xml"}


def test_the_replay_and_its_picture(links):
    _, record, notes = links[1]
    cited = {moment.moves: numbers(text) for moment, text in notes.comments.items()}

    assert after(record, 3).view(ANNA).centre == (8, 10, 12)
    assert forced(after(record, 3)) == (BORIS, "take", [8])
    assert cited.pop(3) == [12, 8]

    assert forced(after(record, 39)) == (VERA, "take", [6])
    assert not any(map(is_red, in_play(after(record, 40))))
    assert cited.pop(39) == [3, 6]

    assert proofs(after(record, 40)) == {3: None, 10: "win"}
    assert after(record, 41).view(ANNA).total == 38
    assert in_play(after(record, 41))[-2:] == list(after(record, 41).view(ANNA).hand) == [10, 12]
    assert cited.pop(41) == [10, 3, 38, 12, 10]

    assert proofs(after(record, 43)) == {10: "win", 12: None}
    # She banks the 2, Boris takes her 12, and he wins the next trick with it.
    assert forced(after(record, 43, 12, 3, 2, 12, 3, 10, 12, 1))[:2] == (BORIS, "take")
    assert cited.pop(44) == [10, 12, 10]

    assert after(record, 45).legal_moves() == [2, 3, 10]
    assert sum(after(record, 46).view(ANNA).banks[ANNA]) == 18
    assert cited.pop(46) == [2, 18]

    assert after(record, 49).view(ANNA).centre == (max(in_play(after(record, 49))),) == (12,)
    assert cited.pop(49) == [12]

    result = after(record, 54).result()
    assert (result.sums, result.winners, result.chips[ANNA][-1]) == ([27, 30, 21], [ANNA], 3)
    assert cited.pop(52) == [3, 21]
    assert not cited, "a comment with no proof"


def test_each_of_annas_moves_in_the_replay_keeps_a_sure_win(links):
    record = links[1].record
    hers = [index for index in range(38, 54) if after(record, index).to_move == ANNA]
    moves = record.rounds[0].moves
    assert [proofs(after(record, index))[moves[index]] for index in hers] == ["win"] * 6
