from twelve_chips.features.menu import render
from twelve_chips.features.menu.actions import DownloadOneFile
from twelve_chips.i18n import Words
from twelve_chips.screens.feature import menu_items
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node


class Menu(Dialog):
    kind = "menu"

    def __init__(self, navigator: Navigator) -> None:
        self._context, self._features = navigator.context, navigator.router.features
        self._controller = controller = navigator.page.local_controller
        self._lacks_file = False
        source = controller.source if controller else None
        self._can_restart = bool(source and source.save.is_practice and not source.is_aside)

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, DownloadOneFile):
            self._context.platform.download_one_file(self._fetched)
        return isinstance(action, DownloadOneFile)

    def _fetched(self, worked: bool) -> None:
        self._lacks_file = not worked
        self._context.changed()

    def draw(self, words: Words) -> Node:
        context, controller = self._context, self._controller
        has_position = bool(controller and controller.phase.asks_for_a_chip)
        present = "relays" * bool(context.platform.relays), "position" * has_position
        return render.menu(
            {name: context.setting(name) for name in render.SETTINGS},
            menu_items(self._features, "menu", *present),
            menu_items(self._features, "menu-end", *present),
            words,
            one_file_url=context.platform.single_file_url,
            has_update=context.platform.update_ready,
            is_offline_ready=context.platform.offline_ready,
            lacks_file=self._lacks_file,
            can_restart=self._can_restart,
        )
