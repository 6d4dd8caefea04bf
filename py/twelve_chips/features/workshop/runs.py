"""What the workshop is running or has run: a duel or a league, one at a time."""

from collections.abc import Callable

from twelve_chips.bots.levels import LEVELS_WITH_DATA
from twelve_chips.features.workshop.costly import costliest_moves
from twelve_chips.features.workshop.duel import DuelReferee
from twelve_chips.features.workshop.jobs import Job, JobRunner
from twelve_chips.features.workshop.league import LeagueReferee
from twelve_chips.features.workshop.page_script import PageScript
from twelve_chips.features.workshop.results import RULES, CostlyMove, Duel, League
from twelve_chips.features.workshop.sandbox import NoSandboxError, SandboxedFile, SandboxSupply
from twelve_chips.i18n import phrase
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.context import Context

_DATA_POLL_MS = 50


class NoLevelDataError(Exception):
    """The files of the strong levels could not be fetched."""


class Runs:
    def __init__(self, context: Context, script: PageScript) -> None:
        self.supply = SandboxSupply(script)
        self.running: Duel | League | None = None
        self.duel: Duel | None = None
        self.costly: list[CostlyMove] | None = None
        self.is_coaching = False
        self._context, self._script = context, script
        self._jobs = JobRunner(context)
        self._rest("ready")

    def _rest(self, state: str) -> None:
        self.running, self.is_coaching = None, False
        self._script.send("state", text=state)
        self._context.changed()
        self.supply.prepare()

    def stop(self) -> None:
        """What has been finished stays on show."""
        self._jobs.stop()
        self.is_coaching = False
        if self.running:
            self._rest("ready")

    def forget_duel(self) -> None:
        if not isinstance(self.running, League):
            self._jobs.stop()
            self._rest("ready")
        self.duel = None

    def _start(self, what: Duel | League, job: Job[None]) -> None:
        self._jobs.start(self._reporting(job))
        self.running, self.is_coaching = what, False
        self._script.send("state", text="running")
        self._context.dismiss("workshop")

    def _reporting(self, job: Job[None]) -> Job[None]:
        try:
            yield from job
        except (NoSandboxError, NoLevelDataError) as error:
            is_sandbox = isinstance(error, NoSandboxError)
            key = "workshop.no-sandbox" if is_sandbox else "notice.no-data"
            self._context.notify("workshop", phrase(key))
            self._rest("error")

    def start_duel(self, duel: Duel, finished: Callable[[Duel], None]) -> None:
        self.duel, self.costly = duel, None
        self._start(duel, self._duel(duel, finished))

    def _duel(self, duel: Duel, finished: Callable[[Duel], None]) -> Job[None]:
        yield from DuelReferee(duel, SandboxedFile(self.supply, duel.code)).play(
            lambda: self._data(duel.level)
        )
        self._rest("error" if duel.fault else "done")
        finished(duel)
        if duel.share and duel.losing_moves:
            self.is_coaching = True
            self.costly = yield from costliest_moves(duel, self.supply.take())
            self._rest("done")

    def _data(self, level: str) -> Job[None]:
        if level in LEVELS_WITH_DATA:
            data, arrived = BotData(self._context, RULES), list[bool]()
            data.when_ready(lambda: arrived.append(True))
            while not arrived:
                if data.is_lacking:
                    raise NoLevelDataError
                yield lambda then: self._context.platform.later(_DATA_POLL_MS, then)

    def start_league(self, league: League) -> None:
        def job() -> Job[None]:
            league.clear()
            yield from LeagueReferee(league).play(self.supply)
            self._rest("done" if league.standings else "error")

        self._start(league, job())
