"""What a visit opens on: what its address asks for, and then the screens from before a reload."""

from collections.abc import Iterator

from twelve_chips.screens import requests
from twelve_chips.screens.navigator import Navigator
from twelve_chips.storage.bookmarks import Bookmark

_SHORTEST_LINK = len("#m=")


def follow_address(navigator: Navigator, fragment: str) -> Iterator[object]:
    """Yields each message to be sent, and goes on once it has been handled."""
    address, slots = navigator.address, navigator.slots
    for feature in navigator.router.features.values():
        if feature.claim and (message := feature.claim(navigator, fragment)):
            yield message
            return
    if len(fragment) >= _SHORTEST_LINK:
        yield requests.OpenLink(fragment)
    if not navigator.link:
        slots.arrive(address, None)
        if not slots.controller and not address.problems:
            if address.beat:
                yield requests.StartChallenge(address.beat)
            elif address.day:
                yield requests.StartDay(address.day)
        if address.puzzle:
            yield requests.OpenPuzzle(address.puzzle)
    for screen in navigator.screens:
        screen.is_landing = True


def restore(navigator: Navigator, bookmarks: list[Bookmark]) -> Iterator[object]:
    """A screen that the address opened gives way to itself as it was left."""
    for kind, text, is_landing in bookmarks:
        before = len(navigator.screens)
        yield requests.Restore(kind, text)
        if is_landing and navigator.screens[before:]:
            del navigator.screens[:before]
            navigator.screens[0].is_landing = True
