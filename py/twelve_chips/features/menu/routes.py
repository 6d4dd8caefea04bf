from twelve_chips.features.menu.screen import Menu, MoreMenu, SettingsDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.ui.actions import Open


def handle(message: object, navigator: Navigator) -> None:
    match message:
        case Open(value="menu"):
            navigator.show(Menu(navigator))
        case Open(value="settings"):
            navigator.show(SettingsDialog(navigator.context))
        case Open(value="more"):
            navigator.show(MoreMenu(navigator))
