from twelve_chips.ui.actions import Action


class SetAutoplay(Action[bool]): ...
