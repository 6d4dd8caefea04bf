from twelve_chips.features.today.screen import TodayDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectToday


def handle(_: object, navigator: Navigator) -> None:
    asked = CollectToday([])
    navigator.send(asked, lambda: navigator.show(TodayDialog(navigator, asked.parts)))
