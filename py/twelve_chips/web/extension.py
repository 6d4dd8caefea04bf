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
_SHARED_PACKAGES = ("twelve_chips", "twelve_chips.screens", "twelve_chips.web")


def install(archive: bytes, bridge: Bridge, done: Callable[["Network"], None]) -> None:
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
