"""What the pages before a table have in common: any may be the one that the address opened."""

from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page


def close(page: Page, navigator: Navigator) -> None:
    """The address must not lead back to it."""
    if page is navigator.root:
        navigator.leave_for(lambda: None)
    page.is_done = True
