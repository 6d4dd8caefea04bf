"""The line to scripts/page.js, which holds the editor, the picked files and the sandboxes."""

from collections.abc import Callable

from twelve_chips.platform import Platform


class PageScript:
    def __init__(self, platform: Platform) -> None:
        self.listeners: dict[tuple[str, int], Callable[[str], None]] = {}
        """By a message's kind and number."""
        self._send = platform.connect(self._hear)

    def send(self, kind: str, number: int = 0, text: str = "") -> None:
        self._send(kind, number, text)

    def _hear(self, message: str) -> None:
        kind, number, text = message.split(" ", 2)
        if listener := self.listeners.get((kind, int(number))):
            listener(text)
