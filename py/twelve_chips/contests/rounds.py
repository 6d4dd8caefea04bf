"""The rounds of a contest: each deal is played from every seat, so that luck cancels out."""

from collections.abc import Iterator
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal, seeded_hands
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View


class DealRotation(NamedTuple):
    deal: Deal
    seeds: tuple[int, ...]
    """By seat. They ignore where the challenger sits."""
    challenger: int


def rotations(rules: Rules, seed: int, index: int) -> Iterator[DealRotation]:
    """One deal, with the challenger in each seat and each seat leading."""
    seats, hands = range(rules.players), seeded_hands(rules, seed, index)
    for leader in seats:
        chance = Chance("arena", seed, index, leader)
        seeds = tuple(chance.below(1 << 64) for _ in seats)
        for challenger in seats:
            yield DealRotation(Deal(hands, leader), seeds, challenger)


class ContestRound:
    """One round, played to its end or to a forfeit."""

    def __init__(self, rules: Rules, rotation: DealRotation) -> None:
        self.rotation = rotation
        self.forfeiter: int | None = None
        self._round = Round(rules, rotation.deal)
        self._unused_seeds = dict(enumerate(rotation.seeds))
        self.apply = self._round.apply

    def choices(self) -> Iterator[View]:
        """Each is answered with `apply`, or by setting `forfeiter`. Forced moves are made here."""
        while self.forfeiter is None and (moves := self._round.legal_moves()):
            if len(moves) > 1:
                yield self._round.view(self._round.to_move)
            else:
                self.apply(moves[0])

    def first_seed(self, seat: int) -> int | None:
        """The seat's seed, but only the first time."""
        return self._unused_seeds.pop(seat, None)

    @property
    def winners(self) -> list[int]:
        """After a forfeit, everyone else."""
        if self.forfeiter is None:
            return self._round.result().winners
        return [seat for seat in range(self._round.rules.players) if seat != self.forfeiter]

    @property
    def share(self) -> float:
        """The challenger's, of this round's win."""
        winners = self.winners
        return (self.rotation.challenger in winners) / len(winners)

    def record(self, seats: tuple[Participant, ...]) -> Record:
        moves = tuple(step.chip for step in self._round.view(0).steps)
        rounds = (RoundRecord(self.rotation.deal, moves),)
        return Record(self._round.rules, seats, (0,) * len(seats), rounds)
