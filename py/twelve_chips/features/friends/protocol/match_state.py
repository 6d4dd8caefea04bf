"""The match that the players' logs add up to. Every device computes the same one from them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import match_winners
from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import IllegalMove
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import Phase, View
from twelve_chips.features.friends.protocol.curve import Curve
from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.features.friends.protocol.match_logs import MatchLogs
from twelve_chips.features.friends.protocol.page import PAST, PLAY
from twelve_chips.features.friends.protocol.round_verifier import Impossible, RoundVerifier
from twelve_chips.features.friends.protocol.rounds import RoundState, read_round
from twelve_chips.features.friends.protocol.seating import HOST, Seating
from twelve_chips.features.friends.protocol.shuffle import KnownHands, Secrets, Shuffle

_MOVE_DIGITS = 6


class Stage(StrEnum):
    SEATING = "seating"
    SHUFFLING = "shuffling"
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


class Turn(NamedTuple):
    deal: str
    key: str
    """Names the step and the position, so that a move answers this one and no other."""
    view: View
    """With the seat's chips only if this device knows them."""
    bot: str
    """The level that is to move, or "" for a person."""


@lru_cache(maxsize=256)
def move_key(moves: bytes) -> str:
    return f"{len(moves):02x}{derive('move', moves).hex()[:3]}"


def _read_moves(text: str) -> dict[str, int]:
    """If a key comes twice the first stands, so that appending changes no move."""
    starts = reversed(range(0, len(text), _MOVE_DIGITS))
    moves = (text[at : at + _MOVE_DIGITS] for at in starts)
    return {move[:-1]: int(move[-1], 16) for move in moves}


