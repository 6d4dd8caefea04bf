"""A gentle bot does what its character says, wherever it sits."""

import pytest

from fake_page import FakePage
from twelve_chips.bots import make_bot
from twelve_chips.bots.habits import BY_SEAT
from twelve_chips.engine.match import views_of
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import is_red
from twelve_chips.match.cast import CAST, HABIT_OF, cast_of
from twelve_chips.records.lineup import Lineup


def keeps(habit, view, chip):
    legal, is_play = view.legal_moves(), view.phase == "play"
    if habit == "reds":
        return not is_play or is_red(chip) == any(map(is_red, view.hand))
    if habit == "give-back":
        own = [step.chip for step in view.steps if step.seat == view.seat]
        return not is_play or not own or view.leader == view.seat or chip == own[-1]
    is_small = habit == "smallest" or (habit == "hoard" and is_play)
    return chip == (min(legal) if is_small else max(legal))


@pytest.mark.parametrize("own", ["bunny", "piglet"])
@pytest.mark.parametrize("animal", HABIT_OF)
def test_it_tells_its_habit_and_keeps_to_it_even_without_its_animal(animal, own):
    page = FakePage("seed=3")
    person, bot = (CAST.index(each) + 1 for each in (own, animal))
    page.session.navigator.lineup = Lineup(
        (Participant(face=person), Participant("gentle", face=bot))
    )
    seat, said = page.press("continue").scene.speech
    assert (seat, said.key) == (1, f"habit.{HABIT_OF[animal]}")
    record = page.play_until("match-over").match.record
    for index, (_, chips) in enumerate(record.rounds):
        for view, chip in zip(views_of(record, index, 1), chips, strict=False):
            assert not view.legal_moves() or keeps(HABIT_OF[animal], view, chip)


def test_with_no_animal_picked_the_page_and_the_library_agree():
    seats = (Participant("gentle"),) * 4
    assert tuple(map(HABIT_OF.get, cast_of(seats))) == BY_SEAT
    record = (
        FakePage("players=4&bots=gentle,gentle,gentle&seed=3").play_until("round-over").match.record
    )
    for seat in 1, 2, 3:
        for view, chip in zip(views_of(record, 0, seat), record.rounds[0].moves, strict=False):
            assert not view.legal_moves() or make_bot("gentle").choose(view) == chip
