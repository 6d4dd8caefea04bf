"""One round with every hand in it, from the deal to the reveal."""

from bisect import insort
from collections.abc import Iterable
from typing import Self

from twelve_chips.engine.deal import Deal, checked_deal
from twelve_chips.engine.public import PublicRound
from twelve_chips.engine.rules import Rules, takeable
from twelve_chips.engine.scoring import Result, result_of
from twelve_chips.engine.view import Phase


class Round(PublicRound):
    def __init__(self, rules: Rules, deal: Deal) -> None:
        """Trusts the deal; `from_deal` checks it."""
        super().__init__(rules, deal.leader)
        self._deal = deal
        self._hands = [list(hand) for hand in deal.hands]

    @classmethod
    def from_deal(cls, rules: Rules, hands: Iterable[Iterable[int]], leader: int = 0) -> Self:
        return cls(rules, checked_deal(rules, hands, leader))

    def __copy__(self) -> Self:
        twin = super().__copy__()
        twin._hands = [hand.copy() for hand in self._hands]
        return twin

    def legal_moves(self) -> list[int]:
        if self._phase is Phase.PLAY:
            return sorted(set(self._hands[self._to_move]))
        return takeable(self._centre)

    def result(self) -> Result:
        if self._phase is not Phase.OVER:
            raise ValueError("chips are shown and added up only when the round is over")
        owned = zip(self._banks, self._hands, strict=True)
        return result_of(self.rules.scoring, tuple((*bank, *hand) for bank, hand in owned))

    def _chips_of(self, seat: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return self._deal.hands[seat], tuple(self._hands[seat])

    def _may_hold(self, chip: int) -> bool:
        return chip in self._hands[self._to_move]

    def _change_hand(self, chip: int, by: int) -> None:
        super()._change_hand(chip, by)
        if by > 0:
            insort(self._hands[self._to_move], chip)
        else:
            self._hands[self._to_move].remove(chip)
