"""Which match is on the table: starting one, resuming one, and keeping it saved."""

from collections.abc import Iterator
from itertools import islice, takewhile

from twelve_chips.engine.match import fresh_seed
from twelve_chips.engine.record import Record
from twelve_chips.formats.address import Address, parameters, query_of
from twelve_chips.formats.save import Save
from twelve_chips.formats.settings import Lineup
from twelve_chips.play.context import Context
from twelve_chips.play.dealer import Dealer
from twelve_chips.play.openings import daily_match, new_match, practice_match
from twelve_chips.play.sitting import Sitting
from twelve_chips.storage.saves import Saves
from twelve_chips.storage.store import fingerprint


def _name_of(position: Record) -> str:
    """Stored `open` slots are keyed by this very text, so it must never change."""
    rules = f"Rules(players={position.rules.players}, scoring={position.rules.scoring!r})"
    seats = ", ".join(
        f"Seat(player={seat.player!r}, name={seat.name!r})" for seat in position.seats
    )
    rounds = ", ".join(
        f"RoundRecord(deal=Deal(hands={deal.hands}, leader={deal.leader}), moves={moves})"
        for deal, moves in position.rounds
    )
    return (
        f"Record(rules={rules}, seats=({seats}), head_start={position.head_start}, "
        f"rounds=({rounds}{',' * (len(position.rounds) == 1)}), "
        f"assisted={position.assisted}, daily={position.daily!r})"
    )


class Matches:
    def __init__(self, context: Context) -> None:
        self._saves = Saves(context.platform, context.store)
        self.sitting: Sitting | None = None
        self.slot = ""
        self._context = context
        self._address = ""
        """What of the address picks a match; a reload shows the one last open at it."""
        self._refused: list[str] = []
        self._listed: list[tuple[str, Save]] | None = None
        """The latest unfinished match in storage, if any; None until it has been looked for."""

    def arrive(self, address: Address, position: Record | None) -> None:
        self._refused = [str(problem.args["name"]) for problem in address.problems]
        if self._refused and not position:
            return
        if position:
            self._address = f"#{fingerprint(_name_of(position))}"
        elif address.lineup:
            table = query_of(parameters(address.lineup, address.seed))
            self._address = table if address.starts else f"set-up {table}"
        slots = self._saves.last_open(self._address)
        if self._reopen(slots):
            return
        if position:
            self.play_on(position)
        elif address.starts and address.lineup:
            self.start(address.lineup, address.seed)
        elif not slots and not self._address and (latest := self.latest()):
            self.resume(latest[0])

    def _reopen(self, slots: list[str]) -> bool:
        """Only a reload goes back to a finished match, or to play that began at a position."""
        for slot in takewhile(bool, slots):
            if save := self._saves.load(slot):
                if self._context.platform.is_reload or save.is_unfinished:
                    self._seat(slot, save)
                else:
                    self._retire(slot, save)
                break
        return self.sitting is not None

    def forget_address(self) -> None:
        """The player has moved on from what the address asked for. An embed's address stays."""
        if not self._context.platform.embedded:
            self._address = ""
            names = ["players", "scoring", "bots", "seed", "#", *self._refused]
            self._context.platform.remove_parameters(names)

    def latest(self) -> tuple[str, Save] | None:
        """The unfinished match that the set-up screen offers to go on with."""
        if self.sitting and self.sitting.dealer.save.is_unfinished:
            return self.slot, self.sitting.dealer.save
        if self._listed is None:
            self._listed = list(islice(self.unfinished(), 1))
        return next(iter(self._listed), None)

    def unfinished(self) -> Iterator[tuple[str, Save]]:
        """The latest begun first. Clears away what earlier days left, which would slow this."""
        for slot, save in self._saves.all():
            if save.is_unfinished:
                yield slot, save
            elif slot != self.slot and not save.started.startswith(self._today):
                self._retire(slot, save)

    def resume(self, slot: str) -> None:
        if slot != self.slot and (save := self._saves.load(slot)):
            self._seat(slot, save)

    def start(self, lineup: Lineup, seed: int | None = None) -> None:
        self._seat_new(new_match(lineup, self._context.platform.now(), seed)).announce_deal()

    def play_on(self, position: Record) -> None:
        self._seat_new(practice_match(position, self._context.platform.now()))

    def start_daily(self) -> None:
        todays = self._saves.all(self._today)
        if slot := next(
            (slot for slot, save in todays if save.match.heading.daily == self._today), ""
        ):
            self.resume(slot)
        else:
            self._seat_new(daily_match(self._context.platform.now())).announce_deal()

    @property
    def _today(self) -> str:
        return self._context.platform.now()[:10]

    def _seat_new(self, save: Save) -> Sitting:
        slot = f"{save.started} {fresh_seed() % 10**8}"
        return self._seat(slot, self._saves.keep(slot, save))

    def _seat(self, slot: str, save: Save) -> Sitting:
        self._leave()
        self.slot = slot
        self.sitting = Sitting(self._context, Dealer(save, self._keep))
        self._saves.mark_open(self._address, slot)
        return self.sitting

    def _leave(self) -> None:
        if self.sitting:
            self.sitting.pause()
            self._retire(self.slot, self.sitting.dealer.save)
        self.sitting, self.slot, self._listed = None, "", None

    def _retire(self, slot: str, save: Save) -> None:
        """Frees the slot of a match that is safe in the history. Today's deal stays on show."""
        is_done_with = save.is_practice or (save.match.winners and self._file(save))
        if is_done_with and save.match.heading.daily != self._today:
            self._saves.drop(slot)

    def drop(self, slot: str) -> None:
        self._saves.drop(slot)
        self._listed = None

    def close(self) -> None:
        self._leave()
        self._saves.mark_open(self._address, "")

    def _keep(self, save: Save) -> Save:
        kept = self._saves.keep(self.slot, save)
        if kept.match.winners and not kept.is_practice:
            self._file(kept)
        return kept

    def _file(self, save: Save) -> bool:
        from twelve_chips.formats.backup import entry_of
        from twelve_chips.storage.history import History

        return History(self._context.store).add(entry_of(save.match, save.started))

    def daily_streak(self) -> int:
        from twelve_chips.storage.history import History

        return History(self._context.store).streak(self._today)

    def catch_up(self) -> None:
        """Another tab may have written."""
        self._listed = None
        self._context.changed()
        if self.sitting:
            self.sitting.adopt(self._saves.catch_up(self.slot, self.sitting.dealer.save))
