"""The facts that a device has to write without its player doing anything."""

from twelve_chips.engine.view import Phase
from twelve_chips.features.friends.protocol.match_logs import MatchLogs
from twelve_chips.features.friends.protocol.match_state import MatchState, Stage, Turn
from twelve_chips.features.friends.protocol.page import PLAY, SEAT, UNLOCK, Facts, Log
from twelve_chips.features.friends.protocol.seating import HOST, Seating
from twelve_chips.features.friends.protocol.shuffle import Secrets, Shuffle


def move_page(turn: Turn, chip: int, own: Log) -> Log:
    name = f"{turn.deal}.{PLAY}"
    return {name: {"moves": f"{own.get(name, {}).get('moves', '')}{turn.key}{chip:x}"}}


def _seat_guests(seating: Seating, logs: MatchLogs, last: Seating | None) -> Log:
    """All at once, so that until then a seat that is left is free again."""
    if last:
        keys = {seat: last.places[seat].key for seat in seating.vacant}
        comers = {seat: key for seat, key in keys.items() if key in logs.present}
    else:
        comers = seating.comers(logs)
    if len(comers) < len(seating.vacant) or not comers:
        return {}
    return {SEAT: {f"seat.{seat}": key for seat, key in comers.items()}}


def _shuffle_step(shuffle: Shuffle | None, own_seat: int | None, secrets: Secrets) -> Log:
    if not shuffle or not shuffle.due or shuffle.due.person != own_seat:
        return {}
    points = shuffle.result_of(shuffle.due, secrets.seed(shuffle.name))
    if points is None:
        return {}
    coin = {"coin": secrets.coin} if shuffle.due.part == UNLOCK else {}
    return {f"{shuffle.name}.{shuffle.due.part}": {"points": b"".join(points).hex()} | coin}


def _show(state: MatchState, shuffle: Shuffle, secrets: Secrets) -> Log:
    """At the round's end, or as soon as anyone knows that something in it is false."""
    facts: Facts = {"seed": secrets.seed(shuffle.name)}
    if state.dispute is not None:
        facts["dispute"] = str(state.dispute)
    return {f"{shuffle.name}.{PLAY}": facts}


def pending_facts(
    state: MatchState, secrets: Secrets, logs: MatchLogs, last: Seating | None
) -> Log:
    """`last` is the seating of the match that this is a rematch of."""
    own, turn, shuffle = state.own_seat, state.turn, state.shuffle
    if state.stage is Stage.SEATING and own == HOST:
        state.prepare_first_shuffle()
        return _seat_guests(state.seating, logs, last)
    if state.stage is Stage.SHUFFLING:
        return _shuffle_step(shuffle, own, secrets)
    # After a fault, the others may need every hand to see who began it.
    must_show = state.stage in (Stage.SHOWING, Stage.BROKEN)
    if must_show and shuffle and own in shuffle.people and "seed" not in shuffle.facts(own):
        return _show(state, shuffle, secrets)
    # With two equal chips left, a move at once would tell the others that they are a pair.
    is_last_chip = turn and turn.view.phase is Phase.PLAY and len(turn.view.hand) == 1
    if turn and is_last_chip and own is not None and state.awaited == [own]:
        return move_page(turn, turn.view.hand[0], logs.logs[state.seating.places[own].key])
    return _shuffle_step(state.next_shuffle, own, secrets)
