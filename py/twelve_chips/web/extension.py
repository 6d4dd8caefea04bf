"""Fetches playing with friends, which no start pays for. site/online.py makes the archive."""

import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING
from zipimport import zipimporter

from pyscript import document, window
from pyscript.ffi import to_js

from twelve_chips.i18n import language
from twelve_chips.web.bridge import Bridge

if TYPE_CHECKING:
    from twelve_chips.network import Network

_ARCHIVE = "/lib/online.zip"
_SHARED_PACKAGES = ("twelve_chips", "twelve_chips.features.friends", "twelve_chips.web")


class Extension:
    def __init__(
        self, bridge: Bridge, fetch: Callable[[str, Callable[[bytes | None], None]], None]
    ) -> None:
        self._bridge = bridge
        self._fetch = fetch
        self._network: Network | None = None
        self._waiting: list[Callable[[Network | None], None]] = []

    def load(self, done: Callable[["Network | None"], None]) -> None:
        self._waiting.append(done)
        if self._network:
            self._bridge.later(0, lambda: self._answer(self._network))
        elif len(self._waiting) == 1:
            self._fetch("online.zip", self._fetched)

    def _fetched(self, archive: bytes | None) -> None:
        if archive:
            _install(archive, self._bridge, self._answer)
        else:
            self._answer(None)

    def _answer(self, network: "Network | None") -> None:
        self._network, waiting, self._waiting = network, self._waiting, []
        for done in waiting:
            done(network)


def _install(archive: bytes, bridge: Bridge, done: Callable[["Network"], None]) -> None:
    # Not pathlib, which the page does not otherwise load.
    with open(_ARCHIVE, "wb") as file:  # noqa: PTH123
        file.write(archive)
    sys.path.append(_ARCHIVE)
    for package in _SHARED_PACKAGES:
        sys.modules[package].__path__.append(f"{_ARCHIVE}/{package.replace('.', '/')}")
    read = zipimporter(_ARCHIVE).get_data
    for code, words in json.loads(read("words.json")).items():
        language(code).WORDS.update(words)
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(read("online.css").decode())
    document.adoptedStyleSheets = to_js([*document.adoptedStyleSheets, sheet])

    def loaded(_: object) -> None:
        from twelve_chips.web.network import BrowserNetwork

        window.URL.revokeObjectURL(script.src)
        done(BrowserNetwork(bridge))

    blob = window.Blob.new(to_js([read("crypto.js").decode()]), to_js({"type": "text/javascript"}))
    script = document.createElement("script")
    script.src = window.URL.createObjectURL(blob)
    bridge.listen(script, "load", loaded)
    document.head.append(script)
