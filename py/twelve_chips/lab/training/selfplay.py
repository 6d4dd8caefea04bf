"""Learning by self-play.

A critic that sees every chip learns who will win. The player's network sees only its own view,
and learns to like each move in proportion to what the critic expects from it.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from twelve_chips.bots.inputs import LOGIT_SCALE, MOVE_OUTPUTS
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.payoffs import payoff_table
from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.lab.training import rounds
from twelve_chips.lab.training.compiled import Floats, Ints, compiled
from twelve_chips.lab.training.features import features, row_count
from twelve_chips.lab.training.perceptron import Optimiser, Perceptron

ROUNDS_PER_ITERATION = 1024
_BATCH = 2048
_RATE = 3.5e-3
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.05, 0.012
_EXPLORING = 0.06
_TRACE = 0.65
# Loose and random seats teach it to punish mistakes, and not to count on good play by others.
_CAREFUL, _LOOSE, _RANDOM = range(3)
_STYLE_ODDS = (0.45, 0.4, 0.15)
_LOOSE_TEMPERATURE = 0.1


class Decisions(NamedTuple):
    """In the order made."""

    states: Ints
    rows: Ints
    moves: Ints
    policy: Floats
    chosen: Ints
    round_index: Ints


class SelfPlay:
    def __init__(self, players: int, widths: tuple[int, ...], seed: int) -> None:
        self._players = players
        self._rng = np.random.default_rng([seed, players])
        ends = (1 << players) - 1
        self.player = Perceptron.fresh(
            (row_count(players, False), *widths, MOVE_OUTPUTS + ends), self._rng
        )
        self.critic = Perceptron.fresh((row_count(players, True), *widths, ends), self._rng)
        self._optimisers = Optimiser(self.player), Optimiser(self.critic)
        counts = product(range(TOKENS_TO_WIN), repeat=players)
        self._payoffs = np.array([payoff_table(tokens) for tokens in counts], np.float32) / WHOLE
        # For each seat, the sets of winners counted from it, as they are counted from seat 0.
        masks = np.arange(1, ends + 1)
        self._from_seat = np.array(
            [((masks << seat | masks >> players - seat) & ends) - 1 for seat in range(players)]
        )

    def iterate(self, progress: float) -> None:
        """Plays some rounds and learns from them. `progress` runs from 0 to 1."""
        temperature = _FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** progress
        rate = _RATE * min(0.02 + 100 * progress, 1, 1.25 * (1 - progress))
        played = Decisions(*map(np.concatenate, zip(*self._play(temperature), strict=True)))
        values, outcomes = self._targets(played)
        order = self._rng.permutation(len(values))
        for batch in np.array_split(order, round(len(order) / _BATCH)):
            self._train_player(played, batch, values[batch], outcomes[batch], temperature, rate)
            rows = features(played.states[batch], True)
            layers = self.critic.layers(rows)
            self._optimisers[1].step(rows, layers, softmax(layers[-1]) - outcomes[batch], rate)

    def _tables(self) -> Ints:
        rng, players, count = self._rng, self._players, ROUNDS_PER_ITERATION
        states = rounds.dealt(players, count, rng)
        states[:, rounds.HALVE] = rng.random(count) < 0.45
        tokens = rng.integers(TOKENS_TO_WIN, size=(count, players))
        states[:, rounds.TOKENS : rounds.TOKENS + players] = tokens * (rng.random((count, 1)) < 0.5)
        styles = rng.choice(len(_STYLE_ODDS), (count, players), p=_STYLE_ODDS)
        states[:, rounds.STYLE : rounds.STYLE + players] = styles * (rng.random((count, 1)) < 0.5)
        return states

    def _play(self, temperature: float) -> Iterator[Decisions]:
        sharpness = np.array([1, temperature / _LOOSE_TEMPERATURE, 0], np.float32)
        states = self._tables()
        live = np.arange(len(states), dtype=np.int32)
        while len(states):
            rows, moves = features(states, False), rounds.legal_moves(states)
            logit = logits(self.player.outputs(rows), states, moves)
            policy = softmax(logit * sharpness[_styles(states), None], moves)
            chosen = drawn(_exploring(policy, moves), self._rng)
            yield Decisions(states, rows, moves, policy, chosen, live)
            states = rounds.after(states, moves[np.arange(len(moves)), chosen])
            going = states[:, rounds.WINNERS] == 0
            states, live = states[going], live[going]

    def _targets(self, played: Decisions) -> tuple[Floats, Floats]:
        """Each move's worth to its maker, and the odds of each end, counted from its maker."""
        states, players = played.states, self._players
        parent, slot = np.nonzero(played.moves)
        expected = np.zeros((*played.moves.shape, len(self._from_seat[0])), np.float32)
        expected[parent, slot] = self._ends(
            rounds.after(states[parent], played.moves[parent, slot])
        )
        intended = played.policy / (_exploring(played.policy, played.moves) + 1e-9)
        trace = (_TRACE * np.minimum(1, intended)).astype(np.float32)
        outcomes = _traced(expected, played.policy, trace, played.chosen, played.round_index)
        movers = states[:, rounds.TO_MOVE]
        seats = (movers[:, None] + np.arange(players)) % players
        tokens = np.take_along_axis(states, rounds.TOKENS + seats, 1)
        payoffs = np.empty_like(outcomes)
        own = self._payoffs[np.ravel_multi_index(tuple(tokens.T), (TOKENS_TO_WIN,) * players)]
        np.put_along_axis(payoffs, self._from_seat[movers], own, 1)
        values = np.einsum("dme,de->dm", expected, payoffs)
        return values, np.take_along_axis(outcomes, self._from_seat[movers], 1)

    def _ends(self, states: Ints) -> Floats:
        """The odds of each set of winners, counted from seat 0."""
        odds = np.zeros((len(states), len(self._from_seat[0])), np.float32)
        (over,), (going,) = (
            states[:, rounds.WINNERS].nonzero(),
            np.nonzero(states[:, rounds.WINNERS] == 0),
        )
        odds[over, states[over, rounds.WINNERS] - 1] = 1
        guess = softmax(self.critic.outputs(features(states[going], True)))
        odds[going[:, None], self._from_seat[states[going, rounds.TO_MOVE]]] = guess
        return odds

    def _train_player(
        self,
        played: Decisions,
        batch: np.ndarray,
        values: Floats,
        outcomes: Floats,
        temperature: float,
        rate: float,
    ) -> None:
        states, rows, moves = played.states[batch], played.rows[batch], played.moves[batch]
        layers = self.player.layers(rows)
        outputs = layers[-1]
        logit = logits(outputs, states, moves)
        # A policy gradient with an entropy bonus, and a floor so that shunned moves still learn.
        weight = (softmax(logit, moves) + np.float32(0.02)) * (moves > 0)
        miss = temperature * logit - values
        miss -= (weight * miss).sum(axis=1, keepdims=True) / weight.sum(axis=1, keepdims=True)
        miss *= 10 * weight * (_styles(states) == _CAREFUL)[:, None]
        error = np.zeros_like(outputs)
        decision, slot = np.nonzero(moves)
        error[decision, _columns(states, moves)[decision, slot]] = miss[decision, slot]
        # Hints quote these odds, so they are learnt only where everyone plays well.
        all_careful = ~states[:, rounds.STYLE : rounds.STYLE + self._players].any(axis=1)
        error[:, MOVE_OUTPUTS:] = (softmax(outputs[:, MOVE_OUTPUTS:]) - outcomes) * all_careful[
            :, None
        ]
        self._optimisers[0].step(rows, layers, error, rate)


