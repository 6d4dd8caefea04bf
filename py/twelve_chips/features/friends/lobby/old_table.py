"""A table that was stored under protocol 1: its score, and the ways on from it."""

from twelve_chips.engine.match import Match
from twelve_chips.features.friends.carrying_on import against_bots, as_host, finished_rounds
from twelve_chips.features.friends.last_table import mark_last_table
from twelve_chips.features.friends.lobby import render
from twelve_chips.features.friends.lobby.actions import InviteAgain, ShowRelays
from twelve_chips.features.friends.lobby.closing import close
from twelve_chips.features.friends.lobby.relays_dialog import RelayChoice, RelaysDialog
from twelve_chips.features.friends.open_tables import open_tables
from twelve_chips.features.friends.protocol.migration import OldTable
from twelve_chips.features.friends.table.actions import Leave
from twelve_chips.features.friends.table.screen import host_table
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import ReviewRecord
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, Close, Open
from twelve_chips.ui.drawing import RenderedPage


class OldTablePage(Page):
    kind = "lobby"

    def __init__(self, navigator: Navigator, old: OldTable) -> None:
        self._navigator, self._old = navigator, old
        self._relays = RelayChoice(navigator)

    def act(self, action: AnyAction) -> bool:
        navigator, old = self._navigator, self._old
        match action:
            case Leave():
                self._finish_with_bots()
            case InviteAgain() if not self._relays.problem:
                played = old.record._replace(rounds=()) if old.is_over else old.record
                opening = as_host(played, old.own_seat, self._relays.chosen)
                host_table(navigator, opening._replace(replaces=old.invitation.topic))
            case Open(value="review"):
                navigator.send(ReviewRecord(old.record, is_own=True, seat=old.own_seat))
            case ShowRelays():
                navigator.show(RelaysDialog(self._relays))
            case Close():
                close(self, navigator)
            case _:
                return False
        return True

    def pause(self) -> None:
        if self.is_done and self is self._navigator.root:
            mark_last_table(self._navigator.context, "")

    def _finish_with_bots(self) -> None:
        navigator, old, context = self._navigator, self._old, self._navigator.context
        save = against_bots(old.record, old.own_seat, old.started, is_dealt_again=old.is_cut_short)
        navigator.leave_for(lambda: navigator.slots.begin(save))
        if not context.store.has_unsaved:
            open_tables(context).saved.drop(old.invitation.topic)

    def draw(self, words: Words) -> RenderedPage:
        record = self._old.record
        tokens = Match.from_record(record).tokens if finished_rounds(record) else record.head_start
        content = render.old_table(
            record,
            list(tokens),
            self._relays.problem,
            words,
            is_over=self._old.is_over,
            can_invite=bool(self._navigator.context.platform.relays),
        )
        return RenderedPage(PagePhase.LOBBY, words("lobby.title"), content, Close())
