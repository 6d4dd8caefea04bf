"""The page's life: start the session, and draw again after whatever changes it."""

import json
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

from pyscript import document, window

from twelve_chips.app.crash import crash_page
from twelve_chips.app.session import Session
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.services.tasks import SLICE_SECONDS
from twelve_chips.storage.store import HISTORY, PREFIX
from twelve_chips.ui.actions import Action
from twelve_chips.ui.nodes import meaning
from twelve_chips.web.bridge import Bridge
from twelve_chips.web.display import Display
from twelve_chips.web.dom import mount
from twelve_chips.web.events import Events
from twelve_chips.web.extras import optional
from twelve_chips.web.focus import Focus, has_focus
from twelve_chips.web.navigation import Navigation
from twelve_chips.web.platform import BrowserPlatform, user_agent
from twelve_chips.web.prerender import PrerenderKeeper

# The database is left alone until the first screen has been up for this long.
_MOVE_HISTORY_MS = 1000
_RETRY_WRITES_MS = 2000
_PREPARE_SOUND_MS = 200
_PRELOAD_MS = 300


class Tab:
    def __init__(self) -> None:
        self._root = document.getElementById("game")
        self._bridge = Bridge(self.guarded)
        self._navigation = Navigation()
        self._platform = BrowserPlatform(self._bridge, self._navigation)
        self._focus = Focus()
        self._preloaded: set[str] = set()
        self._is_shown = False
        self._is_busy = self._has_crashed = self._will_retry = False
        self._is_pressed = self._is_put_off = False

    def open(self) -> None:
        self._navigation.start()
        self._session = Session(self._platform, window.location.search, window.location.hash)

    def _take_over(self) -> None:
        """From the loader, once there is something to draw."""
        self._is_shown = True
        pressed = str(window.twelveChipsHost.earlyPress())
        self._focus.is_wanted = bool(pressed or self._root.contains(document.activeElement))
        self._display = Display(self._root, self._session, self._bridge, self._focus)
        self._prerender = PrerenderKeeper(self._bridge, self._session.navigator)
        self._events = events = Events(
            self._session, self._bridge, self._focus, lambda: self._display.tree
        )
        listen = self._bridge.listen
        listen(self._root, "click", self._by_player(events.click))
        listen(document, "keydown", self._by_player(events.key))
        listen(self._root, "pointerdown", events.pointer)
        listen(self._root, "input", events.input)
        listen(self._root, "change", events.change)
        listen(window, "popstate", self._went_back)
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "pageshow", lambda _: self._session.navigator.slots.catch_up())
        listen(window, "twelve-chips-host", lambda _: self._session.context.changed())
        listen(window, "pagehide", lambda _: self._put_away())
        listen(document, "visibilitychange", self._shown_or_hidden)
        self._bridge.later(_MOVE_HISTORY_MS, self._session.context.move_history)
        if self._session.context.setting("sound") == "on":
            self._bridge.later(_PREPARE_SOUND_MS, self._display.sound.prepare)
        if pressed:
            action = meaning(self._session.draw()[1], json.loads(pressed))
            if isinstance(action, Action):
                self._session.act(action)
            self._session.context.changed()

    def _put_away(self) -> None:
        self._session.retry_writes()
        self._prerender.keep()

    def _shown_or_hidden(self, _: Any) -> None:
        """A phone freezes a hidden tab, which then hears of no writes, and may never wake it."""
        self._put_away()
        self._session.navigator.slots.catch_up()

    def _retry_writes(self) -> None:
        self._will_retry = False
        self._session.retry_writes()

    def _by_player(self, handler: Callable[[Any], None]) -> Callable[[Any], None]:
        display = self._display

        def handle(event: Any) -> None:
            self._focus.is_wanted = True
            self._is_pressed = True
            display.is_pointing = event.type == "click" and event.detail > 0
            if not display.is_pointing:
                display.settle_focus()
            handler(event)
            if self._session.context.setting("sound") == "on" and event.isTrusted:
                self._bridge.later(0, display.sound.wake)

        return handle

    def _went_back(self, _: Any) -> None:
        for _ in range(self._navigation.arrived()):
            self._session.go_back()
        self._session.context.changed()

    def _stored_elsewhere(self, event: Any) -> None:
        key = event.key if isinstance(event.key, str) else ""
        is_moved_on = key.startswith(PREFIX + HISTORY) and not isinstance(event.newValue, str)
        if key.startswith(PREFIX) and not is_moved_on:
            self._session.navigator.slots.catch_up()

    def guarded(self, work: Callable[[], None]) -> None:
        """Every way into Python comes through here."""
        if self._has_crashed:
            return
        if self._is_busy:
            # An event that our own change to the page set off; the outer call draws.
            work()
            return
        self._is_busy = True
        try:
            began = perf_counter()
            work()
            if self._session.is_arriving:
                return
            if not self._is_shown:
                self._take_over()
            if self._session.context.is_stale and not self._puts_off_drawing(began):
                self._draw()
            self._is_pressed = False
            if self._session.context.store.has_unsaved and not self._will_retry:
                self._will_retry = True
                self._bridge.later(_RETRY_WRITES_MS, self._retry_writes)
        except Exception:
            self._crash()
        finally:
            self._is_busy = False

    def _puts_off_drawing(self, began: float) -> bool:
        """To the next task, if this one is long already, or has the page's layout still to come."""
        if self._is_pressed:
            return self._display.is_pointing and self._display.puts_off_drawing()
        is_full = self._bridge.is_in_frame or perf_counter() > began + SLICE_SECONDS
        if is_full and self._display.has_drawn and not self._is_put_off:
            self._is_put_off = True
            self._bridge.later(0, lambda: None)
            return True
        return False

    def _draw(self) -> None:
        self._is_put_off = False
        self._events.before_drawing()
        self._display.draw()
        self._navigation.show(self._session.depth)
        self._prerender.drawn()
        if (phase := self._session.phase) not in self._preloaded:
            self._preloaded.add(phase)
            self._bridge.later(_PRELOAD_MS, lambda: self._session.navigator.router.preload(phase))

    def _crash(self) -> None:
        self._has_crashed = True
        details = f"{traceback.format_exc()}\nPython {sys.version}\n{user_agent()}"
        mount(self._root, crash_page(details, Words(self._shown_lang())))
        self._root.setAttribute("data-phase", PagePhase.ERROR.value)
        with optional():
            window.console.error(details)
        unguarded = Bridge(lambda work: work())
        copy, reload = self._root.querySelectorAll("button")
        unguarded.listen(copy, "click", lambda _: self._platform.copy(details, lambda _: None))
        unguarded.listen(reload, "click", lambda _: self._reload(reload))
        unguarded.listen(window, "pagehide", lambda _: self._save_what_we_can())
        if self._focus.is_wanted and has_focus():
            reload.focus()

    def _shown_lang(self) -> str:
        return self._session.context.bundles.lang if self._is_shown else self._platform.start_lang

    def _reload(self, button: Any) -> None:
        """On the newest release, which may be the one that mends the fault."""
        button.setAttribute("aria-disabled", "true")
        self._platform.apply_update()

    def _save_what_we_can(self) -> None:
        with suppress(Exception):
            self._session.context.store.retry()


def start() -> None:
    tab = Tab()
    tab.guarded(tab.open)
    window.twelveChipsHost.ready()
