from collections.abc import Callable
from typing import TypeVar

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import fresh_seed
from twelve_chips.engine.record import RoundRecord
from twelve_chips.engine.rules import CHIPS_PER_SEAT, Rules
from twelve_chips.features.authoring.deal import actions
from twelve_chips.features.authoring.deal.history_search import fill_hands, find_history
from twelve_chips.features.authoring.deal.render import Placing, deal_page
from twelve_chips.features.authoring.drafts import edits
from twelve_chips.features.authoring.drafts.draft import blank
from twelve_chips.features.authoring.drafts.layout import Layout, Spot
from twelve_chips.features.authoring.drafts.open_draft import OpenDraft
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.narration import names_of
from twelve_chips.screens.lineup.actions import SetPlayers
from twelve_chips.services.context import Context
from twelve_chips.services.tasks import Tasks
from twelve_chips.ui.actions import AnyAction, Chip, Continue
from twelve_chips.ui.nodes import Node
from twelve_chips.work import Work

T = TypeVar("T")


def _as_a_deal(layout: Layout) -> Layout:
    """What does not fit a deal goes back in the box."""
    deal = Layout(((),) * len(layout.hands), layout.to_move)
    for seat in range(len(layout.hands)):
        for chip in layout.owned(seat):
            if deal.has_room(spot := Spot("hand", seat), chip):
                deal = deal.given(spot, chip)
    return deal


class Dealer:
    """The editor's page while chips are being placed."""

    def __init__(self, context: Context, opened: OpenDraft) -> None:
        self._context, self._opened, self._tasks = context, opened, Tasks(context)
        self._picked = Spot()
        self._fault: tuple[Layout, Phrase] | None = None
        self._is_working = False

    def pause(self) -> None:
        self._tasks.cancel()
        self._is_working = False

    def _spot(self, layout: Layout) -> Spot:
        """The one picked, until it is full."""
        zone, seat = self._picked
        picked = (
            self._picked
            if seat < len(layout.hands) and (layout.banks or zone == "hand")
            else Spot()
        )
        if picked.zone == "centre":
            return picked
        seats = ((picked.seat + turn) % len(layout.hands) for turn in range(len(layout.hands)))
        seat = next(
            (each for each in seats if len(layout.owned(each)) < CHIPS_PER_SEAT), picked.seat
        )
        return picked if seat == picked.seat else Spot("hand", seat)

    def _place(self, layout: Layout) -> None:
        self._opened.change(self._opened.draft._replace(dealing=layout))

    def _run(self, work: Work[T], done: Callable[[T], None]) -> None:
        draft, self._is_working = self._opened.draft, True

        def finish(outcome: T) -> None:
            self._is_working = False
            if self._opened.draft == draft:
                done(outcome)

        self._tasks.run(work, finish)

    def _found(self, layout: Layout, found: RoundRecord | Phrase) -> None:
        if isinstance(found, Phrase):
            self._fault = layout, found
            return
        self._opened.change(edits.dealt(self._opened.draft, found))
        if found.moves:
            self._context.notify("news", phrase("editor.made-up"))

    def act(self, action: AnyAction, layout: Layout) -> bool:
        self.pause()
        draft, picked = self._opened.draft, self._spot(layout)
        rules, names = draft.record.rules, names_of(draft.record.seats, own=False)
        match action:
            case SetPlayers(value=rules.players):
                pass
            case SetPlayers(value=players):
                record = blank(Rules(players, rules.scoring), draft.record.seats).record
                empty = Layout(((),) * players, banks=((),) * players * bool(layout.banks))
                self._opened.change(draft._replace(record=record, dealing=empty))
                self._picked = Spot()
            case actions.SetStage(value="deal"):
                self._place(_as_a_deal(layout))
            case actions.SetStage():
                self._place(layout._replace(banks=layout.banks or ((),) * rules.players))
            case Chip(value=chip) if chip in layout.in_the_box(rules):
                if spot := layout.spot_for(chip, picked):
                    self._place(layout.given(spot, chip))
            case actions.GiveBack(value=(zone, seat, chip)):
                self._picked = Spot(zone, seat)
                self._place(layout.given_back(self._picked, chip))
            case actions.PickSpot():
                self._picked = action.value
            case actions.PickLeader() if not draft.record.rounds:
                self._place(layout._replace(to_move=action.value))
            case actions.DealTheRest():
                self._run(
                    fill_hands(layout, rules, Chance("editor", fresh_seed()), names), self._place
                )
            case Continue() if layout.banks:
                self._run(find_history(layout, names), lambda found: self._found(layout, found))
            case Continue() if layout.is_whole:
                self._found(layout, RoundRecord(Deal(layout.hands, layout.to_move)))
                self._picked = Spot()
            case _:
                return False
        return True

    def draw(self, layout: Layout, words: Words) -> Node:
        opened = self._opened
        placing = Placing(
            record=opened.draft.record,
            layout=layout,
            picked=self._spot(layout),
            fault=self._fault[1] if self._fault and self._fault[0] == layout else None,
            is_working=self._is_working,
            can_undo=opened.can_undo,
            edition=opened.edition,
        )
        return deal_page(placing, words)
