"""One round, followed with only the hands that this device knows."""

from collections import Counter

from twelve_chips.engine.deal import Deal
from twelve_chips.engine.public import PublicRound
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import DEALT_PER_COLOUR, IllegalMove, Rules, is_red, takeable
from twelve_chips.engine.view import Phase


class Impossible(Exception):  # noqa: N818 - as `IllegalMove`
    """The chip is elsewhere. Who is to blame, this move or an earlier one, takes the reveal."""


class RoundVerifier:
    def __init__(
        self, rules: Rules, leader: int, known: dict[int, tuple[int, ...]], deal: Deal | None
    ) -> None:
        """With the `deal`, every move is checked in full. `known` holds dealt hands by seat."""
        self.round = Round(rules, deal) if deal else PublicRound(rules, leader)
        self.moves: list[int] = []
        self._known = {seat: Counter(hand) for seat, hand in known.items()}
        self._unseen = Counter(rules.reds + rules.blues)
        for hand in known.values():
            self._unseen.subtract(hand)
        self._centre: list[int] = []
        self._picked_up: list[list[int]] = [[] for _ in range(rules.players)]
        self._unplayed = [[DEALT_PER_COLOUR] * 2 for _ in range(rules.players)]
        """By seat, how many blue and red chips of the deal have never been face up."""

    @property
    def forced(self) -> int | None:
        """The only move, if everyone can work it out: it is never sent."""
        seat = self.round.to_move
        if self.round.phase is Phase.TAKE:
            choices = takeable(self._centre)
        else:
            choices = [] if any(self._unplayed[seat]) else sorted(set(self._picked_up[seat]))
        return choices[0] if len(choices) == 1 else None

    def apply(self, chip: int) -> None:
        seat, is_play = self.round.to_move, self.round.phase is Phase.PLAY
        is_new = is_play and chip not in self._picked_up[seat]
        if is_new and not self._unplayed[seat][is_red(chip)]:
            raise IllegalMove("every chip of that colour in the hand has been seen")
        if is_new and seat in self._known and not self._known[seat][chip]:
            raise IllegalMove("this device knows the hand, and the chip is not in it")
        self.round.apply(chip)
        if is_new:
            self._unplayed[seat][is_red(chip)] -= 1
            self._known.get(seat, self._unseen)[chip] -= 1
            if self._unseen[chip] < 0:
                raise Impossible
        elif is_play:
            self._picked_up[seat].remove(chip)
        elif len(self._centre) < self.round.rules.players:
            self._picked_up[seat].append(chip)
        (self._centre.append if is_play else self._centre.remove)(chip)
        self.moves.append(chip)
