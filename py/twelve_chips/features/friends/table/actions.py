from typing import Literal

from twelve_chips.ui.actions import Action, Command


class CopyInvitation(Command): ...


class ShareInvitation(Command): ...


class React(Action[str]): ...


class ShowPlayers(Command):
    is_once_only = True


class ShowSeatLink(Command):
    is_once_only = True


class TakeSeat(Command):
    is_once_only = True


class SetNotifying(Command): ...


class GiveToBot(Action[int]):
    is_once_only = True


class AskToLeave(Command):
    is_once_only = True


class Leave(Action[Literal["bots", "home"]]):
    """To finish the match against bots, or for the first screen."""

    is_once_only = True


class RetryRelays(Command):
    is_once_only = True


class PassAndPlay(Command):
    is_once_only = True
