"""A match in progress, as it is stored after each move."""

from typing import Any, NamedTuple

from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.records.handovers import handover_fields, with_handovers
from twelve_chips.records.lineup import Lineup, lineup_fields, read_lineup
from twelve_chips.records.validation import (
    InputError,
    compact_json,
    is_date,
    is_timestamp,
    versioned_json,
)

PLAIN_VERSION, QUICK_VERSION = 1, 2


class Save(NamedTuple):
    match: Match
    bot_seed: int
    """Never made from the match's seed, so that a bot is given nothing that leads to the deal."""
    started: str
    given: int | None = None
    """For a match begun at a position, how many moves led to it."""
    revision: int = 0
    """Grows with each write: of two tabs, the higher one is ahead."""

    @property
    def is_practice(self) -> bool:
        """Begun at a position, so kept out of the history."""
        return self.given is not None

    @property
    def opening(self) -> tuple[RoundRecord, ...]:
        """The rounds as they stood at the position that it began at."""
        record, left = self.match.record, self.given or 0
        for index, each in enumerate(record.rounds):
            if left <= len(each.moves):
                return record.until(index, left).rounds
            left -= len(each.moves)
        return record.rounds

    @property
    def is_unfinished(self) -> bool:
        return not self.is_practice and not self.match.winners


def write_save(save: Save) -> str:
    record = save.match.record
    return compact_json(
        {
            "version": QUICK_VERSION if record.rules.quick else PLAIN_VERSION,
            "revision": save.revision,
            "started": save.started,
            "given": save.given,
            # As text, because other JSON readers round large numbers.
            "seed": str(save.match.seed),
            "bot_seed": str(save.bot_seed),
            **lineup_fields(Lineup.of(record)),
            **handover_fields(record),
            "head_start": record.head_start,
            "assisted": record.assisted,
            "daily": record.daily,
            "rounds": [
                {"hands": deal.hands, "leader": deal.leader, "moves": moves}
                for deal, moves in record.rounds
            ],
        }
    )


def _read_record(data: dict[str, Any]) -> Record:
    lineup = read_lineup(data)
    rounds = tuple(
        RoundRecord(checked_deal(lineup.rules, each["hands"], each["leader"]), tuple(each["moves"]))
        for each in data["rounds"]
    )
    head_start, daily, goal = tuple(data["head_start"]), data["daily"], lineup.rules.tokens_to_win
    if (
        not rounds
        or len(head_start) != len(lineup.seats)
        or not all(type(count) is int and 0 <= count < goal for count in head_start)
        or (daily != "" and not is_date(daily))
    ):
        raise InputError("damaged")
    record = Record(lineup.rules, lineup.seats, head_start, rounds, bool(data["assisted"]), daily)
    return with_handovers(record, data.get("handovers"))


def read_save(text: str) -> Save:
    data = versioned_json(text, QUICK_VERSION)
    try:
        match = Match.from_record(_read_record(data), int(data["seed"]))
        given = None if data["given"] is None else int(data["given"])
        save = Save(match, int(data["bot_seed"]), data["started"], given, int(data["revision"]))
    except (KeyError, OverflowError, TypeError, ValueError):
        raise InputError("damaged") from None
    if not is_timestamp(save.started):
        raise InputError("damaged")
    return save
