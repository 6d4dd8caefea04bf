"""OpenSpiel's IS-MCTS as an arena player.

The search is OpenSpiel's own. Its states and sums are swapped for quicker ones that give the same
visits, draw for draw, so that hundreds of rounds can be played.
"""

import random
from collections.abc import Sequence
from itertools import accumulate
from math import log, sqrt
from typing import Any

from open_spiel.python.algorithms import ismcts, mcts

from twelve_chips.bots.bag import ONE, REDS, Bag, chips_in, total_of, values_in
from twelve_chips.bots.situation import Situation, World, situation_of
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.scoring import winners_of
from twelve_chips.engine.view import View, moves_of
from twelve_chips.lab.openspiel import TwelveChipsGame, possible_deals

SIMULATIONS = 1000
EXPLORATION = 0.5
"""The best in the arena's `exploration` suite."""


class _History:
    """One sequence of moves from the search's root, which every deal shares."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.is_over = situation, situation.is_over
        self.following: dict[int, _History] = {}
        self.actions: dict[Bag, list[int]] = {}


class QuickState:
    """As much of `openspiel.TwelveChipsState` as the search asks for."""

    def __init__(self, game: TwelveChipsGame, world: World, history: _History) -> None:
        self._game, self._world, self._history = game, world, history

    def get_game(self) -> TwelveChipsGame:
        return self._game

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self._history.is_over

    def current_player(self) -> int:
        return self._history.situation.to_move

    def information(self) -> tuple[_History, Bag]:
        return self._history, self._world[self._history.situation.to_move]

    def legal_actions(self, player: int | None = None) -> list[int]:
        history = self._history
        dealt = self._world[history.situation.to_move]
        if dealt not in history.actions:
            history.actions[dealt] = [chip - 1 for chip in history.situation.moves(dealt)]
        return history.actions[dealt]

    def apply_action(self, action: int) -> None:
        following = self._history.following
        if action not in following:
            following[action] = _History(self._history.situation.after(action + 1))
        self._history = following[action]

    def returns(self) -> list[float]:
        return self._split(self._history.situation.sums(self._world))

    def rollout(self, rng: random.Random) -> list[float]:
        """The returns after random moves to the end."""
        situation, fraction = self._history.situation, rng.random
        while situation.centre:
            moves = situation.moves(self._world[situation.to_move])
            situation = situation.after(moves[int(fraction() * len(moves))])
        hands = [situation.hand(seat, dealt) for seat, dealt in enumerate(self._world)]
        banks, leader, players = list(situation.banks), situation.leader, len(hands)
        while len(chips_in(banks[leader])) < CHIPS_PER_SEAT:
            centre = top = 0
            for turn in range(leader, leader + players):
                moves = values_in(hands[turn % players])
                chip = moves[int(fraction() * len(moves))]
                hands[turn % players] -= ONE[chip]
                centre += ONE[chip]
                if chip > top:
                    top, leader = chip, turn % players
            for turn in range(leader, leader + players):
                moves = values_in(centre & REDS or centre)
                taken = ONE[moves[int(fraction() * len(moves))]]
                centre -= taken
                (banks if turn == leader else hands)[turn % players] += taken
        return self._split([total_of(hand + bank) for hand, bank in zip(hands, banks, strict=True)])

    def _split(self, sums: Sequence[int]) -> list[float]:
        winners = winners_of(self._game.rules.scoring, sums)
        return [(seat in winners) / len(winners) for seat in range(len(sums))]


class Resampler:
    """Draws a deal as `TwelveChipsState.resample_from_infostate` does."""

    def __init__(self, view: View, rng: random.Random) -> None:
        rules = view.rules
        settings = {"players": rules.players, "scoring": rules.scoring, "leader": view.first_leader}
        self.game = TwelveChipsGame(settings)
        self._root, self._rng = _History(situation_of(view)), rng
        self._worlds, weights = zip(*possible_deals(view), strict=True)
        self._reached = list(accumulate(weights))

    def world(self) -> World:
        world: World = self._rng.choices(self._worlds, cum_weights=self._reached)[0]
        return world

    def __call__(self, *_: object) -> QuickState:
        return QuickState(self.game, self.world(), self._root)


class FastRandomState:
    """What the search asks of NumPy's `RandomState`, which is slow for one number at a time."""

    def __init__(self, rng: random.Random) -> None:
        self._rng, self.shuffle = rng, rng.shuffle

    def randint(self, bound: int) -> int:
        return int(self._rng.random() * bound)

    def choice(self, actions: Sequence[int], p: Sequence[float]) -> int:
        return self._rng.choices(actions, p)[0]


class _Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def evaluate(self, state: QuickState) -> list[float]:
        return state.rollout(self._rng)


class _FastIsMctsBot(ismcts.ISMCTSBot):  # type: ignore[misc]
    get_state_key = staticmethod(QuickState.information)

    def lookup_node(self, state: QuickState) -> Any:
        return self._nodes.get(state.information())

    def _select_candidate_actions(self, node: Any) -> list[int]:
        """The same UCT values, worked out once each and without NumPy."""
        if len(node.child_info) == 1:
            return [*node.child_info]
        spread, constant = log(node.total_visits), self._uct_c
        values = {
            action: child.return_sum / child.visits + constant * sqrt(spread / child.visits)
            for action, child in node.child_info.items()
        }
        least = max(values.values()) - ismcts.TIE_TOLERANCE
        return [action for action, value in values.items() if value > least]


class IsMcts:
    def __init__(
        self, seed: int, simulations: int = SIMULATIONS, exploration: float = EXPLORATION
    ) -> None:
        self._rng = random.Random(seed)
        self._simulations, self._exploration = simulations, exploration

    def choose(self, view: View) -> int:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        resampler = Resampler(view, self._rng)
        bot = _FastIsMctsBot(
            resampler.game,
            _Rollouts(self._rng),
            self._exploration,
            self._simulations,
            random_state=FastRandomState(self._rng),
        )
        bot.set_resampler(resampler)
        return int(bot.step(resampler())) + 1
