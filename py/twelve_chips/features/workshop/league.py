"""A round-robin of dropped files, each in its own sandbox. It is the arena's, for the same seed."""

from twelve_chips.contests.league import entrant_name, pairings, standings_of
from twelve_chips.contests.messages import BotError
from twelve_chips.contests.rounds import ContestRound, rotations
from twelve_chips.features.workshop import limits
from twelve_chips.features.workshop.jobs import Job
from twelve_chips.features.workshop.results import ROUNDS_A_DEAL, RULES, League
from twelve_chips.features.workshop.sandbox import SandboxedFile, SandboxSupply


class LeagueReferee:
    def __init__(self, league: League) -> None:
        self._league = league
        self._bots: dict[str, tuple[SandboxedFile, str]] = {}

    def play(self, supply: SandboxSupply) -> Job[None]:
        files = {name: SandboxedFile(supply, code) for name, code in self._league.codes.items()}
        try:
            for name, file in files.items():
                yield from self._enter(name, file)
                self._league.loaded += 1
            pairs = list(pairings(list(self._bots), RULES.players))
            self._league.all_rounds = len(pairs) * self._league.deals * ROUNDS_A_DEAL
            played = []
            for pair in pairs:
                played.append((*pair, (yield from self._shares(*pair))))
            self._league.standings = standings_of(played, RULES.players)
        finally:
            for file in files.values():
                file.stop()

    def _enter(self, name: str, file: SandboxedFile) -> Job[None]:
        try:
            bots = yield from file.load()
        except BotError as error:
            self._league.left_out[name], bots = error.fault, []
            file.stop()
        for bot in bots:
            try:
                yield from file.check(bot)
                self._bots[entrant_name(name, bot)] = file, bot
            except BotError as error:
                self._league.left_out[entrant_name(name, bot)] = error.fault

    def _shares(self, challenger: str, defender: str) -> Job[list[float]]:
        shares = []
        for index in range(self._league.deals):
            won = 0.0
            for rotation in rotations(RULES, self._league.seed, index):
                round_ = ContestRound(RULES, rotation)
                yield from self._play_round(round_, challenger, defender)
                won += round_.share
                self._league.rounds += 1
                yield None
            shares.append(won / ROUNDS_A_DEAL)
        return shares

    def _play_round(self, round_: ContestRound, challenger: str, defender: str) -> Job[None]:
        for view in round_.choices():
            name = challenger if view.seat == round_.rotation.challenger else defender
            file, bot = self._bots[name]
            if file.overruns < limits.LEAGUE_OVERRUNS:
                try:
                    round_.apply((yield from file.choose(bot, round_.first_seed(view.seat), view)))
                    continue
                except BotError as error:
                    self._league.first_faults.setdefault(name, error.fault)
            elif name not in self._league.given_up:
                self._league.given_up.append(name)
            round_.forfeiter = view.seat
            self._league.forfeits[name] += 1
