"""A match on this device. It holds all the hands: it deals, keeps the record, and has it saved."""

from collections.abc import Callable

from twelve_chips.bots.levels import LEVELS_WITH_DATA
from twelve_chips.engine.deal import Hands
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.engine.tricks import choices
from twelve_chips.engine.view import Phase, View
from twelve_chips.i18n import phrase
from twelve_chips.match.cover import Cover
from twelve_chips.match.narration import names_of
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.match.pace import Pace
from twelve_chips.match.scene import Name
from twelve_chips.match.seats import SeatConfig, usual_seat
from twelve_chips.match.source import MatchSource
from twelve_chips.match.table import Move, PublicState, Seat
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save


class LocalSource(MatchSource):
    def __init__(
        self,
        context: Context,
        save: Save,
        keep: Callable[[Save], Save] | None = None,
        make_seat: Callable[[SeatConfig], Seat] = usual_seat,
    ) -> None:
        """With no `keep`, this is one round played aside, and never saved."""
        super().__init__()
        self.save = save
        self.is_aside = keep is None
        self.bot_data = BotData(context, save.match.rules)
        self._context, self._keep, self._make_seat = context, keep, make_seat

    @property
    def setup(self) -> Record:
        return self.save.match.setup

    @property
    def record(self) -> Record:
        return self.save.match.record

    @property
    def people(self) -> list[int]:
        return self.setup.people

    @property
    def names(self) -> list[Name]:
        return names_of(self.setup.seats)

    @property
    def round_number(self) -> int:
        return self.save.match.round_number

    @property
    def winners(self) -> list[int]:
        return [] if self.is_aside else self.save.match.winners

    def public_state(self) -> PublicState:
        match = self.save.match
        this_round = match.round_winners[match.round_number - 1 :]
        tokens = tuple(
            count - any(seat in won for won in this_round)
            for seat, count in enumerate(match.tokens)
        )
        return PublicState(match.rules, match.view(0).first_leader, tokens, match.moves)

    def seats(self, pace: Pace, cover: Cover) -> list[Seat]:
        seats = self.setup.seats
        seed = self.save.bot_seed + self.round_number * len(seats)
        return [
            self._make_seat(SeatConfig(participant, hand, seed + seat, pace, cover, self.bot_data))
            for seat, (participant, hand) in enumerate(zip(seats, self.hands(), strict=True))
        ]

    def hands(self) -> Hands:
        return self.record.rounds[-1].deal.hands

    def add_move(self, move: Move) -> bool:
        self.save.match.apply(move.chip)
        return self._commit()

    def next_round(self) -> bool:
        self.save.match.next_round()
        return self._commit()

    def prepare_turn(self) -> None:
        if self._needs_data:
            self.bot_data.fetch()

    @property
    def _needs_data(self) -> bool:
        return any(seat.player in LEVELS_WITH_DATA for seat in self.setup.seats)

    @property
    def lacks_data(self) -> bool:
        return self.bot_data.is_lacking and self._needs_data

    def step_to_take_back(self, view: View) -> int | None:
        """The latest choice of a lone person, until the round's chips are on show."""
        if len(self.people) != 1 or view.phase == Phase.OVER:
            return None
        first = 0
        if self.save.given:
            first = self.save.given - sum(len(each.moves) for each in self.record.rounds[:-1])
        return max((step for step in choices(view) if step >= first), default=None)

    def take_back(self, view: View) -> None:
        if (step := self.step_to_take_back(view)) is None:
            return
        record = self.record.until(self.round_number - 1, step)._replace(assisted=True)
        self.save = self.save._replace(match=Match.from_record(record, self.save.match.seed))
        if self._commit():
            self.on_change("new-position")
            self._context.announce(phrase("did.take-back"))

    def mark_assisted(self) -> None:
        self.save.match.setup = self.setup._replace(assisted=True)
        self._commit()

    def lower_level(self) -> None:
        seats = (STAND_IN if s.player in LEVELS_WITH_DATA else s for s in self.setup.seats)
        # With other bots it is no longer the deal that everyone else plays.
        self.save.match.setup = self.setup._replace(seats=tuple(seats), daily="")
        if self._commit():
            self.on_change("new-position")

    def adopt(self, save: Save) -> bool:
        """Goes on from what is stored. False if another tab had got further."""
        is_ours, self.save = save.match is self.save.match, save
        if not is_ours:
            self.on_change("other-tab")
        return is_ours

    def _commit(self) -> bool:
        return self._keep is None or self.adopt(self._keep(self.save))
