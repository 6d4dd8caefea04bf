"""The whole of one open page: the match, the screens over it, and where each action goes.

Screens that a first match does not need are imported when they are opened.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from twelve_chips.app.context import Context
from twelve_chips.app.formats.address import read_address
from twelve_chips.app.formats.checks import Refusal
from twelve_chips.app.game import Game
from twelve_chips.app.lineup import edited
from twelve_chips.app.matches import Matches
from twelve_chips.app.platform import Platform
from twelve_chips.app.screens import PAGES, Confirmation, Screen, TableScreen
from twelve_chips.app.table import Table
from twelve_chips.engine.record import Record

if TYPE_CHECKING:
    from twelve_chips.app.formats.link import Link


class Session:
    def __init__(self, platform: Platform, query: str = "", fragment: str = "") -> None:
        address = read_address(query)
        self.context = Context(platform, address.overrides)
        self.matches = Matches(self.context)
        self.screens: list[Screen] = []
        self.lineup = address.lineup or self.context.settings.lineup
        self._address_seed = address.seed
        self._next_seed = None if address.starts else address.seed
        for number, problem in enumerate(address.problems):
            self.context.notify(f"address-{number}", problem)
        link = self._link_in(fragment)
        position = link.record if link and link.kind == "p" else None
        self.matches.arrive(address, position)
        if link and not position:
            self._review(link.record, own=False).is_landing = True
        self.offered: tuple[str, Game] | None = None
        """The unfinished match that the set-up screen shows."""
        self._settle()

    def _link_in(self, fragment: str) -> "Link | None":
        if len(fragment) < 3:
            return None
        from twelve_chips.app.formats.link import find_link
        from twelve_chips.app.formats.pasted import RECORD_LIMIT

        try:
            if len(fragment) > RECORD_LIMIT:
                raise Refusal("text-too-long", limit=RECORD_LIMIT)
            return find_link(fragment)
        except Refusal as refusal:
            self.context.notify("bad-link", refusal.phrase)
            return None

    @property
    def page(self) -> Screen | None:
        """The screen that fills the page; None for the match."""
        pages = [screen for screen in self.screens if screen.kind in PAGES]
        return pages[-1] if pages else None if self.matches.table else Screen("home")

    @property
    def dialog(self) -> Screen | None:
        return self.screens[-1] if self.screens and self.screens[-1].kind not in PAGES else None

    @property
    def table(self) -> Table | None:
        """The table on show."""
        page = self.page
        return page.table if isinstance(page, TableScreen) else None if page else self.matches.table

    @property
    def depth(self) -> int:
        """How many times the browser's Back closes a screen."""
        return sum(not screen.is_landing for screen in self.screens)

    def act(self, action: str, value: str = "") -> None:
        top = self.screens[-1] if self.screens else self.matches.table
        is_rematch = top is self.table and self.table and self.table.phase == "match-over"
        if is_rematch and action == "continue":
            self._rematch()
        elif not (top and top.act(action, value)):
            self._act(action, value)
        self._settle()

    def handle(self, change: Callable[[], object]) -> None:
        """Runs a change that is not an action, such as a file that has arrived."""
        change()
        self._settle()

    def _settle(self) -> None:
        """Closes what is done, and lets only the top screen run."""
        for screen in self.screens:
            if screen.is_done:
                screen.pause()
                if screen.is_landing:
                    self.matches.forget_address()
        self.screens = [screen for screen in self.screens if not screen.is_done]
        layers = [layer for layer in (self.matches.table, *self.screens) if layer]
        for layer in layers[:-1]:
            layer.pause()
        if layers:
            layers[-1].resume()
        page = self.page
        self.offered = self.matches.latest() if page and page.kind == "home" else None
        self.context.changed()

    def _act(self, action: str, value: str) -> None:
        context, page = self.context, self.page
        name, _, choice = value.partition("=")
        if action == "close" and self.screens:
            self.screens[-1].is_done = True
        elif action == "open":
            self._open(value)
        elif action == "set":
            context.choose(name, choice)
        elif action == "edit":
            self.lineup = edited(self.lineup, name, choice)
        elif action == "continue" and page and page.kind in ("home", "lineup"):
            self._start_anew()
        elif action == "resume":
            self._move_on(lambda: self.matches.resume(value), stays=value == self.matches.slot)
        elif action == "daily":
            self._move_on(self.matches.start_daily)
        elif action == "dismiss":
            context.notices.pop(value, None)
        elif action == "download-kept":
            context.platform.download("twelve-chips-kept.txt", context.store.kept_aside())
        elif action == "apply-update":
            context.platform.apply_update()

    def _move_on(self, to_match: Callable[[], None], *, stays: bool = False) -> None:
        for screen in self.screens:
            screen.is_done = True
        for kind in list(self.context.notices):
            if kind.startswith(("address", "bad-link")):
                del self.context.notices[kind]
        if not stays:
            self.matches.forget_address()
        to_match()

    def _start_anew(self) -> None:
        latest = self.matches.latest()

        def start(deletes: bool) -> None:
            self._move_on(lambda: self.matches.start(self.lineup, self._next_seed))
            self._next_seed = None
            self.context.remember_lineup(self.lineup)
            if latest and deletes:
                self.matches.saves.drop(latest[0])

        if latest and not latest[1].record.daily:
            self._show(Confirmation(latest[1].record, start))
        else:
            start(False)

    def _rematch(self) -> None:
        if table := self.matches.table:
            game = table.game
            stays = not game.practice and not game.record.daily
            self._move_on(lambda: self.matches.start(game.lineup), stays=stays)

    def _show(self, screen: Screen) -> None:
        self.screens.append(screen)

    def _review(self, record: Record, *, own: bool = True) -> Screen:
        from twelve_chips.app.review import Review

        self._show(Review(self.context, record, self._show, own=own))
        return self.screens[-1]

    def _follow(self, link: "Link") -> None:
        if link.kind == "p":
            self._move_on(lambda: self.matches.play_on(link.record))
        else:
            self._review(link.record, own=False)

    def _open(self, kind: str) -> None:
        table, page, dialog = self.table, self.page, self.dialog
        if dialog and dialog.kind in ("menu", kind):
            dialog.is_done = True
        if kind in ("menu", "rules", "lineup") or (kind == "last-trick" and table):
            if not (page and page.kind == kind):
                self._show(Screen(kind))
        elif kind == "home" and table and table.game.winners:
            self._move_on(self.matches.close)
        elif kind == "tutorial":
            from twelve_chips.app.tutorial import Tutorial

            self._show(Tutorial(self.context))
        elif kind in ("history", "import"):
            from twelve_chips.app.archive import Archive, Importer

            if kind == "import":
                self._show(Importer(self.context, self._follow))
            else:
                unfinished = list(self.matches.unfinished())
                self._show(Archive(self.context, unfinished, self._review))
        elif kind == "review" and table and table.game.round.phase == "over":
            self._review(table.game.record)
        else:
            self._open_sheet(kind, table)

    def _open_sheet(self, kind: str, table: Table | None) -> None:
        from twelve_chips.app import sharing

        if kind == "embed":
            lineup = table.game.lineup if table else self.lineup
            is_seeded = table and table.game.seed == self._address_seed
            seed = self._address_seed if is_seeded else self._next_seed
            self._show(sharing.embed_sheet(self.context, lineup, seed))
        elif kind == "position" and table and table.phase in ("play", "take"):
            scene = table.scene()
            self._show(sharing.position_sheet(self.context, scene.view, scene.seats))
        elif kind == "share" and table and table.game.round.phase == "over":
            game = table.game
            is_daily = game.record.daily and game.winners
            sheet = sharing.daily_sheet(self.context, game) if is_daily else None
            self._show(sheet or sharing.record_sheet(self.context, game.record))
