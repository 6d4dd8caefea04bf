"""How the animals look and what they say. It is all from what everyone at the table can see."""

from collections.abc import Iterator

from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT
from twelve_chips.engine.tricks import current_trick, latest_winning_play
from twelve_chips.engine.view import Phase, View
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.cast import TEMPERS, Mood, cast_of, habit_of
from twelve_chips.match.scene import Scene

_BIG_CHIP = 10


def is_counted(scene: Scene, seat: int) -> bool:
    turn = (seat - scene.view.seat) % len(scene.seats)
    return scene.counted is None or turn < scene.counted


def mood_of(scene: Scene, seat: int) -> Mood:
    view, result = scene.view, scene.result
    if result:
        if scene.counted is None and seat in result.winners:
            return "cheering"
        if is_counted(scene, seat) and result.sums[seat] > LIMIT and view.rules.scoring == "bust":
            return "popped"
        return "sulking" if scene.counted is None else "idle"
    if scene.is_moving and view.steps and view.steps[-1].seat == seat:
        return "playing"
    if len(view.centre) == len(scene.seats) and view.leader == seat:
        return "cheering"
    if view.to_move == seat and view.phase != Phase.OVER and not scene.is_moving:
        return "thinking"
    return "sulking" if _is_bank_over(view, seat) else "idle"


def _is_bank_over(view: View, seat: int) -> bool:
    return view.rules.scoring == "bust" and sum(view.banks[seat]) > LIMIT


def _remarks(scene: Scene) -> Iterator[tuple[int, str]]:
    """Each seat that has something true to say, and what about; the most telling first."""
    view, players, trick = scene.view, len(scene.seats), current_trick(scene.view)
    if scene.result:
        yield from ((seat, "won") for seat in scene.result.winners if scene.counted is None)
        latest = ((view.seat - turn) % players for turn in range(1, players))
        yield from ((seat, "popped") for seat in latest if mood_of(scene, seat) == "popped")
    elif not view.steps:
        yield (view.leader + sum(view.tokens)) % players, "greeting"
    elif len(trick) > players or not trick:
        if _is_bank_over(view, view.leader):
            yield view.leader, "over"
        elif len(view.banks[view.leader]) == CHIPS_PER_SEAT - 1:
            yield view.leader, "last-place"
    # Only now and then, or they would never be quiet.
    elif len(trick) == players:
        if (won := latest_winning_play(view)) and sum(step.chip for step in trick) % 3 == 0:
            yield won.seat, "trick"
    elif (top := max(trick, key=lambda step: step.chip)).chip >= _BIG_CHIP:
        trick_number = len(view.steps) // (2 * players)
        if (top.chip + trick_number) % 2:
            yield top.seat, "big-chip"


def _habit_told(scene: Scene) -> tuple[int, Phrase] | None:
    """Each gentle bot has one of a round's first tricks to itself."""
    tellers = [seat for seat, each in enumerate(scene.seats) if habit_of(each, seat)]
    trick = len(scene.view.steps) // (2 * len(scene.seats))
    if trick >= len(tellers):
        return None
    seat = tellers[trick]
    return seat, phrase(f"habit.{habit_of(scene.seats[seat], seat)}")


def speech_of(scene: Scene) -> tuple[int, Phrase] | None:
    """One bot at a time speaks. Nobody puts words in a person's mouth."""
    if told := _habit_told(scene):
        return told
    for seat, topic in _remarks(scene):
        if not scene.seats[seat].is_person:
            return seat, phrase(f"says.{TEMPERS[cast_of(scene.seats)[seat]]}.{topic}")
    return None
