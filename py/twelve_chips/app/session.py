"""The whole of one open page: which screens are open, and where each action goes."""

from collections.abc import Iterator

from twelve_chips.app import frame
from twelve_chips.app.arrival import follow_address, restore
from twelve_chips.app.routes import FEATURES
from twelve_chips.features.home.screen import Home
from twelve_chips.features.table.screen import MatchPage
from twelve_chips.match.scene import PagePhase
from twelve_chips.platform import Platform
from twelve_chips.records.address import read_address
from twelve_chips.screens.feature import Feature
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import OpenLink, Restore
from twelve_chips.screens.screen import Dialog, Page
from twelve_chips.services.context import Context
from twelve_chips.storage.bookmarks import Bookmark, Bookmarks
from twelve_chips.ui import actions
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node


class Session:
    def __init__(self, platform: Platform, query: str = "", fragment: str = "") -> None:
        address = read_address(query, fragment)
        self.context = Context(platform, address.overrides)
        own = {name: Feature(screens=(name,)) for name in [platform.own_page] if name}
        self.navigator = Navigator(self.context, address, FEATURES | own)
        self.phase, self.title = PagePhase.SETUP, ""
        """Of the page and its tab, as last drawn."""
        self.content_key = ""
        """Changes when another page, or another layout of the same one, has been drawn."""
        self.is_arriving = True
        """What the address asks for is still being fetched, so there is nothing to draw yet."""
        self._bookmarks = Bookmarks(platform)
        self._landing = self._to_reopen = ""
        self._asked_for = ""
        """The screen that the player's latest action was to open."""
        self._is_reloading = False
        for number, problem in enumerate(address.problems):
            self.context.notify(f"address-{number}", problem)
        self._arrive(self._arrival(fragment))

    def _arrival(self, fragment: str) -> Iterator[object]:
        navigator = self.navigator
        if own_page := self.context.platform.own_page:
            yield Restore(own_page, fragment)
        else:
            yield from follow_address(navigator, fragment)
        self._landing = (fragment or navigator.address.puzzle) if navigator.screens else ""
        if self.context.platform.is_reload:
            marks = self._bookmarks.left(self._under_screens)
            if marks and not marks[-1].text:
                self._to_reopen = marks.pop().kind
            yield from restore(navigator, marks)

    def _arrive(self, messages: Iterator[object]) -> None:
        router = self.navigator.router
        if message := next(messages, None):
            router.send(message, lambda: self._arrive(messages))
            router.when_idle(self._show_failed_arrival)
            return
        self.is_arriving = False
        self._settle()
        if self._to_reopen:
            self.act(actions.Open(self._to_reopen))

    def _show_failed_arrival(self) -> None:
        """If the player tries again, the arrival goes on from where it stopped."""
        if self.is_arriving and self.navigator.router.failed:
            self.is_arriving = False
            # The bookmarks have not all been read back, and must outlive this reload as they are.
            if self.context.platform.is_replaced:
                self._reload()
            self._settle()

    @property
    def _way_back(self) -> AnyAction | None:
        """To the question or replay that the address still names."""
        link = self.navigator.link
        is_page = link and (link.notes.questions or not link.is_position)
        return actions.ReopenLink() if is_page and self.navigator.slots.keeps_address else None

    @property
    def _under_screens(self) -> str:
        is_landed = any(screen.is_landing for screen in self.navigator.screens)
        return self._landing if is_landed else self.navigator.slots.slot

    @property
    def page(self) -> Page:
        return self.navigator.page

    @property
    def dialog(self) -> Dialog | None:
        return self.navigator.dialog

    @property
    def depth(self) -> int:
        """How many times the browser's Back closes a screen, or calls off one that is coming."""
        return self._is_opening + sum(not screen.is_landing for screen in self.navigator.screens)

    @property
    def _is_opening(self) -> bool:
        return self.navigator.router.is_busy and bool(self._asked_for)

    def go_back(self) -> None:
        if self._is_opening:
            self.navigator.router.cancel()
            self._asked_for = ""
            self.context.changed()
        else:
            self.act(actions.Close())

    def act(self, action: AnyAction) -> bool:
        """False if no open screen has a use for the action."""
        # A new language or a muted sound is no change of mind about what is being fetched.
        if not isinstance(action, actions.Set | actions.RetryLoad):
            self.navigator.router.cancel()
            self._asked_for = action.value if isinstance(action, actions.Open) else ""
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
        if self.page is self.navigator.root and not drawing.leave:
            drawing = drawing._replace(leave=self._way_back)
        self.phase = PagePhase.WAIT if self.navigator.router.is_busy else drawing.phase
        self.title = " · ".join(filter(None, (drawing.news, words("page-title"))))
        self.content_key = f"{self.page.kind} {drawing.content.key}"
        status = frame.Status(
            notices=dict(context.notices),
            announcements=list(context.announcements),
            has_update=context.platform.update_ready,
        )
        over = dialog.draw(words) if dialog else None
        return self.phase, frame.framed(drawing, over, status, words)

    def _settle(self) -> None:
        """Closes what is done, and lets only the top screen run."""
        navigator = self.navigator
        for screen in navigator.screens:
            if screen.is_done:
                screen.pause()
                if screen.is_landing:
                    navigator.slots.forget_address()
        navigator.screens = [screen for screen in navigator.screens if not screen.is_done]
        root, controller = navigator.root, navigator.slots.controller
        if root.is_done or root.local_controller is not controller:
            navigator.close_root()
            home = navigator.first_screen or Home
            navigator.root = MatchPage(navigator, controller) if controller else home(navigator)
        *covered, top = navigator.root, *navigator.screens
        for screen in covered:
            screen.pause()
        top.resume()
        if not self._is_reloading:
            self._keep_bookmarks()

    def _keep_bookmarks(self) -> None:
        """If this release is gone from the site, the page reloads as soon as that loses nothing."""
        context, screens, router = self.context, self.navigator.screens, self.navigator.router
        marks = [Bookmark(s.kind, text, s.is_landing) for s in screens if (text := s.bookmark)]
        reloads = context.platform.is_replaced and not (
            context.store.has_unsaved or router.is_busy or any(s.holds_input for s in screens)
        )
        if reloads and router.failed and self._asked_for:
            marks.append(Bookmark(self._asked_for, "", is_landing=False))
        self._bookmarks.keep(self._under_screens, marks)
        if reloads:
            self._reload()

    def _reload(self) -> None:
        self._is_reloading = True
        self.context.platform.apply_update()

    def _act(self, action: AnyAction) -> bool:
        context, navigator, slots = self.context, self.navigator, self.navigator.slots
        match action:
            case actions.Close() if navigator.screens:
                navigator.screens[-1].is_done = True
            case actions.Open(value=kind):
                if self.dialog and self.dialog.kind in ("menu", "more", kind):
                    self.dialog.is_done = True
                if kind != self.page.kind:
                    navigator.send(action)
            case actions.Set(value=(name, value)):
                context.choose(name, value)
            case actions.Resume(value=slot):
                navigator.leave_for(lambda: slots.resume(slot), keeps_address=slot == slots.slot)
            case actions.Restart():
                navigator.leave_for(slots.restart, keeps_address=True)
            case actions.ReopenLink() if navigator.link:
                navigator.send(OpenLink(navigator.link), self._mark_landing)
            case actions.RetryLoad():
                navigator.router.retry()
            case actions.Dismiss():
                context.dismiss(action.value)
            case actions.DownloadKept():
                context.download_kept()
            case actions.ApplyUpdate():
                context.platform.apply_update()
            case _:
                return False
        return True

    def _mark_landing(self) -> None:
        for screen in self.navigator.screens:
            screen.is_landing = True
