from twelve_chips.features.hint.adviser import HintAdviser
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.table.page import TablePage
from twelve_chips.ui.actions import AskHint


def handle(message: object, navigator: Navigator) -> None:
    if isinstance(page := navigator.page, TablePage):
        page.adviser = page.adviser or HintAdviser(navigator, page.controller)
        page.adviser.act(AskHint())
