from twelve_chips.ui.actions import Action, Command


class Copy(Action[str]): ...


class Download(Action[str]): ...


class Send(Command):
    """Through the system's share sheet."""

    is_once_only = True


class PickOffer(Action[str]): ...


class ShowMore(Command): ...


class SavePicture(Command): ...


class OpenTab(Command):
    is_once_only = True
