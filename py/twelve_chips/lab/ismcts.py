"""OpenSpiel's IS-MCTS as an arena player."""

import copy
import random
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from open_spiel.python.algorithms import ismcts, mcts

from twelve_chips.bots.situation import World
from twelve_chips.engine.view import View, moves_of
from twelve_chips.lab.openspiel import Game, State, possible_deals, replayed, split_win

SIMULATIONS = 1000
EXPLORATION = 1.0


class _Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """The same one random rollout, run straight on the engine, which is several times faster."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__()
        self._rng = rng

    def evaluate(self, state: State) -> NDArray[np.float64]:
        round_, fraction = copy.copy(state.progress.round), self._rng.random
        assert round_ is not None, "the search starts after the deal"
        while moves := round_.legal_moves():
            round_.apply(moves[int(fraction() * len(moves))])
        return np.array(split_win(round_))


class Resampler:
    """Draws as `State.resample_from_infostate` does, but replays each deal only once."""

    def __init__(self, view: View, rng: random.Random) -> None:
        rules = view.rules
        settings = {"players": rules.players, "scoring": rules.scoring, "leader": view.first_leader}
        self.game = Game(settings)
        self._view, self._rng = view, rng
        self._worlds, weights = zip(*possible_deals(view), strict=True)
        self._reached = list(accumulate(weights))
        self._states: dict[World, State] = {}

    def __call__(self, *_: object) -> State:
        (world,) = self._rng.choices(self._worlds, cum_weights=self._reached)
        if world not in self._states:
            self._states[world] = replayed(self.game, world, self._view)
        state: State = self._states[world].clone()
        return state


class IsMcts:
    def __init__(self, seed: int, simulations: int = SIMULATIONS) -> None:
        self._rng = random.Random(seed)
        self._simulations = simulations

    def choose(self, view: View) -> int:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        resampler = Resampler(view, self._rng)
        bot = ismcts.ISMCTSBot(
            resampler.game,
            _Rollouts(self._rng),
            EXPLORATION,
            self._simulations,
            random_state=np.random.RandomState(self._rng.getrandbits(32)),
        )
        bot.set_resampler(resampler)
        return int(bot.step(resampler())) + 1
