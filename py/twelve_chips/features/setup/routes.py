from twelve_chips.features.setup.screen import SetupPage
from twelve_chips.screens.navigator import Navigator


def handle(message: object, navigator: Navigator) -> None:
    navigator.show(SetupPage(navigator))
