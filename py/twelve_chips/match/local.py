"""Holds the match with all its hands: deals, keeps the record, and has it saved."""

from collections.abc import Callable

from twelve_chips.engine.deal import Hands
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.match.table import PublicState
from twelve_chips.storage.save_format import Save


class LocalSource:
    """Each change returns False if another tab had got further, and its match was taken up."""

    def __init__(self, save: Save, keep: Callable[[Save], Save] | None = None) -> None:
        """With no `keep`, this is one round played aside, and never saved."""
        self.save = save
        self.is_aside = keep is None
        self._keep = keep

    @property
    def setup(self) -> Record:
        return self.save.match.setup

    @property
    def round_number(self) -> int:
        return self.save.match.round_number

    @property
    def winners(self) -> list[int]:
        return [] if self.is_aside else self.save.match.winners

    @property
    def first_own_step(self) -> int:
        """The index in this round before which no move can be taken back."""
        if not self.save.given:
            return 0
        earlier = sum(len(each.moves) for each in self.save.match.record.rounds[:-1])
        return max(0, self.save.given - earlier)

    def public_state(self) -> PublicState:
        match = self.save.match
        this_round = match.round_winners[match.round_number - 1 :]
        tokens = tuple(
            count - any(seat in won for won in this_round)
            for seat, count in enumerate(match.tokens)
        )
        return PublicState(match.rules, match.view(0).first_leader, tokens, match.moves)

    def hands(self) -> Hands:
        """As dealt: for each seat its own, and for the table at the reveal."""
        return self.save.match.record.rounds[-1].deal.hands

    def bot_seed(self, seat: int) -> int:
        return self.save.bot_seed + self.round_number * len(self.setup.seats) + seat

    def hear(self, chip: int) -> bool:
        self.save.match.apply(chip)
        return self._commit()

    def next_round(self) -> bool:
        self.save.match.next_round()
        return self._commit()

    def amend(self, setup: Record) -> bool:
        self.save.match.setup = setup
        return self._commit()

    def rewind(self, step: int) -> bool:
        match = self.save.match
        record = match.record.until(match.round_number - 1, step)._replace(assisted=True)
        self.save = self.save._replace(match=Match.from_record(record, match.seed))
        return self._commit()

    def _commit(self) -> bool:
        ours = self.save.match
        if self._keep:
            self.save = self._keep(self.save)
        return self.save.match is ours