def logits(outputs: Floats, states: Ints, moves: Ints) -> Floats:
    return LOGIT_SCALE * np.take_along_axis(outputs, _columns(states, moves), 1)


def softmax(values: Floats, moves: Ints | None = None) -> Floats:
    if moves is not None:
        values = np.where(moves > 0, values, np.float32(-1e9))
    return _softmax(np.ascontiguousarray(values))


def drawn(policy: Floats, rng: np.random.Generator) -> Ints:
    running = policy.cumsum(axis=1, dtype=np.float64)
    chosen: Ints = (running <= rng.random((len(policy), 1)) * running[:, -1:]).sum(1, np.int32)
    return chosen


def _columns(states: Ints, moves: Ints) -> Ints:
    return 12 * states[:, rounds.TAKING, None] + moves - 1


def _styles(states: Ints) -> Ints:
    return states[np.arange(len(states)), rounds.STYLE + states[:, rounds.TO_MOVE]]


def _exploring(policy: Floats, moves: Ints) -> Floats:
    legal = (moves > 0).astype(np.float32)
    mixed: Floats = (1 - _EXPLORING) * policy + _EXPLORING * legal / legal.sum(1, keepdims=True)
    return mixed


@compiled
def _softmax(values: Floats) -> Floats:
    shares = np.empty_like(values)
    for index in range(len(values)):
        top, total = values[index].max(), np.float32(0)
        for column in range(values.shape[1]):
            gap = values[index, column] - top
            shares[index, column] = np.exp(gap) if gap > -25 else 0
            total += shares[index, column]
        for column in range(values.shape[1]):
            shares[index, column] /= total
    return shares


@compiled
def _traced(
    expected: Floats, policy: Floats, trace: Floats, chosen: Ints, round_index: Ints
) -> Floats:
    """Retrace: the critic's view of each decision, corrected by how the round went on."""
    outcomes = np.zeros((len(expected), expected.shape[2]), np.float32)
    following = np.full(ROUNDS_PER_ITERATION, -1)
    for index in range(len(expected) - 1, -1, -1):
        later, slot = following[round_index[index]], chosen[index]
        for end in range(expected.shape[2]):
            for move in range(expected.shape[1]):
                outcomes[index, end] += policy[index, move] * expected[index, move, end]
            if later >= 0:
                surprise = outcomes[later, end] - expected[index, slot, end]
                outcomes[index, end] += trace[index, slot] * surprise
        following[round_index[index]] = index
    return outcomes
