from twelve_chips.features.menu import render
from twelve_chips.features.menu.actions import DownloadOneFile
from twelve_chips.i18n import Words
from twelve_chips.screens.feature import menu_items
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.screens.table.page import TablePage
from twelve_chips.services.context import Context
from twelve_chips.ui.actions import AnyAction, Open, TakeBack
from twelve_chips.ui.menu_item import MenuItem, MenuPlace
from twelve_chips.ui.nodes import Node


def _items(navigator: Navigator, place: MenuPlace) -> list[MenuItem]:
    page, controller = navigator.page, navigator.page.local_controller
    platform = navigator.context.platform
    needs = {
        "relays": platform.relays,
        "position": controller and controller.phase.asks_for_a_chip,
        "round": page.table_scene,
        "away": page.kind != "home",
        "framed": platform.site_url and (platform.embedded or not platform.can_download),
    }
    return menu_items(navigator.router.features, place, *filter(needs.get, needs))


class Menu(Dialog):
    kind = "menu"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator

    def act(self, action: AnyAction) -> bool:
        """These two are the page's to do, and a page may have its own way of being left."""
        if action not in (TakeBack(), Open("home")):
            return False
        self.is_done = True
        return self._navigator.page.act(action)

    def _can_take_back(self) -> bool | None:
        """None at a table where nobody ever can."""
        page = self._navigator.page
        if not isinstance(page, TablePage) or len(page.controller.source.people) != 1:
            return None
        return page.controller.source.step_to_take_back(page.controller.view) is not None

    def draw(self, words: Words) -> Node:
        return render.menu(
            _items(self._navigator, "menu"),
            words,
            can_take_back=self._can_take_back(),
            is_offline_ready=self._navigator.context.platform.offline_ready,
        )


class SettingsDialog(Dialog):
    kind = "settings"

    def __init__(self, context: Context) -> None:
        self._context = context

    def draw(self, words: Words) -> Node:
        context = self._context
        return render.settings(context.setting, words, can_vibrate=context.platform.can_vibrate)


class MoreMenu(Dialog):
    kind = "more"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._context = navigator, navigator.context
        self._lacks_file = False

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, DownloadOneFile):
            self._context.platform.download_one_file(self._fetched)
        return isinstance(action, DownloadOneFile)

    def _fetched(self, worked: bool) -> None:
        self._lacks_file = not worked
        self._context.changed()

    def draw(self, words: Words) -> Node:
        controller = self._navigator.page.local_controller
        source = controller.source if controller else None
        return render.more(
            _items(self._navigator, "more"),
            words,
            one_file_url=self._context.platform.single_file_url,
            can_download=self._context.platform.can_download,
            has_update=self._context.platform.update_ready,
            lacks_file=self._lacks_file,
            can_restart=bool(source and source.save.is_practice and not source.is_aside),
        )
