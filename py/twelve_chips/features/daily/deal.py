"""The table and the seed of a day."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.record import Participant
from twelve_chips.match.new_match import new_match
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.save_format import Save

DAILY_LINEUP = Lineup((Participant(), Participant("medium"), Participant("hard")), "bust")
_DAYS_RECOGNISED = 366


@lru_cache(maxsize=2048)
def daily_seed(day: str) -> int:
    return Chance("daily", day).below(1 << 128)


def days_before(day: str, count: int) -> list[str]:
    """The latest first, from that day itself."""
    return [(date.fromisoformat(day) - timedelta(back)).isoformat() for back in range(count)]


def day_of(save: Save, today: str, known_days: Iterable[str]) -> str:
    """The day whose deals the match has, however it was begun; "" if there is none."""
    # Only a match with fresh deals has bots with a seed of their own.
    if save.match.setup.daily or save.bot_seed:
        return save.match.setup.daily
    # A seed that someone typed is no day's, and trying a year of days would slow the start.
    if (save.match.seed or 0) < 1 << 64:
        return ""
    tomorrow = (date.fromisoformat(today) + timedelta(1)).isoformat()
    days = (*known_days, *days_before(tomorrow, _DAYS_RECOGNISED))
    return next((day for day in days if daily_seed(day) == save.match.seed), "")


def daily_match(now: str) -> Save:
    today = now[:10]
    return new_match(DAILY_LINEUP, now, daily_seed(today), today)
