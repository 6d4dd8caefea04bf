from twelve_chips.features.menu.screen import Menu
from twelve_chips.screens.navigator import Navigator


def handle(message: object, navigator: Navigator) -> None:
    navigator.show(Menu(navigator))
