from twelve_chips.features.table.last_trick import LastTrick
from twelve_chips.screens.navigator import Navigator


def handle(message: object, navigator: Navigator) -> None:
    if scene := navigator.page.table_scene:
        navigator.show(LastTrick(scene))
