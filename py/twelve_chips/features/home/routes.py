from twelve_chips.screens.navigator import Navigator


def handle(message: object, navigator: Navigator) -> None:
    navigator.leave_for(navigator.slots.close)
