"""The whole of one open page: which screens are open, and where each action goes."""

from typing import TYPE_CHECKING

from twelve_chips.app import frame
from twelve_chips.app.routes import restored, screen_for, way_to_friends
from twelve_chips.features.home.screen import Home
from twelve_chips.features.table.screen import MatchPage
from twelve_chips.i18n import phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.scene import PagePhase
from twelve_chips.platform import Platform
from twelve_chips.records.address import read_address
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog, Page, Screen
from twelve_chips.services.context import Context
from twelve_chips.storage.bookmarks import Bookmark, Bookmarks
from twelve_chips.ui import actions
from twelve_chips.ui.actions import AnyAction, ScreenKind
from twelve_chips.ui.nodes import Node

if TYPE_CHECKING:
    from twelve_chips.records.link import Link


class Session:
    def __init__(self, platform: Platform, query: str = "", fragment: str = "") -> None:
        address = read_address(query, fragment)
        self.context = Context(platform, address.overrides)
        self.navigator = navigator = Navigator(self.context, address)
        self._ground: Page = Home(navigator)
        """What lies under all the screens: the match, or else the first screen."""
        self.phase, self.title = PagePhase.SETUP, ""
        """Of the page and its tab, as last drawn."""
        for number, problem in enumerate(address.problems):
            self.context.notify(f"address-{number}", problem)
        navigator.friends = way_to_friends(navigator, fragment)
        self._link = link = None if navigator.friends else self._link_in(fragment)
        if link:
            position = link.record if link.is_position else None
            navigator.slots.arrive(address, position, is_asked=bool(link.notes.question))
            if not position or not navigator.slots.controller:
                self._land(link)
        elif not navigator.friends:
            navigator.slots.arrive(address, None)
            if address.puzzle:
                self._land_on_puzzle(address.puzzle)
        self._bookmarks = Bookmarks(platform)
        self._landing = (fragment or address.puzzle) if navigator.screens else ""
        if platform.is_reload:
            self._restore()
        self._settle()

    def _land(self, link: "Link") -> None:
        from twelve_chips.app.arrival import page_for

        if page := page_for(link, self.navigator):
            page.is_landing = True
            self.navigator.show(page)

    def _land_on_puzzle(self, name: str) -> None:
        from twelve_chips.features.puzzles.solving.screen import PuzzlePage

        page = PuzzlePage.at_address(self.navigator, name)
        page.is_landing = True
        self.navigator.show(page)

    @property
    def _way_back(self) -> AnyAction | None:
        """To the question or replay that the address still names."""
        link, navigator = self._link, self.navigator
        is_page = link and (link.notes.question or not link.is_position)
        return actions.ReopenLink() if is_page and navigator.slots.keeps_address else None

    @property
    def _under_screens(self) -> str:
        is_landed = any(screen.is_landing for screen in self.navigator.screens)
        return self._landing if is_landed else self.navigator.slots.slot

    def _restore(self) -> None:
        navigator = self.navigator
        for kind, text, is_landing in self._bookmarks.left(self._under_screens):
            if kind in list(ScreenKind) and (screen := restored(ScreenKind(kind), text, navigator)):
                if is_landing:
                    screen.is_landing = True
                    navigator.screens.clear()
                navigator.show(screen)

    def _link_in(self, fragment: str) -> "Link | None":
        if len(fragment) < 3:
            return None
        from twelve_chips.records.link_search import RECORD_LIMIT, find_link

        try:
            if len(fragment) > RECORD_LIMIT:
                raise InputError("text-too-long", limit=RECORD_LIMIT)
            return find_link(fragment)
        except InputError as error:
            self.context.notify("bad-link", error.phrase)
            return None

    @property
    def page(self) -> Page:
        pages = (screen for screen in reversed(self.navigator.screens) if isinstance(screen, Page))
        return next(pages, self._ground)

    @property
    def dialog(self) -> Dialog | None:
        top = self.navigator.screens[-1] if self.navigator.screens else None
        return top if isinstance(top, Dialog) else None

    @property
    def depth(self) -> int:
        """How many times the browser's Back closes a screen."""
        return sum(not screen.is_landing for screen in self.navigator.screens)

    def act(self, action: AnyAction) -> bool:
        """False if no open screen has a use for the action."""
        if isinstance(action, actions.Chip):
            self.navigator.slots.dismiss_notices()
        is_taken = (self.dialog or self.page).act(action) or self._act(action)
        self._settle()
        self.context.changed()
        return is_taken

    def retry_writes(self) -> None:
        """For when storage may have room again, and for the page's last moment."""
        if self.context.store.has_unsaved:
            self.context.store.retry()
            self.context.move_history()

    def draw(self) -> tuple[PagePhase, Node]:
        self._settle()
        context, words, dialog = self.context, self.context.words, self.dialog
        context.is_stale = False
        drawing = self.page.draw(words)
        if self.page is self._ground and not drawing.leave:
            drawing = drawing._replace(leave=self._way_back)
        self.phase = drawing.phase
        self.title = " · ".join(filter(None, (drawing.news, words("page-title"))))
        status = frame.Status(
            notices=dict(context.notices),
            announcements=list(context.announcements),
            is_loud=context.setting("sound") == "on",
            has_update=context.platform.update_ready,
        )
        over = dialog.draw(words) if dialog else None
        return drawing.phase, frame.framed(drawing, over, status, words)

    def _settle(self) -> None:
        """Closes what is done, and lets only the top screen run."""
        navigator, controller = self.navigator, self.navigator.slots.controller
        for screen in navigator.screens:
            if screen.is_done:
                screen.pause()
                if screen.is_landing:
                    navigator.slots.forget_address()
        navigator.screens = [screen for screen in navigator.screens if not screen.is_done]
        ground = self._ground
        if ground is not navigator.friends and (
            navigator.friends or ground.is_done or controller is not ground.controller
        ):
            ground.pause()
            self._ground = navigator.friends or (
                MatchPage(navigator, controller) if controller else Home(navigator)
            )
        *covered, top = self._ground, *navigator.screens
        for screen in covered:
            screen.pause()
        top.resume()
        marks = (Bookmark(each.kind, each.bookmark, each.is_landing) for each in navigator.screens)
        self._bookmarks.keep(self._under_screens, [mark for mark in marks if mark.text])

    def _act(self, action: AnyAction) -> bool:
        context, navigator, slots = self.context, self.navigator, self.navigator.slots
        match action:
            case actions.Close() if navigator.screens:
                navigator.screens[-1].is_done = True
            case actions.Open():
                self._open(action.value)
            case actions.Set(value=(name, value)):
                context.choose(name, value)
            case actions.Resume(value=slot):
                navigator.leave_for(lambda: slots.resume(slot), keeps_address=slot == slots.slot)
            case actions.Daily():
                navigator.leave_for(slots.start_daily)
            case actions.Restart():
                navigator.leave_for(slots.restart, keeps_address=True)
            case actions.ReopenLink() if self._link:
                self._land(self._link)
            case actions.Dismiss():
                context.dismiss(action.value)
            case actions.DownloadKept():
                context.download_kept()
            case actions.ApplyUpdate():
                context.platform.apply_update()
            case _:
                return False
        return True

    def _open(self, kind: ScreenKind) -> None:
        page, dialog, controller = self.page, self.dialog, self.page.controller
        if dialog and dialog.kind in (ScreenKind.MENU, kind):
            dialog.is_done = True
        if kind == ScreenKind.HOME and controller and controller.source.winners:
            self.navigator.leave_for(self.navigator.slots.close)
        elif kind != page.kind and (screen := screen_for(kind, self.navigator, controller)):
            is_daily = controller and controller.setup.daily and not controller.setup.assisted
            if kind == ScreenKind.POSITION and controller and is_daily:
                self._ask_before_sharing(controller, screen)
            else:
                self.navigator.show(screen)

    def _ask_before_sharing(self, controller: MatchController, sheet: Screen) -> None:
        """A position's link gives hints in any browser, where we could not know of them."""
        from twelve_chips.screens.confirm.screen import YesNoDialog

        def share() -> None:
            controller.mark_assisted()
            self.navigator.show(sheet)

        texts = phrase("daily"), phrase("daily.share-text"), phrase("daily.share")
        self.navigator.show(YesNoDialog(*texts, share))
