"""Which match is on the table: starting one, resuming one, and keeping it saved."""

from collections.abc import Callable, Iterator
from itertools import islice, takewhile

from twelve_chips.engine.match import fresh_seed
from twelve_chips.engine.record import Record
from twelve_chips.i18n import phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.events import MatchBeginning, PositionAdvised, SavesChanged
from twelve_chips.match.local import LocalSource
from twelve_chips.match.new_match import new_match, practice_match
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.address import OF_A_MATCH, Address, parameters, query_of
from twelve_chips.records.history_file import entry_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.services.context import Context
from twelve_chips.storage.history import key_of
from twelve_chips.storage.save_format import Save
from twelve_chips.storage.saves import Saves
from twelve_chips.storage.store import fingerprint


def _name_of(position: Record) -> str:
    """Stored `open` slots are keyed by this very text, so it must never change."""
    quick = ", quick=True" * position.rules.quick
    rules = f"Rules(players={position.rules.players}, scoring={position.rules.scoring!r}{quick})"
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


class SaveSlots:
    def __init__(self, context: Context, publish: Callable[[object], None]) -> None:
        self._publish = publish
        self.saves = Saves(context.platform, context.store)
        self.controller: MatchController[LocalSource] | None = None
        self.slot = ""
        self.keeps_address = True
        """Until the player moves on from what the address asked for."""
        self._context = context
        self._garbled: tuple[str, ...] = ()
        self.address = ""
        """What of the address picks a match; a reload shows the one last open at it."""
        self._refused: list[str] = []
        self._listed: list[tuple[str, Save]] | None = None
        """The latest unfinished match in storage, if any; None until it has been looked for."""

    def arrive(self, address: Address, position: Record | None) -> None:
        self._refused = [str(problem.args["name"]) for problem in address.problems]
        self._garbled = address.garbled
        if self._refused and not position:
            return
        if position:
            self.address = f"#{fingerprint(_name_of(position))}"
        elif address.day or address.beat:
            self.address = f"dare {address.day} {fingerprint(address.beat)}"
        elif address.lineup:
            table = query_of(parameters(address.lineup, address.seed))
            self.address = table if address.starts else f"set-up {table}"
        slots = self.saves.last_open(self.address)
        if self._reopen(slots):
            return
        if position or address.day or address.beat:
            return  # Their features begin those.
        if address.starts and address.lineup:
            self.start(address.lineup, address.seed)
        elif not slots and not self.address and (latest := self.latest()):
            self.resume(latest[0])

    def _reopen(self, slots: list[str]) -> bool:
        """Only a reload goes back to a finished match.

        So it is for play that began at a position, except in a post, whose reload we cannot see.
        """
        platform = self._context.platform
        for slot in takewhile(bool, slots):
            if save := self.saves.load(slot):
                if platform.is_reload or save.is_unfinished:
                    self._seat(slot, save)
                elif platform.embedded and save.is_practice and not save.match.winners:
                    self._seat(slot, save)
                    if save.opening != save.match.record.rounds:
                        self._context.notify("begun-resumed", phrase("notice.resumed"))
                else:
                    self._free_slot(slot, save)
                break
        return self.controller is not None

    def forget_address(self) -> None:
        """The player has moved on from what the address asked for. An embed's address stays."""
        if not self._context.platform.embedded:
            self.address, self.keeps_address = "", False
            names = [*OF_A_MATCH, "#", *self._refused, *self._garbled]
            self._context.platform.remove_parameters(names)

    @property
    def is_last_open(self) -> bool:
        """No other tab has opened another match at this address since."""
        slots = self.saves.last_open(self.address)
        return set(slots) == {self.slot} if slots else self.latest() is None

    def latest(self) -> tuple[str, Save] | None:
        """The unfinished match that the set-up screen offers to go on with."""
        if self.controller and self.controller.source.save.is_unfinished:
            return self.slot, self.controller.source.save
        if self._listed is None:
            self._listed = list(islice(self.unfinished(), 1))
        return next(iter(self._listed), None)

    def unfinished(self) -> Iterator[tuple[str, Save]]:
        """The latest begun first. Clears away what earlier days left, which would slow this."""
        for slot, save in self.saves.all():
            if save.is_unfinished:
                yield slot, save
            elif slot != self.slot and not save.started.startswith(self._today):
                self._free_slot(slot, save)

    def resume(self, slot: str) -> None:
        if slot != self.slot and (save := self.saves.load(slot)):
            self._seat(slot, save)

    def start(self, lineup: Lineup, seed: int | None = None) -> None:
        self.begin(new_match(lineup, self._context.platform.now(), seed)).announce_deal()

    def play_on(self, position: Record) -> None:
        self.begin(practice_match(position, self._context.platform.now()))

    def restart(self) -> None:
        if self.controller and (save := self.controller.source.save).is_practice:
            self.play_on(save.match.record._replace(rounds=save.opening))

    @property
    def _today(self) -> str:
        return self._context.today

    def begin(self, save: Save) -> MatchController[LocalSource]:
        self._publish(MatchBeginning(save))
        # From the first screen or by an address, the one set aside is the one that was on offer.
        sets_aside = not self.controller and self.latest() is not None
        slot = f"{save.started} {fresh_seed() % 10**8}"
        return self._seat(slot, self.saves.keep(slot, save), sets_aside=sets_aside)

    def _seat(
        self, slot: str, save: Save, *, sets_aside: bool = False
    ) -> MatchController[LocalSource]:
        sets_aside |= self.controller is not None and self.controller.source.save.is_unfinished
        self._leave()
        if sets_aside:
            self._context.notify("begun-set-aside", phrase("notice.set-aside"))
        self.slot = slot
        self.controller = MatchController(
            self._context, LocalSource(self._context, save, self._keep)
        )
        self.saves.mark_open(self.address, slot)
        if save.match.winners and not save.is_practice:
            self._context.platform.later(0, lambda: self._finished(slot, save))
        self._publish(SavesChanged())
        return self.controller

    def _leave(self) -> None:
        if self.controller:
            self.controller.pause()
            self._free_slot(self.slot, self.controller.source.save)
        self.controller, self.slot, self._listed = None, "", None
        self.dismiss_notices()

    def _free_slot(self, slot: str, save: Save) -> None:
        """Frees the slot of a match once it is safe in the history. Today's deal stays on show."""
        if save.is_practice:
            self.saves.drop(slot)
        elif save.match.winners and save.match.setup.daily != self._today:
            self._file(slot, save, lambda: self.saves.close(slot))

    def drop(self, slot: str) -> None:
        """Deletes an unfinished match."""
        if slot == self.slot:
            self.forget_address()
            self.close()
        self.saves.close(slot)
        self._listed = None
        self._context.dismiss("begun-set-aside")

    def close(self) -> None:
        self._leave()
        self.saves.mark_open(self.address, "")

    def _keep(self, save: Save) -> Save:
        if self.saves.is_closed(self.slot):
            self._context.platform.later(0, self.catch_up)
            return save
        kept = self.saves.keep(self.slot, save)
        if kept.is_practice:
            # A hint is help, and so is the review that a round's end offers.
            if kept.match.setup.assisted or kept.match.round_winners:
                self._publish(PositionAdvised(kept.match.record))
        elif kept.match.winners:
            self._finished(self.slot, kept)
        return kept

    def _finished(self, slot: str, save: Save) -> None:
        self._file(slot, save, lambda: self.saves.drop_outdated(slot))

    def _file(self, slot: str, save: Save, safe: Callable[[], None] = lambda: None) -> None:

        if not self.saves.is_closed(slot):
            self._context.history.add(entry_of(save.match, save.started), safe)

    def file_finished(self) -> None:
        """Any whose page closed between the last move and the filing."""
        for slot, save in self.saves.all():
            if save.match.winners and not save.is_practice:
                self._file(slot, save)

    def forget_finished(self, key: str | None) -> None:
        """Closes the slot of the match with this key in the history, or of all finished ones.

        They would be filed again otherwise.
        """

        def is_obsolete(save: Save) -> bool:
            is_filed = bool(save.match.winners) and not save.is_practice
            return is_filed and key in (None, key_of(entry_of(save.match, save.started)))

        self.saves.close_everywhere(is_obsolete)
        if self.controller and is_obsolete(self.controller.source.save):
            self.forget_address()
            self.close()

    def catch_up(self) -> None:
        """Another tab may have written."""
        self._listed = None
        self._context.changed()
        is_closed = bool(self.controller) and self.saves.is_closed(self.slot)
        if is_closed:
            self.saves.drop(self.slot)
        self._context.store.retry()
        if not self.controller:
            return
        if not is_closed:
            self.controller.source.adopt(
                self.saves.catch_up(self.slot, self.controller.source.save)
            )
            self._publish(SavesChanged())
        elif self.controller.phase != PagePhase.MATCH_OVER:
            self.forget_address()
            self.close()
            self._context.notify("news", phrase("notice.closed-elsewhere"))

    def dismiss_notices(self) -> None:
        """Those shown as a match begins; they give their room back to the table."""
        for kind in [kind for kind in self._context.notices if kind.startswith("begun")]:
            self._context.dismiss(kind)
