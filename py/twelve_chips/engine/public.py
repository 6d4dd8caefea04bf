"""A round as everyone sees it. Only the dealt hands are missing, so a table can run on this."""

from typing import Self

from twelve_chips.engine.deal import check_seat
from twelve_chips.engine.rules import (
    CHIPS_PER_SEAT,
    DEALT_PER_COLOUR,
    IllegalMove,
    Rules,
    is_red,
    is_whole_number,
    takeable,
)
from twelve_chips.engine.view import Colours, Phase, Step, View

_DEALT = Colours(DEALT_PER_COLOUR, DEALT_PER_COLOUR)


class PublicRound:
    def __init__(self, rules: Rules, leader: int) -> None:
        self.rules = rules
        self._colours = [_DEALT] * rules.players
        self._banks: list[tuple[int, ...]] = [()] * rules.players
        self._centre: list[int] = []
        self._steps: list[Step] = []
        self._phase = Phase.PLAY
        self._first_leader = self._leader = self._to_move = leader

    def __copy__(self) -> Self:
        """A round that goes on by itself; searchers make thousands."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._colours, twin._banks = self._colours.copy(), self._banks.copy()
        twin._centre, twin._steps = self._centre.copy(), self._steps.copy()
        return twin

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def to_move(self) -> int:
        """Whose turn it is; once the round is over, who won its last trick."""
        return self._to_move

    def apply(self, chip: int) -> None:
        self._check(chip)
        chip = int(chip)
        self._steps.append(Step(self._to_move, self._phase, chip))
        if self._phase is Phase.PLAY:
            self._play(chip)
        else:
            self._take(chip)

    def view(self, seat: int) -> View:
        check_seat(self.rules, seat)
        dealt, hand = self._chips_of(seat)
        return View(
            rules=self.rules,
            seat=int(seat),
            phase=self._phase,
            to_move=self._to_move,
            leader=self._leader,
            first_leader=self._first_leader,
            dealt=dealt,
            hand=hand,
            colours=tuple(self._colours),
            banks=tuple(self._banks),
            centre=tuple(self._centre),
            steps=tuple(self._steps),
            tokens=(0,) * self.rules.players,
        )

    def _chips_of(self, seat: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """What the seat was dealt and what it holds: here, nobody knows."""
        return (), ()

    def _may_hold(self, chip: int) -> bool:
        red, blue = self._colours[self._to_move]
        return (chip in self.rules.reds and red > 0) or (chip in self.rules.blues and blue > 0)

    def _check(self, chip: int) -> None:
        if self._phase is Phase.OVER:
            raise IllegalMove("the round is over: no chip can be played or taken")
        if not is_whole_number(chip):
            raise IllegalMove(f"a move is the number on a chip, not {chip!r}")
        if self._phase is Phase.PLAY:
            if not self._may_hold(chip):
                raise IllegalMove(
                    f"a chip is played from the hand, and seat {self._to_move} holds no {chip}"
                )
        elif chip not in self._centre:
            raise IllegalMove(f"a chip is taken from the centre, and no {chip} lies there")
        elif chip not in takeable(self._centre):
            raise IllegalMove(
                f"a red chip must be taken while one lies in the centre, and {chip} is blue"
            )

    def _change_hand(self, chip: int, by: int) -> None:
        red, blue = self._colours[self._to_move]
        changed = Colours(red + by, blue) if is_red(chip) else Colours(red, blue + by)
        self._colours[self._to_move] = changed

    def _play(self, chip: int) -> None:
        players = self.rules.players
        self._change_hand(chip, -1)
        self._centre.append(chip)
        self._to_move = (self._to_move + 1) % players
        if len(self._centre) == players:
            # index() finds the first of two equal chips, which is the one that wins.
            winner = (self._leader + self._centre.index(max(self._centre))) % players
            self._leader = self._to_move = winner
            self._phase = Phase.TAKE

    def _take(self, chip: int) -> None:
        self._centre.remove(chip)
        if self._to_move == self._leader:
            self._banks[self._to_move] += (chip,)
        else:
            self._change_hand(chip, 1)
        self._to_move = (self._to_move + 1) % self.rules.players
        if not self._centre:
            is_full = len(self._banks[self._leader]) == CHIPS_PER_SEAT
            self._phase = Phase.OVER if is_full else Phase.PLAY
