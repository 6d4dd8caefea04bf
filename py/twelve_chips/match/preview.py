"""What a move plainly does, from one seat's view. It never says which move is better."""

from twelve_chips.engine.memory import recall
from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT, is_red
from twelve_chips.engine.view import Phase, View
from twelve_chips.i18n import Phrase, phrase


def _possible_plays(view: View, chip: int) -> dict[int, list[int]]:
    """By seat, in the order of play: every chip that it may turn out to have played."""
    memory, plays = recall(view), {}
    played = (*view.centre, chip)
    for turn in range(view.rules.players):
        seat = (view.leader + turn) % view.rules.players
        if turn < len(played):
            plays[seat] = [played[turn]]
            continue
        known, held = memory.known[seat], view.colours[seat]
        reds = sum(map(is_red, known))
        is_open = {True: held.red > reds, False: held.blue > len(known) - reds}
        plays[seat] = known + [each for each in memory.unseen if is_open[is_red(each)]]
    return plays


def _possible_winners(plays: dict[int, list[int]]) -> list[int]:
    # Of two equal chips the earlier wins.
    ranks = {
        seat: [(chip, -turn) for chip in chips] for turn, (seat, chips) in enumerate(plays.items())
    }
    to_beat = max(map(min, ranks.values()))
    return [seat for seat in ranks if max(ranks[seat]) >= to_beat]


def _of_play(view: View, chip: int) -> Phrase:
    plays = _possible_plays(view, chip)
    winners = _possible_winners(plays)
    if winners == [view.seat]:
        has_red = any(all(map(is_red, chips)) for chips in plays.values())
        outcome = phrase("preview.wins-red" if has_red else "preview.wins", chip=chip)
    else:
        outcome = phrase("preview.may-win" if view.seat in winners else "preview.loses", chip=chip)
    if all(len(view.banks[seat]) == CHIPS_PER_SEAT - 1 for seat in winners):
        return phrase("preview.ends", outcome=outcome)
    return phrase("preview.keeps", outcome=outcome, total=view.total - chip)


def _of_take(view: View, chip: int) -> Phrase:
    total = view.total + chip
    outcome = phrase("preview.over" if total > LIMIT else "preview.sum", total=total)
    return outcome if any(view.colours[view.leader]) else phrase("preview.ends", outcome=outcome)


def preview(view: View, chip: int) -> Phrase:
    return _of_play(view, chip) if view.phase == Phase.PLAY else _of_take(view, chip)
