"""The match that the players' logs add up to. Every device computes the same one from them."""

from enum import StrEnum
from typing import NamedTuple

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import match_winners
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import IllegalMove
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import Phase, View
from twelve_chips.features.friends.protocol import dealing
from twelve_chips.features.friends.protocol.dealing import Keys
from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.features.friends.protocol.match_logs import MatchLogs
from twelve_chips.features.friends.protocol.round_verifier import Impossible, RoundVerifier
from twelve_chips.features.friends.protocol.seating import HOST, Seating


class Stage(StrEnum):
    SEATING = "seating"
    SHARING = "sharing"
    DEALING = "dealing"
    PLAYING = "playing"
    SHOWING = "showing"
    OVER = "over"
    BROKEN = "broken"


class Offence(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    FORK = "two-stories"


class Fault(NamedTuple):
    seat: int
    offence: Offence


class RoundState(NamedTuple):
    """One round."""

    leader: int
    tokens: tuple[int, ...]
    """Held before it."""
    dealt: dict[int, tuple[int, ...]]
    """The hands that this device knows, by seat."""
    moves: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    """Empty until the round has been shown and checked."""

    @property
    def deal(self) -> Deal:
        return Deal(tuple(self.dealt[seat] for seat in range(len(self.tokens))), self.leader)

    @property
    def tokens_after(self) -> tuple[int, ...]:
        return tuple(count + (seat in self.winners) for seat, count in enumerate(self.tokens))


class Turn(NamedTuple):
    key: str
    """Names the step and the position, so that a move answers this one and no other."""
    view: View
    """With the seat's chips only if this device knows them."""
    bot: str
    """The level that is to move, or "" for a person."""


def move_key(tag: str, step: int, moves: list[int]) -> str:
    return f"{step}.{derive('move', tag, bytes(moves)).hex()[:3]}"


class MatchState:
    def __init__(
        self,
        seating: Seating,
        match_logs: MatchLogs,
        keys: Keys,
        own: str,
        earlier: "MatchState | None",
    ) -> None:
        """`earlier` is the same match as last computed; its checked rounds are not played again."""
        self.seating = seating
        self.own_seat = seating.seat_of(own)
        self.stage = Stage.SEATING
        self.awaited = seating.vacant
        """The seats whose devices have to write next."""
        self.fault: Fault | None = None
        self.turn: Turn | None = None
        self.shares: list[bytes] = []
        self.rounds = earlier.finished if earlier else []
        self.step = sum(len(round_state.moves) for round_state in self.rounds)
        self._logs = match_logs.facts
        self._host = self._logs[seating.places[HOST].key]
        self._keys = keys
        self._own_hands: dict[str, tuple[int, ...] | None] = earlier._own_hands if earlier else {}
        if not seating.vacant and self._gather_shares():
            while not self.winners and self._replay_round(len(self.rounds)):
                pass
        if self.winners:
            self._wait(Stage.OVER)
        elif forked_seats := [
            seat for key in match_logs.forks if (seat := seating.seat_of(key)) is not None
        ]:
            self._fail(min(forked_seats), Offence.FORK)

    @property
    def finished(self) -> list[RoundState]:
        return [round_state for round_state in self.rounds if round_state.winners]

    @property
    def tokens(self) -> tuple[int, ...]:
        return self.rounds[-1].tokens_after if self.rounds else (0,) * len(self.seating.places)

    @property
    def winners(self) -> list[int]:
        return match_winners(self.seating.rules, self.tokens)

    @property
    def participants(self) -> tuple[Participant, ...]:
        return self.seating.participants(self._logs)

    @property
    def record(self) -> Record:
        """Of the rounds that have been shown and checked."""
        rules = self.seating.rules
        rounds = tuple(
            RoundRecord(round_state.deal, round_state.moves) for round_state in self.finished
        )
        return Record(rules, self.participants, (0,) * rules.players, rounds)

    @property
    def dealt_to(self) -> list[int]:
        """The guests whose chance goes into the deals: those who get a hand in the first."""
        if "deal.0" in self._host:
            packets = self._host["deal.0"].split()[1:]
            return [seat for seat, packet in enumerate(packets, start=1) if packet != "-"]
        return self.guests_at(0)

    def guests_at(self, step: int) -> list[int]:
        places = enumerate(self.seating.places)
        return [seat for seat, place in places if seat != HOST and not place.bot_at(step)]

    def _wait(self, stage: Stage, *seats: int) -> bool:
        self.stage, self.awaited, self.turn = stage, list(seats), None
        return False

    def _fail(self, seat: int, offence: Offence) -> bool:
        self.fault = Fault(seat, offence)
        return self._wait(Stage.BROKEN)

    def _is_committed(self, seat: int, share: bytes) -> bool:
        place = self.seating.places[seat]
        return dealing.commitment(self._keys.tag, place.key, share) == place.commitment

    def _gather_shares(self) -> bool:
        places, keys = self.seating.places, self.seating.keys
        guests = [seat for seat, place in enumerate(places) if place.key and seat != HOST]
        if len(set(keys)) < len(keys) or not {*self.guests_at(0)} <= {*self.dealt_to} <= {*guests}:
            return self._fail(HOST, Offence.DEAL)
        missing = []
        for seat in self.dealt_to:
            facts = self._logs.get(places[seat].key, {})
            if facts and facts["commit"] != places[seat].commitment:
                return self._fail(HOST, Offence.DEAL)
            if "share" not in facts:
                missing.append(seat)
            elif self._is_committed(seat, share := bytes.fromhex(facts["share"])):
                self.shares.append(share)
            else:
                return self._fail(seat, Offence.DEAL)
        return self._wait(Stage.SHARING, *missing) if missing else True

    def _replay_round(self, index: int) -> bool:
        """False if the logs end in this round."""
        if f"deal.{index}" not in self._host:
            return self._wait(Stage.DEALING, HOST)
        shown_at, _, share = self._host.get(f"show.{index}", "").partition(" ")
        known = self._keys.share(index) if self.own_seat == HOST else bytes.fromhex(share)
        round_state = self._dealt(index, known)
        if round_state is None:
            return self._fail(HOST, Offence.DEAL)
        own = None if known else next(iter(round_state.dealt.items()), None)
        deal = round_state.deal if known else None
        verifier = RoundVerifier(self.seating.rules, round_state.leader, deal, own)
        is_over = self._apply_moves(verifier, round_state)
        self.rounds.append(round_state._replace(moves=tuple(verifier.moves)))
        if shown_at and (self.step > int(shown_at) or (is_over and self.step < int(shown_at))):
            return self._fail(HOST, Offence.MOVE)
        if not is_over:
            return False
        if not shown_at or not isinstance(verifier.round, Round):
            return self._wait(Stage.SHOWING, HOST)
        winners = tuple(verifier.round.result().winners)
        self.rounds[-1] = self.rounds[-1]._replace(winners=winners)
        return True

    def _dealt(self, index: int, host_share: bytes) -> RoundState | None:
        """The round before its first move; None if the host has dealt it falsely."""
        rules, (logged, *packets) = self.seating.rules, self._host[f"deal.{index}"].split()
        leader = int(logged)
        handed = {seat: packet for seat, packet in enumerate(packets, start=1) if packet != "-"}
        if (
            len(packets) != rules.players - 1
            or leader >= rules.players
            or not handed.keys() >= set(self.guests_at(self.step))
        ):
            return None
        if host_share:
            deal = dealing.deal_of(rules, self.shares, host_share, index)
            is_valid = (
                self._is_committed(HOST, dealing.hashed(host_share, index))
                and deal.leader == leader
                and all(
                    dealing.is_hand_of(packet, deal.hands, host_share, seat)
                    for seat, packet in handed.items()
                )
            )
            return (
                RoundState(leader, self.tokens, dict(enumerate(deal.hands))) if is_valid else None
            )
        if self.own_seat is None or self.own_seat not in handed:
            return RoundState(leader, self.tokens, {})
        packet = handed[self.own_seat]
        if packet not in self._own_hands:
            self._own_hands[packet] = self._keys.open_hand(self.seating.keys[HOST], packet, rules)
        hand = self._own_hands[packet]
        return RoundState(leader, self.tokens, {self.own_seat: hand}) if hand else None

    def _apply_moves(self, verifier: RoundVerifier, round_state: RoundState) -> bool:
        """Applies every move there is. True if they reach the round's end."""
        round_ = verifier.round
        while round_.phase is not Phase.OVER:
            seat, chip = round_.to_move, verifier.forced
            bot = self.seating.places[seat].bot_at(self.step)
            author = HOST if bot else seat
            if chip is None:
                key = move_key(self._keys.tag, self.step, verifier.moves)
                logged = self._logs.get(self.seating.places[author].key, {}).get(key)
                if logged is None:
                    view = round_.view(seat)._replace(tokens=round_state.tokens, dealt=(), hand=())
                    dealt = round_state.dealt.get(seat)
                    self._wait(Stage.PLAYING, author)
                    self.turn = Turn(key, with_hand(view, dealt) if dealt else view, bot)
                    return False
                chip = int(logged)
            try:
                verifier.apply(chip)
            except IllegalMove:
                return self._fail(author, Offence.MOVE)
            except Impossible:
                return self._wait(Stage.SHOWING, HOST)
            self.step += 1
        return True
