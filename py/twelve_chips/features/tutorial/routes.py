from twelve_chips.features.tutorial.screen import Tutorial
from twelve_chips.screens.navigator import Navigator


def handle(message: object, navigator: Navigator) -> None:
    navigator.show(Tutorial(navigator))
