"""One socket to a relay, as whole messages and within limits."""

from collections.abc import Callable
from contextlib import suppress

from twelve_chips.features.friends.protocol.encoding import shallow_json
from twelve_chips.network import Transport
from twelve_chips.records.validation import compact_json

FRAME_LIMIT = 4000
FRAMES_A_SECOND = 500


class Connection:
    def __init__(
        self,
        url: str,
        network: Transport,
        received: Callable[[object], None],
        lost: Callable[[bool], None],
    ) -> None:
        """`lost` is told whether the relay had flooded the line."""
        self._network, self._received, self._lost = network, received, lost
        self._waiting: list[str] | None = []
        self._second = self._frames = 0
        self._socket = network.connect(url, self)

    def send(self, *message: object) -> None:
        """Once the socket is open."""
        if self._waiting is None:
            self._socket.send(compact_json(message))
        else:
            self._waiting.append(compact_json(message))

    def close(self) -> None:
        self._socket.close()

    def opened(self) -> None:
        waiting, self._waiting = self._waiting, None
        for text in waiting or ():
            self._socket.send(text)

    def heard(self, text: str) -> None:
        if (second := int(self._network.ticks())) != self._second:
            self._second, self._frames = second, 0
        self._frames += 1
        if self._frames > FRAMES_A_SECOND:
            self._lost(True)
        elif len(text) <= FRAME_LIMIT:
            message = None
            with suppress(ValueError):
                message = shallow_json(text)
            self._received(message)

    def closed(self) -> None:
        self._lost(False)
