"""The facts that a device has to write without its player doing anything."""

from twelve_chips.engine.view import Phase
from twelve_chips.features.friends.protocol import dealing
from twelve_chips.features.friends.protocol.dealing import Keys
from twelve_chips.features.friends.protocol.log import Facts
from twelve_chips.features.friends.protocol.match_state import MatchState, Offence, Stage
from twelve_chips.features.friends.protocol.seating import HOST


def _seat_guests(state: MatchState, logs: dict[str, Facts], last: MatchState | None) -> Facts:
    """First come, first seated; in a rematch, each in the seat that they had."""
    seated = state.seating.keys
    joiners = [key for key, facts in logs.items() if key not in seated and "left" not in facts]
    if last:
        pairs = [(seat, last.seating.places[seat].key) for seat in state.seating.vacant]
    else:
        pairs = list(zip(state.seating.vacant, joiners, strict=False))
    return {f"seat.{seat}": f"{key} {logs[key]['commit']}" for seat, key in pairs if key in joiners}


def _deal(state: MatchState, keys: Keys) -> Facts:
    index, guests = len(state.rounds), state.guests_at(state.step)
    deal = dealing.deal_of(state.seating.rules, state.shares, keys.share(index), index)
    packets = [
        keys.pack_hand(place.key, deal.hands, index, seat) if seat in guests else "-"
        for seat, place in enumerate(state.seating.places)
    ]
    return {f"deal.{index}": " ".join([str(deal.leader), *packets[1:]])}


def _show(state: MatchState, keys: Keys) -> Facts:
    index = len(state.rounds) - 1
    return {f"show.{index}": f"{state.step} {keys.share(index).hex()}"}


def pending_facts(
    state: MatchState, keys: Keys, logs: dict[str, Facts], last: MatchState | None
) -> Facts:
    """`last` is the match that this is a rematch of."""
    turn, is_host = state.turn, state.own_seat == HOST
    if turn and state.awaited == [state.own_seat]:
        # With two equal chips left, a move at once would tell the others that they are a pair.
        is_last_chip = turn.view.phase is Phase.PLAY and len(turn.view.hand) == 1
        return {turn.key: str(turn.view.hand[0])} if is_last_chip else {}
    match state.stage:
        case Stage.SHARING if state.own_seat in state.awaited:
            return {"share": keys.share().hex()}
        case Stage.SEATING if is_host:
            return _seat_guests(state, logs, last)
        case Stage.DEALING if is_host:
            return _deal(state, keys)
        case Stage.SHOWING if is_host:
            return _show(state, keys)
        case Stage.BROKEN if is_host and state.fault and state.fault.offence is Offence.MOVE:
            # With the hands on show, each guest can see the false move without trusting us.
            return _show(state, keys)
    return {}
