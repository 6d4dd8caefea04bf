"""A round in three sentences: how it began for one seat, where it turned, and how it ended."""

from twelve_chips.coach.review import Decision
from twelve_chips.coach.swings import Swing, event_of
from twelve_chips.engine.scoring import Result
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.narration import you_first
from twelve_chips.match.scene import Name
from twelve_chips.screens.coaching.badges import chance_in_words


def story_of(
    first: Decision, turn: Swing | None, result: Result, names: list[Name]
) -> list[Phrase]:
    """`first` is the seat's first choice in the round."""
    seat = first.view.seat
    who, chance = names[seat], chance_in_words(first.verdicts[first.best])
    began = phrase("story.began", who=who, number=first.round_index + 1, chance=chance)
    return [began, _turned(turn, names), _ended(seat, result, names)]


def _ended(seat: int, result: Result, names: list[Name]) -> Phrase:
    who, total, (winner, *sharers) = names[seat], result.sums[seat], result.winners
    if seat in result.winners:
        return phrase("story.shared" if sharers else "story.won", who=who, total=total)
    if sharers:
        winners = you_first(result.winners, names)
        return phrase("story.others-shared", who=who, names=winners, total=total)
    return phrase("story.lost", who=who, name=names[winner], best=result.sums[winner], total=total)


def _turned(turn: Swing | None, names: list[Name]) -> Phrase:
    if not turn or turn.cause == "closer-look":
        return phrase("story.no-turn")
    if turn.cause == "reveal":
        return phrase("story.open")
    if turn.cause == "own":
        event = phrase("story.own", who=names[turn.step.seat], chip=turn.step.chip, best=turn.best)
    else:
        event = event_of(turn, names)
    return phrase("story.turned", trick=turn.place // (2 * len(names)) + 1, event=event)
