"""Runs a match, local or with friends: a table for each round, between its source and the page."""

from typing import Generic, TypeVar

from twelve_chips.engine.record import Record
from twelve_chips.engine.view import View
from twelve_chips.match import announcements, narration
from twelve_chips.match.cover import Cover
from twelve_chips.match.pace import Pace
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.match.seats import PersonSeat
from twelve_chips.match.source import Change, MatchSource
from twelve_chips.match.table import Move, Table
from twelve_chips.services.context import Context

Source_co = TypeVar("Source_co", bound=MatchSource, covariant=True)
# A tab that follows another leaves the bots' moves to it for this many milliseconds.
_FOLLOWER_LAG = 2000


class MatchController(Generic[Source_co]):
    def __init__(self, context: Context, source: Source_co) -> None:
        self.source = source
        self.pace = Pace(context)
        self.position = 0
        """Grows whenever the chips change, so that what was said of them can be dropped."""
        self._context = context
        self._is_running = False
        source.on_change = self._source_changed
        self._build_table()

    @property
    def setup(self) -> Record:
        return self.source.setup

    @property
    def phase(self) -> PagePhase:
        if self.pace.has_landed and self._table.result:
            return PagePhase.MATCH_OVER if self.source.winners else PagePhase.ROUND_OVER
        if not self.pace.has_landed or self._table.is_over:
            return PagePhase.WAIT
        seat = self._table.to_move
        public, person = self._table.view(seat), self._people.get(seat)
        if person is None or person.is_forced(public):
            return PagePhase.WAIT
        return PagePhase(public.phase) if self._cover.holder == seat else PagePhase.HANDOVER

    @property
    def view(self) -> View:
        """Of the seat at the bottom of the page; without its chips while they are covered."""
        holder = self._cover.holder
        if self.phase == PagePhase.HANDOVER:
            return self._table.view(self._table.to_move)
        if holder is None:
            return self._table.view(next(iter(self._people), 0))
        return self._people[holder].view(self._table.view(holder))

    def scene(self) -> Scene:
        phase, view, mover = self.phase, self.view, self._seats[self._table.to_move]
        has_landed, names = self.pace.has_landed, self.source.names
        is_made_for_another = (
            isinstance(mover, PersonSeat)
            and not self._table.is_over
            and view.to_move != self._cover.holder
            and mover.is_forced(self._table.view(view.to_move))
        )
        prompt = narration.prompt(phase, view, names, has_landed=has_landed)
        if is_made_for_another and has_landed:
            prompt = narration.made_for_another(view, names)
        return Scene(
            phase=phase,
            view=view,
            seats=self.setup.seats,
            names=names,
            open_hands={view.seat: view.hand} if view.dealt else {},
            prompt=prompt,
            news=narration.trick_news(view, names),
            is_made_for_another=is_made_for_another,
            is_thinking=has_landed and mover.is_thinking,
            result=self._table.result,
            winners=tuple(self.source.winners) if phase == PagePhase.MATCH_OVER else (),
        )

    def resume(self) -> None:
        if not self._is_running:
            self._is_running = True
            self._begin_turn()

    def pause(self) -> None:
        self._is_running = False
        self.pace.stop()
        self._table.withdraw()

    def choose(self, chip: int) -> bool:
        """The move of the person whose chips are face up."""
        if not self.phase.asks_for_a_chip or chip not in self.view.legal_moves():
            return False
        self._context.announcements.clear()
        return self._people[self._table.to_move].choose(chip)

    def go_on(self) -> None:
        if self.phase == PagePhase.HANDOVER:
            self._cover.lift(self._table.to_move)
            self._begin_turn()
        elif self.phase == PagePhase.ROUND_OVER and self.source.next_round():
            self._source_changed("new-position")
            self.announce_deal()

    def announce_deal(self) -> None:
        leader = self.source.names[self._table.view(0).first_leader]
        announcements.announce_new_deal(self._context, self.source.round_number, leader)

    def _source_changed(self, change: Change) -> None:
        if change != "news":
            self._table.withdraw()
            self._build_table()
            self._begin_turn(lag=_FOLLOWER_LAG if change == "other-tab" else 0)
        elif self._is_running:
            self._reveal()

    def _build_table(self) -> None:
        source = self.source
        self.position += 1
        self._cover = Cover(source.people)
        self._seats = source.seats(self.pace, self._cover)
        self._people = {
            index: seat for index, seat in enumerate(self._seats) if isinstance(seat, PersonSeat)
        }
        self._table = Table(source.public_state(), self._seats, self._moved)
        self._has_reported_end = bool(source.winners)
        if self._table.is_over and (hands := source.hands()):
            self._table.reveal(hands)

    def _moved(self, move: Move) -> None:
        if self.source.add_move(move):
            self.position += 1
            announcements.announce_move(self._context, self._table.view(0), self.source.names)
            self._report_end()
            self._begin_turn(flies=True)

    def _begin_turn(self, *, flies: bool = False, lag: int = 0) -> None:
        self._context.changed()
        if self._is_running:
            self.pace.begin_turn(self._table.view(0), self._reveal, flies=flies, lag=lag)
            self._table.ask()
            self.source.prepare_turn()
        else:
            self.pace.has_landed = not flies

    def _reveal(self) -> None:
        table, source = self._table, self.source
        is_due = self.pace.has_landed and table.is_over and not table.result
        if is_due and (hands := source.hands()):
            result = table.reveal(hands)
            announcements.announce_result(self._context, self.scene(), result, source.people)
            self._report_end()

    def _report_end(self) -> None:
        """As soon as it is known, which with friends may be only at the reveal."""
        if self.source.winners and not self._has_reported_end:
            self._has_reported_end = True
            announcements.report_to_host(self._context, self.source.record)
