from twelve_chips.features.setup.screen import SetupPage, restore_lineup
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import Restore


def handle(message: object, navigator: Navigator) -> None:
    if isinstance(message, Restore):
        restore_lineup(navigator, message.bookmark)
    navigator.show(SetupPage(navigator))
