from twelve_chips.ui.actions import Action


class SetPlayers(Action[int]): ...


class SetScoring(Action[str]): ...


class SetLength(Action[str]):
    """Either "full" or "quick"."""


class SetPlayer(Action[tuple[int, str]]):
    """A seat, and `PERSON` or a level."""


class SetName(Action[tuple[int, str]]): ...


class PickFace(Action[int]):
    """For this seat."""

    is_once_only = True


class SetRival(Action[tuple[str, int]]):
    """A level, and the face of one of its animals."""

    is_once_only = True


class SetFace(Action[int]):
    is_once_only = True
