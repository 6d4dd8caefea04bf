"""A trained network in whole numbers, so that it gives the same answer on every Python.

Each row of weights is one long integer with 32 bits to a weight. One multiplication and one
addition then do the work of a whole row.

A file is the header of `data.py`, the count of layers (1 byte), and the layers. A layer
is its height and width (2 bytes each), its biases (4 bytes each), and for each row a multiplier
(2 bytes) and the weights (1 byte each, plus 128). Numbers are little-endian.
"""

from collections.abc import Iterable
from itertools import compress
from operator import mul
from struct import Struct, unpack_from
from typing import NamedTuple

from twelve_chips.bots.data import HEADER_SIZE
from twelve_chips.work import Work

WEIGHT_BITS = 12
VALUE_BITS = 8
OUTPUT_BITS = WEIGHT_BITS + VALUE_BITS
"""How many binary places follow the point in a weight, a hidden value and an output."""
_ZERO = 1 << 31
_ROWS_PER_SLICE = 128


class _Layer(NamedTuple):
    rows: list[int]
    start: int
    """The biases, with `_ZERO` added so that no lane borrows from the next."""
    signs: int
    lanes: Struct

    def rectified(self, sums: int) -> tuple[int, ...]:
        positive = sums & self.signs
        kept = sums >> WEIGHT_BITS & (positive >> WEIGHT_BITS) - (positive >> 31)
        return self.lanes.unpack(kept.to_bytes(self.lanes.size, "little"))


class NeuralNetwork:
    def __init__(self, layers: list[_Layer]) -> None:
        self._layers = layers

    def outputs(self, rows: Iterable[int]) -> tuple[int, ...]:
        """`rows` are the inputs that apply: see `inputs`."""
        layer = self._layers[0]
        sums = sum(map(layer.rows.__getitem__, rows), layer.start)
        for following in self._layers[1:]:
            values = layer.rectified(sums)
            layer = following
            sums = sum(map(mul, filter(None, values), compress(layer.rows, values)), layer.start)
        return layer.lanes.unpack((sums ^ layer.signs).to_bytes(layer.lanes.size, "little"))


def read_network(blob: bytes) -> Work[NeuralNetwork]:
    layers, offset = [], HEADER_SIZE + 1
    for depth in range(blob[HEADER_SIZE]):
        layer, offset = yield from _read_layer(blob, offset, 1 if depth else 1 << VALUE_BITS)
        layers.append(layer)
    return NeuralNetwork(layers)


def _read_layer(blob: bytes, offset: int, scale: int) -> Work[tuple[_Layer, int]]:
    height, width = unpack_from("<HH", blob, offset)
    lanes = Struct(f"<{width}i")
    ones = int.from_bytes(b"\1\0\0\0" * width, "little")
    signs, middle = _ZERO * ones, 128 * ones
    offset += 4
    start = int.from_bytes(blob[offset : offset + lanes.size], "little") ^ signs
    offset += lanes.size
    rows, spread = [], bytearray(lanes.size)
    for row in range(height):
        if not row % _ROWS_PER_SLICE:
            yield
        (multiplier,) = unpack_from("<H", blob, offset)
        spread[::4] = blob[offset + 2 : offset + 2 + width]
        rows.append((int.from_bytes(spread, "little") - middle) * (multiplier * scale))
        offset += 2 + width
    return _Layer(rows, start, signs, lanes), offset
