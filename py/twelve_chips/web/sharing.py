"""Giving something to the player's other apps: the share sheet, and files."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from twelve_chips.web.bridge import Bridge
from twelve_chips.web.extras import FAULTS


def share(bridge: Bridge, text: str, failed: Callable[[], None]) -> None:
    def settled(error: Any, worked: bool) -> None:
        # Closing the sheet without picking an app is no failure.
        if not worked and "AbortError" not in str(error):
            failed()

    words, _, last = text.rpartition(" ")
    data = {"text": words, "url": last} if last.startswith("http") else {"text": text}
    try:
        bridge.when_settled(window.navigator.share(to_js(data)), settled)
    except FAULTS:
        failed()


def _save(address: str, name: str) -> None:
    link = document.createElement("a")
    link.href, link.download = address, name
    link.click()


def download_from(bridge: Bridge, address: str, done: Callable[[bool], None]) -> None:
    """Asks first whether the file is there, since a link that fails tells the page nothing."""

    def answered(response: Any, worked: bool) -> None:
        if is_there := worked and bool(response.ok):
            _save(address, address.rpartition("/")[2])
        done(is_there)

    asked = window.fetch(address, to_js({"method": "HEAD", "cache": "no-store"}))
    bridge.when_settled(asked, answered)


def _send_picture(bridge: Bridge, name: str, address: str, done: Callable[[bool], None]) -> None:
    data = to_js([a2b_base64(address.partition(",")[2])])
    files = window.Array.of(window.File.new(data, name, to_js({"type": "image/png"})))
    sent = window.navigator.share(to_js({"files": files}))
    bridge.when_settled(sent, lambda error, worked: done(worked or "AbortError" in str(error)))


def save_picture(
    bridge: Bridge, name: str, svg: str, done: Callable[[bool], None], *, by_sheet: bool
) -> None:
    """As PNG, since many blogs refuse SVG."""

    def decoded(_: Any, worked: bool) -> None:
        try:
            if worked:
                canvas = document.createElement("canvas")
                canvas.width, canvas.height = image.width, image.height
                canvas.getContext("2d").drawImage(image, 0, 0)
                address = canvas.toDataURL("image/png")
                if by_sheet:
                    _send_picture(bridge, name, address, done)
                    return
                _save(address, name)
        except FAULTS:
            worked = False
        done(worked)

    try:
        image = document.createElement("img")
        image.src = f"data:image/svg+xml,{window.encodeURIComponent(svg)}"
        bridge.when_settled(image.decode(), decoded)
    except FAULTS:
        done(False)
