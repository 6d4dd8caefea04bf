from twelve_chips.i18n import Words
from twelve_chips.play.scene import PagePhase
from twelve_chips.screens.home import tree
from twelve_chips.screens.screen import Page
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import AnyAction, Continue, ScreenKind
from twelve_chips.ui.drawing import Drawing


def start_anew(visit: Visit) -> None:
    """Asks first, if a match is unfinished."""
    latest = visit.matches.latest()
    if latest and not latest[1].match.heading.daily:
        from twelve_chips.screens.confirm.screen import Confirmation

        visit.show(Confirmation(visit, *latest))
    else:
        visit.start_chosen_table()


class Home(Page):
    kind = ScreenKind.HOME

    def __init__(self, visit: Visit, *, is_ahead: bool = False) -> None:
        """`is_ahead`: as the next visit will begin, before it knows of the offline copy."""
        self._is_ahead = is_ahead
        self._visit = visit
        self._offer: tree.Offer | None = None

    def resume(self) -> None:
        latest = self._visit.matches.latest()
        self._offer = tree.Offer(latest[0], latest[1].match.round_number) if latest else None

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, Continue):
            start_anew(self._visit)
        return isinstance(action, Continue)

    def draw(self, words: Words) -> Drawing:
        is_new = self._visit.context.setting("tutorial") == "offer"
        content = tree.home(
            self._visit.lineup,
            self._offer,
            words,
            offers_tutorial=is_new,
            is_offline_ready=self._visit.context.platform.offline_ready and not self._is_ahead,
            can_invite=bool(self._visit.context.platform.relays),
        )
        return Drawing(PagePhase.SETUP, words("title"), content)
