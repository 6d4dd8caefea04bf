"""A small network with a sparse first layer, and the optimiser that trains it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from twelve_chips.lab.training.compiled import Floats, Ints, compiled

_CHUNK = 512
_DECAY = 0.02


class Perceptron:
    def __init__(self, weights: list[Floats], biases: list[Floats]) -> None:
        self.weights, self.biases = weights, biases

    @classmethod
    def fresh(cls, sizes: Sequence[int], rng: np.random.Generator) -> "Perceptron":
        spreads = [0.1, *(np.sqrt(2 / size) for size in sizes[1:-2]), 0.01]
        weights = [
            rng.normal(0, spread, shape).astype(np.float32)
            for spread, shape in zip(spreads, pairwise(sizes), strict=True)
        ]
        return cls(weights, [np.zeros(size, np.float32) for size in sizes[1:]])

    def layers(self, rows: Ints) -> list[Floats]:
        """What each layer gives; the last is the output."""
        values = [_gathered(self.weights[0], rows)]
        for weights, bias in zip(self.weights[1:], self.biases, strict=False):
            _rectify(values[-1], bias)
            values.append(values[-1] @ weights)
        values[-1] += self.biases[-1]
        return values

    def outputs(self, rows: Ints) -> Floats:
        starts = range(0, max(len(rows), 1), _CHUNK)
        return np.concatenate([self.layers(rows[start : start + _CHUNK])[-1] for start in starts])


class Optimiser:
    """Muon for the hidden layers' weights, and Adam for the rest."""

    def __init__(self, network: Perceptron) -> None:
        self._network = network
        self._parts = network.weights + network.biases
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    def step(self, rows: Ints, layers: list[Floats], error: Floats, rate: float) -> None:
        """`error` is the loss's gradient at the outputs."""
        self._steps += 1
        hidden = range(1, len(self._network.weights) - 1)
        for index, slope in enumerate(self._gradients(rows, layers, error)):
            part, mean = self._parts[index], self._means[index]
            if index in hidden:
                mean *= 0.9
                mean += slope
                part *= 1 - rate * _DECAY
                part -= 0.2 * rate * max(part.shape) ** 0.5 * _orthogonal(slope + 0.9 * mean)
            else:
                square = self._squares[index].ravel()
                _adam(
                    part.ravel(),
                    slope.ravel(),
                    mean.ravel(),
                    square,
                    rate * (3 if index == 0 else 1),
                    self._steps,
                )

    def _gradients(self, rows: Ints, layers: list[Floats], error: Floats) -> list[Floats]:
        weights = self._network.weights
        of_weights, of_biases = [], [error.sum(axis=0)]
        for index in range(len(weights) - 1, 0, -1):
            of_weights.append(layers[index - 1].T @ error)
            error = error @ weights[index].T
            of_biases.append(_mask_and_sum(error, layers[index - 1]))
        of_weights.append(_scattered(error, rows, len(weights[0])))
        return of_weights[::-1] + of_biases[::-1]


def _orthogonal(matrix: Floats) -> Floats:
    """Newton-Schulz steps, for a matrix no wider than it is tall."""
    matrix = matrix / (np.linalg.norm(matrix) + np.float32(1e-12))
    for _ in range(4):
        gram = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * (gram @ gram) - 4.775 * gram)
    return matrix


@compiled
def _gathered(weights: Floats, rows: Ints) -> Floats:
    sums = np.zeros((len(rows), weights.shape[1]), np.float32)
    for index in range(len(rows)):
        total = sums[index]
        for place in range(1, rows[index, 0] + 1):
            row = weights[rows[index, place]]
            for column in range(len(total)):
                total[column] += row[column]
    return sums


@compiled
def _scattered(error: Floats, rows: Ints, height: int) -> Floats:
    slope = np.zeros((height, error.shape[1]), np.float32)
    for index in range(len(rows)):
        share = error[index]
        for place in range(1, rows[index, 0] + 1):
            row = slope[rows[index, place]]
            for column in range(len(share)):
                row[column] += share[column]
    return slope


@compiled
def _rectify(values: Floats, bias: Floats) -> None:
    for index in range(len(values)):
        row = values[index]
        for column in range(len(bias)):
            row[column] = max(row[column] + bias[column], np.float32(0))


@compiled
def _mask_and_sum(error: Floats, values: Floats) -> Floats:
    total = np.zeros(error.shape[1], np.float32)
    for index in range(len(error)):
        row, active = error[index], values[index]
        for column in range(len(total)):
            row[column] *= np.float32(active[column] > 0)
            total[column] += row[column]
    return total


@compiled
def _adam(
    part: Floats, slope: Floats, mean: Floats, square: Floats, rate: float, steps: int
) -> None:
    kept = np.float32(1 - rate * _DECAY)
    size = np.float32(rate * (1 - 0.99**steps) ** 0.5 / (1 - 0.9**steps))
    for index in range(len(part)):
        # The tiny terms keep idle weights out of the slow subnormal range.
        mean[index] += np.float32(0.1) * (slope[index] + np.float32(1e-20) - mean[index])
        square[index] += np.float32(0.01) * (slope[index] ** 2 + np.float32(1e-8) - square[index])
        part[index] = kept * part[index] - size * mean[index] / np.sqrt(square[index])
