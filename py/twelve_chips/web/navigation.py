"""One history entry for each open screen, so that Back closes a screen and not the game."""

from pyscript import window

from twelve_chips.web.extras import optional


def _entry_depth() -> int | None:
    """None in an entry that is not ours."""
    with optional():
        state = window.history.state
        return state if isinstance(state, int) else None
    return None


class Navigation:
    def __init__(self) -> None:
        # A frame shares its history with the post around it, which is not ours to fill.
        self._is_own = not window.twelveChipsHost.embedded
        self._depth = _entry_depth() or 0
        self._is_travelling = False
        self._address = str(window.location.href)

    def show(self, depth: int) -> None:
        if not self._is_own or self._is_travelling:
            return
        # Browsers refuse history entries that come too fast; the game goes on without them.
        with optional():
            if depth < self._depth:
                window.history.go(depth - self._depth)
                self._is_travelling = True
            while depth > self._depth:
                window.history.pushState(self._depth + 1, "")
                self._depth += 1

    def arrived(self) -> int:
        """After a move in the history: how many screens the player asked to close."""
        is_ours, self._is_travelling = self._is_travelling, False
        before, self._depth = self._depth, _entry_depth() or 0
        is_new_entry = _entry_depth() is None
        if is_new_entry and window.location.hash and window.location.href != self._address:
            # A link pasted into the address bar of this very page.
            window.location.reload()
            return 0
        self._write_address()
        return 0 if is_ours else max(0, before - self._depth)

    def rewrite(self, changes: dict[str, str | None]) -> None:
        """Sets or removes parameters; the name "#" stands for the fragment."""
        url = window.URL.new(self._address)
        for name, value in changes.items():
            if name == "#":
                url.hash = value or ""
            elif value is not None:
                url.searchParams.set(name, value)
            elif url.searchParams.has(name):
                url.searchParams.delete(name)
        self._address = str(url.href)
        self._write_address()

    def start(self) -> None:
        self._write_address(always=True)

    def _write_address(self, *, always: bool = False) -> None:
        if not self._is_travelling and (always or window.location.href != self._address):
            with optional():
                window.history.replaceState(self._depth, "", self._address)
