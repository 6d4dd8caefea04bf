"""The shuffle's arithmetic. It is slow, so it is done in slices between frames, and only once.

A point is the x of a point of secp256k1, whose group has prime order.
"""

from collections.abc import Callable
from itertools import count

from twelve_chips.engine.rules import Rules
from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.network import Transport

Points = tuple[bytes, ...]
ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
_SLICE_SECONDS = 0.015


class Curve:
    def __init__(self, network: Transport, finished: Callable[[], None]) -> None:
        """`finished` is called when all that `product` has put off is ready."""
        self._network, self._finished = network, finished
        self._products: dict[tuple[int, bytes], bytes] = {}
        self._queue: dict[tuple[int, bytes], None] = {}
        self._validity: dict[bytes, bool] = {}
        self._chips: dict[int, Points] = {}

    def forget(self) -> None:
        self._products.clear()
        self._validity.clear()

    def is_point(self, point: bytes) -> bool:
        if point not in self._validity:
            self._validity[point] = self._network.crypto.is_point(point)
        return self._validity[point]

    def chips(self, rules: Rules) -> Points:
        """Hashed to the curve, so that nobody knows how one chip's point leads to another's."""
        if rules.players not in self._chips:
            self._chips[rules.players] = tuple(
                next(filter(self.is_point, (derive("chip", index, n) for n in count())))
                for index in range(len(rules.reds + rules.blues))
            )
        return self._chips[rules.players]

    def product_now(self, scalar: int, points: Points) -> Points:
        for point in points:
            if (scalar, point) not in self._products:
                product = self._network.crypto.multiply(scalar.to_bytes(32), point)
                self._products[scalar, point] = product
        return tuple(self._products[scalar, point] for point in points)

    def product(self, scalar: int, points: Points) -> Points | None:
        """None until it is ready."""
        lacking = [(scalar, point) for point in points if (scalar, point) not in self._products]
        if not lacking:
            return self.product_now(scalar, points)
        if not self._queue:
            self._network.later(0, self._work)
        self._queue |= dict.fromkeys(lacking)
        return None

    def _work(self) -> None:
        ends = self._network.ticks() + _SLICE_SECONDS
        while self._queue and self._network.ticks() < ends:
            scalar, point = job = next(iter(self._queue))
            del self._queue[job]
            self.product_now(scalar, (point,))
        if self._queue:
            self._network.later(0, self._work)
        else:
            self._finished()
