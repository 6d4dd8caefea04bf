"""A round-robin of a folder of bots: who is in it, and its table."""

from collections.abc import Iterator
from pathlib import Path

from twelve_chips.contests.league import Standings, entrant_name
from twelve_chips.contests.messages import BotError, some_bots
from twelve_chips.lab.bot_process import BotProcess, described
from twelve_chips.lab.report import as_text, markdown


def bots_in(file: Path, limit: float) -> Iterator[tuple[str, str]]:
    """Each bot's name, with why it cannot start, or else ""."""
    process = BotProcess(str(file))
    try:
        for bot in some_bots(process.load()):
            try:
                process.check(limit, bot)
                yield entrant_name(str(file), bot), ""
            except BotError as error:
                yield entrant_name(str(file), bot), described(error.fault)
    except BotError as error:
        yield str(file), described(error.fault)
    finally:
        process.stop()


def standings_table(standings: Standings) -> str:
    rows = ((place, as_text(name), lead) for place, (name, lead) in enumerate(standings.items(), 1))
    return markdown(("Place", "Bot", "Points above a fair share"), rows)
