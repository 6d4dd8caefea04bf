from twelve_chips.features.rules.screen import RulesDialog
from twelve_chips.screens.navigator import Navigator


def handle(message: object, navigator: Navigator) -> None:
    navigator.show(RulesDialog())
