"""The facts that a device owes the table without its player doing anything."""

from twelve_chips.engine.view import Phase
from twelve_chips.online import dealing
from twelve_chips.online.dealing import Keys
from twelve_chips.online.log import Facts
from twelve_chips.online.seating import HOST
from twelve_chips.online.story import Offence, Stage, Story


def _seat_guests(story: Story, logs: dict[str, Facts], last: Story | None) -> Facts:
    """First come, first seated; in a rematch, each in the seat that they had."""
    seated = story.seating.keys
    come = [key for key, facts in logs.items() if key not in seated and "left" not in facts]
    if last:
        pairs = [(seat, last.seating.places[seat].key) for seat in story.seating.vacant]
    else:
        pairs = list(zip(story.seating.vacant, come, strict=False))
    return {f"seat.{seat}": f"{key} {logs[key]['commit']}" for seat, key in pairs if key in come}


def _deal(story: Story, keys: Keys) -> Facts:
    index, guests = len(story.chapters), story.guests_at(story.step)
    deal = dealing.deal_of(story.seating.rules, story.shares, keys.share(index), index)
    packets = [
        keys.pack_hand(place.key, deal.hands, index, seat) if seat in guests else "-"
        for seat, place in enumerate(story.seating.places)
    ]
    return {f"deal.{index}": " ".join([str(deal.leader), *packets[1:]])}


def _show(story: Story, keys: Keys) -> Facts:
    index = len(story.chapters) - 1
    return {f"show.{index}": f"{story.step} {keys.share(index).hex()}"}


def owed(story: Story, keys: Keys, logs: dict[str, Facts], last: Story | None) -> Facts:
    """`last` is the match that this is a rematch of."""
    turn, is_host = story.turn, story.own_seat == HOST
    if turn and story.awaited == [story.own_seat]:
        # With two equal chips left, a move at once would tell the others that they are a pair.
        is_last_chip = turn.view.phase is Phase.PLAY and len(turn.view.hand) == 1
        return {turn.key: str(turn.view.hand[0])} if is_last_chip else {}
    match story.stage:
        case Stage.SHARING if story.own_seat in story.awaited:
            return {"share": keys.share().hex()}
        case Stage.SEATING if is_host:
            return _seat_guests(story, logs, last)
        case Stage.DEALING if is_host:
            return _deal(story, keys)
        case Stage.SHOWING if is_host:
            return _show(story, keys)
        case Stage.BROKEN if is_host and story.fault and story.fault.offence is Offence.MOVE:
            # With the hands on show, each guest can see the false move without trusting us.
            return _show(story, keys)
    return {}
