from twelve_chips.ui.actions import Action, Command


class NewDraft(Command):
    is_once_only = True


class EditDraft(Action[str]):
    """By its key, as are the two below."""

    is_once_only = True


class DeleteDraft(Action[str]):
    is_once_only = True


class BringBack(Action[str]):
    is_once_only = True
