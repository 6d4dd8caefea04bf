from twelve_chips.ui.actions import Action, Command


class Run(Command):
    is_once_only = True


class Stop(Command):
    is_once_only = True


class PickLevel(Action[str]): ...


class PlayAgainst(Command):
    is_once_only = True


class OpenBot(Action[str]):
    """By its key on the shelf."""


class RenameBot(Action[str]): ...


class NewBot(Command):
    is_once_only = True


class SaveBot(Command): ...


class ShareBot(Command): ...


class CopyBotLink(Command): ...


class DeleteBot(Command):
    is_once_only = True


class ShowStep(Action[int]): ...


class TryStep(Command): ...


class NextSample(Command): ...


class ReviewMove(Action[int]):
    """By its place among the costliest."""

    is_once_only = True


class PlayLeague(Command):
    is_once_only = True


class SetLeagueSeed(Action[str]): ...


class SetLeagueDeals(Action[int]): ...


class CloseLeague(Command): ...
