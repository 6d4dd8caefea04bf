"""A match in progress, as it is stored after each move."""

from typing import Any

from twelve_chips.app.formats.checks import Refusal, compact_json, is_date, versioned_json
from twelve_chips.app.formats.settings import read_lineup
from twelve_chips.app.game import Game
from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.engine.rules import TOKENS_TO_WIN

VERSION = 1


def write_save(game: Game) -> str:
    record = game.record
    return compact_json(
        {
            "version": VERSION,
            "revision": game.revision,
            "started": game.started,
            "given": game.given,
            # As text, because other JSON readers round large numbers.
            "seed": str(game.seed),
            "bot_seed": str(game.bot_seed),
            "scoring": record.rules.scoring,
            "seats": record.seats,
            "head_start": record.head_start,
            "assisted": record.assisted,
            "daily": record.daily,
            "rounds": [
                {"hands": deal.hands, "leader": deal.leader, "moves": moves}
                for deal, moves in record.rounds
            ],
        }
    )


def is_timestamp(text: object) -> bool:
    shape = "".join("0" if sign in "0123456789" else sign for sign in str(text)[:20])
    return isinstance(text, str) and shape == "0000-00-00T00:00:00"


def _read_record(data: dict[str, Any]) -> Record:
    lineup = read_lineup(data)
    rounds = tuple(
        RoundRecord(checked_deal(lineup.rules, each["hands"], each["leader"]), tuple(each["moves"]))
        for each in data["rounds"]
    )
    head_start, daily = tuple(data["head_start"]), data["daily"]
    if (
        not rounds
        or len(head_start) != len(lineup.seats)
        or not all(type(count) is int and 0 <= count < TOKENS_TO_WIN for count in head_start)
        or (daily != "" and not is_date(daily))
    ):
        raise Refusal("damaged")
    return Record(lineup.rules, lineup.seats, head_start, rounds, bool(data["assisted"]), daily)


def read_save(text: str) -> Game:
    data = versioned_json(text, VERSION)
    try:
        seeds = int(data["seed"]), int(data["bot_seed"])
        given = None if data["given"] is None else int(data["given"])
        game = Game(_read_record(data), *seeds, data["started"], given)
        game.revision = int(data["revision"])
    except (KeyError, OverflowError, TypeError, ValueError):
        raise Refusal("damaged") from None
    if not is_timestamp(game.started):
        raise Refusal("damaged")
    return game