class MatchState:
    def __init__(
        self,
        seating: Seating,
        logs: MatchLogs,
        curve: Curve,
        own: tuple[str, Secrets],
        checked: dict[str, RoundState],
    ) -> None:
        """`checked` holds finished rounds by name, which are not played again, and gets more."""
        self.seating = seating
        self.own_seat = seating.seat_of(own[0])
        self.stage = Stage.SEATING
        self.awaited = seating.vacant
        """The seats whose devices have to write next."""
        self.fault: Fault | None = None
        self.turn: Turn | None = None
        self.rounds: list[RoundState] = []
        self.shuffle: Shuffle | None = None
        """Of the round in hand."""
        self.dispute: int | None = None
        """After how many moves this device knew that something in the round is false."""
        self._logs, self._curve, self._checked = logs, curve, checked
        self._secrets = own[1]
        has_past = not seating.is_resumed or self._resume()
        self.first_round = len(self.rounds)
        if has_past and not seating.vacant and self.own_seat is not None and self._is_sound():
            while not self.winners and self._follow_round(len(self.rounds)):
                pass
        if self.winners:
            self._wait(Stage.OVER)
        elif forked := [seat for key in logs.forks if (seat := seating.seat_of(key)) is not None]:
            self._fail(min(forked), Offence.FORK)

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
    def progress(self) -> int:
        """It never falls, not even when a round is dealt again."""
        moves = sum(len(round_state.moves) for round_state in self.rounds)
        return len(self.seating.handovers) * 1000 + moves

    @property
    def record(self) -> Record:
        """Of the rounds that have been shown and checked."""
        rules, rounds = self.seating.rules, tuple(each.record for each in self.finished)
        record = Record(rules, self.participants, (0,) * rules.players, rounds)
        return record._replace(handovers=self.seating.handovers)

    @property
    def next_shuffle(self) -> Shuffle | None:
        """It is made while this round is played, but not while its hands are being drawn."""
        has_next = min(self.tokens) + 1 < self.seating.rules.tokens_to_win
        is_under_way = self.stage in (Stage.PLAYING, Stage.SHOWING) and self.rounds
        if not (has_next and is_under_way and self.rounds[-1].moves):
            return None
        return Shuffle(self.seating, len(self.finished) + 1, self._logs, self._curve)

    def prepare_first_shuffle(self) -> None:
        """The host's step needs nobody else, so it is worked out while the seats fill."""
        shuffle = Shuffle(self.seating, self.first_round, self._logs, self._curve)
        if shuffle.due and shuffle.due.person == HOST:
            shuffle.result_of(shuffle.due, self._secrets.seed(shuffle.name))

    def _wait(self, stage: Stage, *seats: int) -> bool:
        self.stage, self.awaited, self.turn = stage, list(seats), None
        return False

    def _fail(self, seat: int, offence: Offence) -> bool:
        self.fault = Fault(seat, offence)
        return self._wait(Stage.BROKEN)

    def _resume(self) -> bool:
        """The rounds of an earlier table. Those who played them can see that they are true."""
        rules, past = self.seating.rules, self._logs.facts(self.seating.keys[HOST], PAST)
        while text := past.get(f"round.{len(self.rounds)}"):
            try:
                played = self._checked.get(text) or read_round(rules, text, text)
            except ValueError:
                return self._fail(HOST, Offence.DEAL)
            self._checked[text] = played
            is_in_turn = not self.rounds or played.leader == self._next_leader
            self.rounds.append(played._replace(tokens=self.tokens))
            if self.winners or not is_in_turn:
                self.rounds.clear()
                return self._fail(HOST, Offence.DEAL)
        return bool(past) or self._wait(Stage.SEATING, *self.seating.vacant or [HOST])

    @property
    def _next_leader(self) -> int:
        return (self.rounds[-1].leader + 1) % self.seating.rules.players

    def _is_sound(self) -> bool:
        """A seat given to a bot from a round that the host had already left would undo it."""
        seating = self.seating
        if len(set(seating.keys)) < len(seating.keys):
            return self._fail(HOST, Offence.DEAL)
        for name in self._logs.logs[seating.keys[HOST]] if seating.handovers else ():
            if name.endswith(PLAY):
                index, people = map(int, name.split(".")[:2])
                if index and people > len(seating.people_at(index - 1)):
                    return self._fail(HOST, Offence.FORK)
        return True

    def _follow_round(self, index: int) -> bool:
        """False if the logs end in this round."""
        if played := self._checked.get(self.seating.deal_name(index)):
            self.rounds.append(played._replace(tokens=self.tokens))
            return True
        self.shuffle = shuffle = Shuffle(self.seating, index, self._logs, self._curve)
        if shuffle.culprit is not None:
            return self._fail(shuffle.culprit, Offence.DEAL)
        if shuffle.due:
            return self._wait(Stage.SHUFFLING, shuffle.due.person)
        own, known = self.own_seat, None
        if own is not None and own in shuffle.people:
            known = shuffle.open(own, self._secrets.seed(shuffle.name))
            self.dispute = 0 if known is None else None
        shown = {person: shuffle.facts(person) for person in shuffle.people}
        seeds = {person: facts["seed"] for person, facts in shown.items() if "seed" in facts}
        culprits, deal = shuffle.audit(seeds), None
        leader = self._next_leader if self.rounds else shuffle.first_leader
        if culprits == [] and len(seeds) == len(shown):
            hands: KnownHands = {}
            for person, seed in seeds.items():
                hands |= shuffle.open(person, seed) or {}
            known, deal = hands, Deal(tuple(hands[seat] for seat in sorted(hands)), leader)
        round_state = RoundState(shuffle.name, leader, self.tokens, known or {})
        verifier = RoundVerifier(self.seating.rules, leader, round_state.dealt, deal)
        if self.dispute is None:
            self._apply_moves(verifier, shuffle, round_state, index)
            self.rounds.append(round_state._replace(moves=tuple(verifier.moves)))
        if culprits:
            return self._fail(culprits[0], Offence.DEAL)
        is_over = verifier.round.phase is Phase.OVER
        if is_over and isinstance(verifier.round, Round):
            winners = tuple(verifier.round.result().winners)
            self._checked[shuffle.name] = self.rounds[-1] = self.rounds[-1]._replace(
                winners=winners
            )
            return True
        disputes = {each: int(told["dispute"]) for each, told in shown.items() if "dispute" in told}
        if self.fault or not (is_over or disputes or self.dispute is not None):
            return False
        if deal is None:
            return self._wait(Stage.SHOWING, *(each for each in shown if each not in seeds))
        # All is on show and all is true, so whoever stopped the round had no cause.
        if false := [each for each, moves in disputes.items() if moves <= len(verifier.moves)]:
            return self._fail(false[0], Offence.MOVE)
        return self._wait(Stage.SHOWING, *disputes)

    def _apply_moves(
        self, verifier: RoundVerifier, shuffle: Shuffle, round_state: RoundState, index: int
    ) -> None:
        round_ = verifier.round
        logged = {
            each: _read_moves(shuffle.facts(each).get("moves", "")) for each in shuffle.people
        }
        while round_.phase is not Phase.OVER:
            seat, chip = round_.to_move, verifier.forced
            if chip is None:
                key = move_key(bytes(verifier.moves))
                if (chip := logged[shuffle.owner(seat)].get(key)) is None:
                    view = round_.view(seat)._replace(tokens=round_state.tokens, dealt=(), hand=())
                    if dealt := round_state.dealt.get(seat):
                        view = with_hand(view, dealt)
                    self._wait(Stage.PLAYING, shuffle.owner(seat))
                    bot = self.seating.places[seat].bot_at(index)
                    self.turn = Turn(shuffle.name, key, view, bot)
                    return
            try:
                verifier.apply(chip)
            except IllegalMove:
                self._fail(shuffle.owner(seat), Offence.MOVE)
                return
            except Impossible:
                self.dispute = len(verifier.moves) + 1
                return
