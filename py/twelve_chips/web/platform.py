"""The session's platform, in a browser."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from twelve_chips.i18n import FALLBACK, catalogue, first_spoken
from twelve_chips.network import Network
from twelve_chips.platform import Database, Storage
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.bundles import BundleLoader
from twelve_chips.web.database import IndexedDatabase
from twelve_chips.web.extras import FAULTS, optional
from twelve_chips.web.navigation import Navigation
from twelve_chips.web.network import BrowserNetwork
from twelve_chips.web.sharing import download_from, save_picture, share

# Long enough for any browser to have started the download.
DOWNLOAD_KEPT_MS = 30_000
# "wv" is any app's on Android.
_BUILT_IN_BROWSERS = (
    "; wv)",
    "FBAN/",
    "FBAV/",
    "Instagram",
    " Line/",
    "MicroMessenger",
    "Telegram",
)


class WebStorage:
    def __init__(self, name: str, own: str) -> None:
        """`own` goes before every key, and keeps this copy of the game apart from others."""
        self._name, self._own = name, own

    def _call(self, use: Callable[[Any], Any]) -> Any:
        try:
            # Merely reading the property throws where storage is denied; some browsers give null.
            return use(getattr(window, self._name))
        except FAULTS as error:
            raise OSError(str(error)) from None

    def read(self, key: str) -> str | None:
        text = self._call(lambda storage: storage.getItem(self._own + key))
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        try:
            self._call(lambda storage: storage.setItem(self._own + key, text))
        except OSError:
            # The loader's picture must never take the room of a save.
            if not window.twelveChipsHost.dropPrerender():
                raise
            self.write(key, text)

    def remove(self, key: str) -> None:
        self._call(lambda storage: storage.removeItem(self._own + key))

    def keys(self, prefix: str) -> list[str]:
        # One string, split once: a long history's thousands of keys cost Python no loop.
        joined = self._call(lambda storage: window.Object.keys(storage).join("\0"))
        found = f"\0{joined}".split(f"\0{self._own}{prefix}")[1:]
        return [prefix + rest.partition("\0")[0] for rest in found]


def browser_lang() -> str:
    tags: list[str] = []
    with optional():
        tags += map(str, window.navigator.languages)
    with optional():
        tags.append(str(window.navigator.language))
    return first_spoken(tags) or FALLBACK


def _is_reload() -> bool:
    """Back and Forward count. If the browser will not say, the tab keeps what it showed."""
    with optional():
        loads = window.performance.getEntriesByType("navigation")
        return all(load.type != "navigate" for load in loads)
    return True


def user_agent() -> str:
    with optional():
        return str(window.navigator.userAgent)
    return ""


class BrowserPlatform:
    def __init__(self, bridge: Bridge, navigation: Navigation) -> None:
        self._host = host = window.twelveChipsHost
        self._bridge = bridge
        self._navigation = navigation
        self.own_prefix = str(host.ownPrefix())
        self.storage: Storage = WebStorage("localStorage", self.own_prefix)
        self.tab_storage: Storage = WebStorage("sessionStorage", self.own_prefix)
        self.embedded = bool(host.embedded)
        self.scope = str(host.slot)
        self.own_page = str(host.page)
        self.site_url = str(host.siteUrl)
        self.single_file_url = str(host.singleFileUrl)
        self.browser_lang = browser_lang()
        self.start_lang = str(host.startLang)
        catalogue(self.start_lang).update(json.loads(host.startWords))
        self._bundles = BundleLoader(bridge, self.fetch_data)
        self.is_reload = _is_reload()
        self.relays = tuple(str(host.relays).split())
        self._has_asked_to_persist = False

    @cached_property
    def database(self) -> Database:

        return IndexedDatabase(self._bridge, self.own_prefix)

    @cached_property
    def network(self) -> Network:
        return BrowserNetwork(self._bridge)

    @property
    def is_replaced(self) -> bool:
        return bool(self._host.isReplaced)

    @property
    def storage_expires(self) -> bool:
        """Every browser on an iPhone is Safari inside. An app on the Home Screen is spared."""
        agent, is_installed = user_agent(), False
        with optional():
            is_installed = bool(window.navigator.standalone)
        return "AppleWebKit" in agent and "Chrome/" not in agent and not is_installed

    def ask_to_persist(self) -> None:
        # Firefox puts the question to the player, which a post's reader has not asked for.
        if not self.embedded and not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            with optional():
                self._bridge.when_settled(window.navigator.storage.persist(), lambda *_: None)

    @property
    def can_vibrate(self) -> bool:
        """A desktop's browser may have the function, but no motor."""
        with optional():
            return hasattr(window.navigator, "vibrate") and bool(window.navigator.maxTouchPoints)
        return False

    @property
    def offline_ready(self) -> bool:
        return bool(self._host.offlineReady)

    @property
    def update_ready(self) -> bool:
        return bool(self._host.updateReady)

    def now(self) -> str:
        moment = window.Date.new()
        local = window.Date.new(moment.getTime() - moment.getTimezoneOffset() * 60_000.0)
        return str(local.toISOString())[:19]

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        self._bridge.later(milliseconds, callback)

    def fetch_data(self, name: str, done: Callable[[bytes | None], None]) -> None:
        def fetched(data: Any, worked: bool) -> None:
            # Files that arrive together would otherwise be dealt with in one long task.
            self.later(0, lambda: done(data.to_bytes() if worked else None))

        self._bridge.when_settled(self._host.fetchData(name), fetched)

    def load_bundle(self, name: str, lang: str, done: Callable[[bool], None]) -> None:
        self._bundles.load(name, lang, done)

    def connect(self, listener: Callable[[str], None]) -> Any:
        return window.twelveChipsConnect(self._bridge.proxy(listener))

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Copies from the box that shows the text, which stays selected if the browser refuses."""
        with optional():
            for box in document.querySelectorAll("textarea"):
                if box.value == text:
                    box.select()
                    if document.execCommand("copy"):
                        self.later(0, lambda: done(True))
                        return
        try:
            written = window.navigator.clipboard.writeText(text)
            self._bridge.when_settled(written, lambda _, worked: done(worked))
        except FAULTS:
            done(False)

    def download(self, name: str, text: str) -> bool:
        if not self.can_download:
            return False

        def free() -> None:
            with optional():
                window.URL.revokeObjectURL(address)

        try:
            blob = window.Blob.new(to_js([text]), to_js({"type": "text/plain;charset=utf-8"}))
            link = document.createElement("a")
            link.href = address = window.URL.createObjectURL(blob)
            link.download = name
            link.click()
        except FAULTS:
            return False
        self.later(DOWNLOAD_KEPT_MS, free)
        return True

    @property
    def can_download(self) -> bool:
        return not any(mark in user_agent() for mark in _BUILT_IN_BROWSERS) and not hasattr(
            window, "TelegramWebviewProxy"
        )

    def open_tab(self, address: str) -> bool:
        with optional():
            return bool(window.open(address, "_blank"))
        return False

    @property
    def can_share(self) -> bool:
        """On a desktop, or in a post that has not allowed it, copying serves better."""
        with optional():
            is_touched = window.matchMedia("(pointer: coarse)").matches
            return bool(is_touched and not self.embedded and hasattr(window.navigator, "share"))
        return False

    def share(self, text: str, failed: Callable[[], None]) -> None:

        share(self._bridge, text, failed)

    def download_one_file(self, done: Callable[[bool], None]) -> None:

        download_from(self._bridge, self.single_file_url, done)

    def art_styles(self) -> str:
        return str(window.twelveChipsHost.artStyles)

    def save_picture(self, name: str, svg: str, done: Callable[[bool], None]) -> None:

        save_picture(self._bridge, name, svg, done, by_sheet=not self.can_download)

    def set_parameter(self, name: str, value: str) -> None:
        self._navigation.rewrite({name: value})

    def remove_parameters(self, names: list[str]) -> None:
        self._navigation.rewrite(dict.fromkeys(names))

    def match_ended(self, summary: str) -> None:
        with optional():
            self._host.matchEnded(summary)

    def puzzle_ended(self, summary: str) -> None:
        self._host.puzzleEnded(summary)

    def apply_update(self) -> None:
        self._host.applyUpdate()
