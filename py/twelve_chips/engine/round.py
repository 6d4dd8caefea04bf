"""One round, from the deal to the reveal."""

from bisect import insort
from collections.abc import Iterable
from typing import Self

from twelve_chips.engine.deal import Deal, check_seat, checked_deal
from twelve_chips.engine.rules import IllegalMove, Rules, is_red, is_whole_number, takeable
from twelve_chips.engine.scoring import Result, result_of
from twelve_chips.engine.view import Colours, Step, View


class Round:
    def __init__(self, rules: Rules, deal: Deal) -> None:
        """Trusts the deal; `from_deal` checks it."""
        self.rules = rules
        self._deal = deal
        self._hands = [list(hand) for hand in deal.hands]
        self._banks: list[list[int]] = [[] for _ in deal.hands]
        self._centre: list[int] = []
        self._steps: list[Step] = []
        self._phase = "play"
        self._leader = self._to_move = deal.leader

    @classmethod
    def from_deal(cls, rules: Rules, hands: Iterable[Iterable[int]], leader: int = 0) -> Self:
        return cls(rules, checked_deal(rules, hands, leader))

    def __copy__(self) -> Self:
        """A round that goes on by itself; searchers make thousands."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._hands = [hand.copy() for hand in self._hands]
        twin._banks = [bank.copy() for bank in self._banks]
        twin._centre, twin._steps = self._centre.copy(), self._steps.copy()
        return twin

    @property
    def phase(self) -> str:
        """One of "play", "take" and "over"."""
        return self._phase

    @property
    def to_move(self) -> int:
        """Whose turn it is; once the round is over, who won its last trick."""
        return self._to_move

    def legal_moves(self) -> list[int]:
        if self._phase == "play":
            return sorted(set(self._hands[self._to_move]))
        return takeable(self._centre)

    def apply(self, chip: int) -> None:
        self._check(chip)
        chip = int(chip)
        self._steps.append(Step(self._to_move, self._phase, chip))
        if self._phase == "play":
            self._play(chip)
        else:
            self._take(chip)

    def view(self, seat: int) -> View:
        check_seat(self.rules, seat)
        reds = [sum(map(is_red, hand)) for hand in self._hands]
        return View(
            rules=self.rules,
            seat=int(seat),
            phase=self._phase,
            to_move=self._to_move,
            leader=self._leader,
            first_leader=self._deal.leader,
            dealt=self._deal.hands[seat],
            hand=tuple(self._hands[seat]),
            colours=tuple(
                Colours(red, len(hand) - red) for red, hand in zip(reds, self._hands, strict=True)
            ),
            banks=tuple(map(tuple, self._banks)),
            centre=tuple(self._centre),
            steps=tuple(self._steps),
            tokens=(0,) * self.rules.players,
        )

    def result(self) -> Result:
        if self._phase != "over":
            raise ValueError("chips are shown and added up only when the round is over")
        owned = zip(self._banks, self._hands, strict=True)
        return result_of(self.rules.scoring, tuple(tuple(bank + hand) for bank, hand in owned))

    def _check(self, chip: int) -> None:
        if self._phase == "over":
            raise IllegalMove("the round is over: no chip can be played or taken")
        if not is_whole_number(chip):
            raise IllegalMove(f"a move is the number on a chip, not {chip!r}")
        if self._phase == "play":
            if chip not in self._hands[self._to_move]:
                raise IllegalMove(
                    f"a chip is played from the hand, and seat {self._to_move} holds no {chip}"
                )
        elif chip not in self._centre:
            raise IllegalMove(f"a chip is taken from the centre, and no {chip} lies there")
        elif chip not in takeable(self._centre):
            raise IllegalMove(
                f"a red chip must be taken while one lies in the centre, and {chip} is blue"
            )

    def _play(self, chip: int) -> None:
        players = self.rules.players
        self._hands[self._to_move].remove(chip)
        self._centre.append(chip)
        self._to_move = (self._to_move + 1) % players
        if len(self._centre) == players:
            # index() finds the first of two equal chips, which is the one that wins.
            winner = (self._leader + self._centre.index(max(self._centre))) % players
            self._leader = self._to_move = winner
            self._phase = "take"

    def _take(self, chip: int) -> None:
        self._centre.remove(chip)
        if self._to_move == self._leader:
            self._banks[self._to_move].append(chip)
        else:
            insort(self._hands[self._to_move], chip)
        self._to_move = (self._to_move + 1) % self.rules.players
        if not self._centre:
            self._phase = "play" if self._hands[self._leader] else "over"
