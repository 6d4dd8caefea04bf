"""A seeded round among masters, at a random score in the match, to try the coach on."""

from collections.abc import Iterator

from twelve_chips.bots import make_bot
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import TOKENS_TO_WIN, Rules
from twelve_chips.engine.view import View

_MOVES_PER_RANDOM_MOVE = 8


class SeededRound:
    def __init__(self, rules: Rules, seed: int, index: int) -> None:
        # The label is part of the seed, so the published figures depend on it.
        self.chance = Chance("trial", seed, index, rules.scoring)
        self.round = Round(rules, seeded_deal(rules, self.chance.below(1 << 32), index))
        self.master = make_bot("master", self.chance.below(1 << 64))
        self._tokens = tuple(self.chance.below(TOKENS_TO_WIN) for _ in range(rules.players))

    def view(self) -> View:
        return self.round.view(self.round.to_move)._replace(tokens=self._tokens)

    def any_move(self) -> int:
        moves = self.round.legal_moves()
        return moves[self.chance.below(len(moves))]

    def turns(self) -> Iterator[tuple[View, int]]:
        """Each view, with `master`'s move. Now and then another is played, as a person might."""
        while self.round.legal_moves():
            view = self.view()
            move = self.master.choose(view)
            yield view, move
            self.round.apply(move if self.chance.below(_MOVES_PER_RANDOM_MOVE) else self.any_move())
