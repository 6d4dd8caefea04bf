from twelve_chips.features.workshop.screen import Workshop
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import Restore


def handle(message: object, navigator: Navigator) -> None:
    """The page's arrival sends its fragment. Here the workshop is the first screen."""
    if isinstance(message, Restore) and not navigator.first_screen:
        navigator.first_screen = Workshop(navigator, message.bookmark).reopened
