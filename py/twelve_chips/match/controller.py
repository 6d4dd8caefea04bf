"""A match as it is sat through: a table for each round, between the dealer and the page."""

from collections.abc import Callable

from twelve_chips.bots.levels import LEVELS_WITH_DATA
from twelve_chips.engine.record import Record
from twelve_chips.engine.tricks import choices
from twelve_chips.engine.view import View
from twelve_chips.i18n import phrase
from twelve_chips.match import announcements, narration
from twelve_chips.match.cover import Cover
from twelve_chips.match.local import LocalSource
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.match.pace import Pace
from twelve_chips.match.scene import Name, PagePhase, Scene
from twelve_chips.match.seats import BotSeat, PersonSeat, SeatContext, usual_seat
from twelve_chips.match.table import Move, Seat, Table
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save

# A tab that follows another leaves the bots' moves to it for this many milliseconds.
_FOLLOWER_LAG = 2000


class MatchController:
    def __init__(
        self,
        context: Context,
        source: LocalSource,
        cast: Callable[[SeatContext], Seat] = usual_seat,
    ) -> None:
        self.source = source
        self.pace = Pace(context)
        self.bot_data = BotData(context, source.setup.rules)
        self.position = 0
        """Grows whenever the chips change, so that what was said of them can be dropped."""
        self._context = context
        self._cast = cast
        self._is_running = False
        self._lay_table()

    @property
    def setup(self) -> Record:
        return self.source.setup

    @property
    def names(self) -> list[Name]:
        return narration.names_of(self.setup.seats)

    @property
    def phase(self) -> PagePhase:
        if not self.pace.has_landed:
            return PagePhase.WAIT
        if self._table.is_over:
            return PagePhase.MATCH_OVER if self.source.winners else PagePhase.ROUND_OVER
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

    @property
    def lacks_data(self) -> bool:
        return self.bot_data.is_lacking and self._needs_data

    @property
    def _needs_data(self) -> bool:
        return any(seat.player in LEVELS_WITH_DATA for seat in self.setup.seats)

    @property
    def take_back_step(self) -> int | None:
        """The latest choice of a lone person, until the round's chips are on show."""
        if len(self._people) != 1 or self._table.is_over:
            return None
        first = self.source.first_own_step
        return max((step for step in choices(self.view) if step >= first), default=None)

    def scene(self) -> Scene:
        phase, view, mover = self.phase, self.view, self._seats[self._table.to_move]
        has_landed = self.pace.has_landed
        is_made_for_another = (
            isinstance(mover, PersonSeat)
            and not self._table.is_over
            and view.to_move != self._cover.holder
            and mover.is_forced(self._table.view(view.to_move))
        )
        prompt = narration.prompt(phase, view, self.names, has_landed=has_landed)
        if is_made_for_another and has_landed:
            prompt = narration.made_for_another(view, self.names)
        return Scene(
            phase=phase,
            view=view,
            seats=self.setup.seats,
            names=self.names,
            open_hands={view.seat: view.hand} if view.dealt else {},
            prompt=prompt,
            news=narration.trick_news(view, self.names),
            is_made_for_another=is_made_for_another,
            is_thinking=has_landed and isinstance(mover, BotSeat) and mover.is_thinking,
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
        if not self.phase.asks_for_a_chip:
            return False
        if chip in self.view.legal_moves():
            self._context.announcements.clear()
        return self._people[self._table.to_move].choose(chip)

    def go_on(self) -> None:
        if self.phase == PagePhase.HANDOVER:
            self._cover.lift(self._table.to_move)
            self._begin_turn()
        elif self.phase == PagePhase.ROUND_OVER and self._changed(self.source.next_round()):
            self.announce_deal()

    def announce_deal(self) -> None:
        leader = self.names[self._table.view(0).first_leader]
        announcements.tell_deal(self._context, self.source.round_number, leader)

    def take_back(self) -> None:
        step = self.take_back_step
        if step is not None and self._changed(self.source.rewind(step)):
            self._context.announce(phrase("did.take-back"))

    def mark_assisted(self) -> None:
        if not self.source.amend(self.setup._replace(assisted=True)):
            self._changed(is_ours=False)

    def lower_level(self) -> None:
        seats = (STAND_IN if s.player in LEVELS_WITH_DATA else s for s in self.setup.seats)
        # With other bots it is no longer the deal that everyone else plays.
        self._changed(self.source.amend(self.setup._replace(seats=tuple(seats), daily="")))

    def adopt(self, save: Save) -> None:
        """Goes on from where another tab is."""
        if save.match is not self.source.save.match:
            self.source.save = save
            self._changed(is_ours=False)

    def _changed(self, is_ours: bool) -> bool:
        """The dealer's match changed by other means than a move at this table."""
        self._table.withdraw()
        self._lay_table()
        self._begin_turn(lag=0 if is_ours else _FOLLOWER_LAG)
        return is_ours

    def _lay_table(self) -> None:
        source = self.source
        self.position += 1
        self._cover = cover = Cover(self.setup.people)
        self._seats = [
            self._cast(
                SeatContext(
                    participant, hand, source.bot_seed(seat), self.pace, cover, self.bot_data
                )
            )
            for seat, (participant, hand) in enumerate(
                zip(self.setup.seats, source.hands(), strict=True)
            )
        ]
        self._people = {
            index: seat for index, seat in enumerate(self._seats) if isinstance(seat, PersonSeat)
        }
        self._table = Table(source.public_state(), self._seats, self._moved)
        if self._table.is_over:
            self._table.reveal(source.hands())

    def _moved(self, move: Move) -> None:
        if not self.source.hear(move.chip):
            self._changed(is_ours=False)
            return
        self.position += 1
        announcements.tell_move(self._context, self._table.view(0), self.names)
        if self.source.winners:
            announcements.tell_host(self._context, self.source.save.match)
        self._begin_turn(flies=True)

    def _begin_turn(self, *, flies: bool = False, lag: int = 0) -> None:
        self._context.changed()
        if self._is_running:
            self.pace.begin_turn(self._table.view(0), self._landed, flies=flies, lag=lag)
            self._table.ask()
            if self._needs_data:
                self.bot_data.fetch()
        else:
            self.pace.has_landed = not flies

    def _landed(self) -> None:
        if self._table.is_over and self._table.result is None:
            result = self._table.reveal(self.source.hands())
            announcements.tell_result(self._context, self.scene(), result, self.setup.people)
