from twelve_chips.features.importer.screen import Importer
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectBackups


def handle(message: object, navigator: Navigator) -> None:
    backups = CollectBackups({})
    navigator.send(backups, lambda: navigator.show(Importer(navigator, backups.parts)))
