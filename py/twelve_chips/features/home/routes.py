from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import MatchEnded


def handle(message: object, navigator: Navigator) -> None:
    if not isinstance(message, MatchEnded):
        navigator.leave_for(navigator.slots.close)
    elif navigator.context.setting("tutorial") == "offer":
        navigator.context.choose("tutorial", "seen")
