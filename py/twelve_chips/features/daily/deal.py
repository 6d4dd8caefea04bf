"""The table and the seed of a day."""

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.record import Participant
from twelve_chips.match.new_match import new_match
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.save_format import Save

DAILY_LINEUP = Lineup((Participant(), Participant("medium"), Participant("hard")), "bust")


def daily_seed(day: str) -> int:
    return Chance("daily", day).below(1 << 128)


def daily_match(now: str) -> Save:
    today = now[:10]
    return new_match(DAILY_LINEUP, now, daily_seed(today), today)
