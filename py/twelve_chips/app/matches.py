"""Which match is on the table: starting one, resuming one, and keeping it saved."""

from collections.abc import Iterator
from itertools import takewhile

from twelve_chips.app.context import Context
from twelve_chips.app.formats.address import Address, parameters, query_of
from twelve_chips.app.formats.settings import Lineup
from twelve_chips.app.game import Game, daily_game, new_game, practice_game
from twelve_chips.app.saves import Saves
from twelve_chips.app.store import fingerprint
from twelve_chips.app.table import Table
from twelve_chips.engine.match import fresh_seed
from twelve_chips.engine.record import Record


class Matches:
    def __init__(self, context: Context) -> None:
        self.saves = Saves(context)
        self.table: Table | None = None
        self.slot = ""
        self._context = context
        self._address = ""
        """What of the address picks a match; a reload shows the one last open at it."""
        self._refused: list[str] = []

    def arrive(self, address: Address, position: Record | None) -> None:
        self._refused = [str(problem.args["name"]) for problem in address.problems]
        if self._refused and not position:
            return
        if position:
            self._address = f"#{fingerprint(repr(position))}"
        elif address.lineup:
            table = query_of(parameters(address.lineup, address.seed))
            self._address = table if address.starts else f"set-up {table}"
        slots = self.saves.last_open(self._address)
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
            if game := self.saves.load(slot):
                if self._context.platform.is_reload or not (game.winners or game.practice):
                    self._seat(slot, game)
                else:
                    self._retire(slot, game)
                break
        return self.table is not None

    def forget_address(self) -> None:
        """The player has moved on from what the address asked for. An embed's address stays."""
        if not self._context.platform.embedded:
            self._address = ""
            names = ["players", "scoring", "bots", "seed", "#", *self._refused]
            self._context.platform.remove_parameters(names)

    def latest(self) -> tuple[str, Game] | None:
        """The unfinished match that the set-up screen offers to go on with."""
        if self.table and not self.table.game.winners and not self.table.game.practice:
            return self.slot, self.table.game
        return next(self.unfinished(), None)

    def unfinished(self) -> Iterator[tuple[str, Game]]:
        """The latest begun first. Clears away what earlier days left, which would slow this."""
        for slot, game in self.saves.all():
            if not game.winners and not game.practice:
                yield slot, game
            elif slot != self.slot and not game.started.startswith(self._today):
                self._retire(slot, game)

    def resume(self, slot: str) -> None:
        if slot != self.slot and (game := self.saves.load(slot)):
            self._seat(slot, game)

    def start(self, lineup: Lineup, seed: int | None = None) -> None:
        self._seat_new(new_game(lineup, self._context.platform.now(), seed)).announce_deal()

    def play_on(self, position: Record) -> None:
        self._seat_new(practice_game(position, self._context.platform.now()))

    def start_daily(self) -> None:
        todays = self.saves.all(self._today)
        if slot := next((slot for slot, game in todays if game.record.daily == self._today), ""):
            self.resume(slot)
        else:
            self._seat_new(daily_game(self._context.platform.now())).announce_deal()

    @property
    def _today(self) -> str:
        return self._context.platform.now()[:10]

    def _seat_new(self, game: Game) -> Table:
        slot = f"{game.started} {fresh_seed() % 10**8}"
        return self._seat(slot, self.saves.save(slot, game))

    def _seat(self, slot: str, game: Game) -> Table:
        self._leave()
        self.slot = slot
        self.table = Table(self._context, game, self._keep)
        self.saves.mark_open(self._address, slot)
        return self.table

    def _leave(self) -> None:
        if self.table:
            self.table.pause()
            self._retire(self.slot, self.table.game)
        self.table, self.slot = None, ""

    def _retire(self, slot: str, game: Game) -> None:
        """Frees the slot of a match that is safe in the history. Today's deal stays on show."""
        is_done_with = game.practice or (game.winners and self._file(game))
        if is_done_with and game.record.daily != self._today:
            self.saves.drop(slot)

    def close(self) -> None:
        self._leave()
        self.saves.mark_open(self._address, "")

    def _keep(self, game: Game) -> Game:
        kept = self.saves.save(self.slot, game)
        if kept.winners:
            self._file(kept)
        return kept

    def _file(self, game: Game) -> bool:
        from twelve_chips.app.formats.backup import entry_of
        from twelve_chips.app.history import History

        return game.practice or History(self._context.store).add(entry_of(game, game.started))

    def catch_up(self) -> None:
        if self.table:
            self.table.adopt(self.saves.catch_up(self.slot, self.table.game))
