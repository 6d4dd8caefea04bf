"""Measures the bots: `python -m twelve_chips.lab.arena --help`."""

import argparse
import json
import os
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol

from twelve_chips.bots import LEVELS
from twelve_chips.bots.habits import GENTLE
from twelve_chips.contests import league
from twelve_chips.contests.messages import TIME_LIMIT, BotError
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS, Rules
from twelve_chips.lab import round_robin
from twelve_chips.lab.bot_process import BotProcess, described, is_bot_file
from twelve_chips.lab.calibration import Calibration
from twelve_chips.lab.contest import Contest, DealResult
from twelve_chips.lab.optional import optional_module
from twelve_chips.lab.players import PLAYERS, maker_of
from twelve_chips.lab.progress import ProgressLine
from twelve_chips.lab.proof_audit import ProofAudit
from twelve_chips.lab.reason_audit import ReasonAudit
from twelve_chips.lab.report import Results, tables
from twelve_chips.lab.transcripts import forfeit_report, telling_games, write_games
from twelve_chips.lab.workers import worker_pool

SUITES = ("ladder", "released", "exploration", "ismcts", "ceiling", "hint", "proofs", "reasons")
_DEFAULT_SEED = 9001
_DEFAULT_PLOT = "standings.png"
_FEWEST_SAMPLES = 5
_LONGEST_LIMIT = 3600
_LADDER_DEALS = {2: 100, 3: 36, 4: 20}
_ISMCTS_DEALS = 68
_RELEASED_DEALS = {2: 250, 3: 112, 4: 63}
_CONSTANTS = (0.25, 0.5, 1, 2)
_EXPLORATION_DEALS = 68
_CEILING_DEALS = {2: 32, 3: 8}
_HINT_ROUNDS = 12_000
_PROOF_ROUNDS = {2: 20, 3: 40, 4: 5}
_REASON_ROUNDS = {2: 150, 3: 105, 4: 80}


class Experiment(Protocol):
    @property
    def rules(self) -> Rules: ...

    def sample(self, index: int) -> Any: ...

    def summary(self, samples: Sequence[Any], /) -> dict[str, object]: ...


Plan = list[tuple[str, Experiment, int]]


def experiments(suite: str, rules: Rules, seed: int) -> Iterator[tuple[Experiment, int]]:
    """With how many samples each takes."""
    if suite == "ladder":
        # A gentle bot's habit goes by its seat, so lab/journey.py measures it apart.
        for lower, higher in pairwise(level for level in LEVELS if level != GENTLE):
            yield Contest(higher, lower, rules, seed), _LADDER_DEALS[rules.players]
    elif suite == "released":
        yield Contest("master", "released", rules, seed), _RELEASED_DEALS[rules.players]
    elif suite == "exploration" and rules.players == 3:
        for constant in _CONSTANTS:
            yield Contest(f"ismcts@{constant}", "hard", rules, seed), _EXPLORATION_DEALS
    elif suite == "ismcts" and rules.players == 3:
        yield Contest("master", "ismcts", rules, seed), _ISMCTS_DEALS
    elif suite == "ceiling" and rules.players in _CEILING_DEALS:
        yield Contest("searcher", "master", rules, seed), _CEILING_DEALS[rules.players]
    elif suite == "hint":
        yield Calibration(rules, seed), _HINT_ROUNDS
    elif suite == "proofs":
        yield ProofAudit(rules, seed), _PROOF_ROUNDS[rules.players]
    elif suite == "reasons":
        yield ReasonAudit(rules, seed), _REASON_ROUNDS[rules.players]


def _sampler(experiment: Experiment, journal: Path | None) -> Any:
    if journal is None:
        return experiment.sample
    return optional_module("journal").journaled(journal, experiment.sample, repr(experiment))


def run(plan: Plan, jobs: int | None, journal: Path | None = None) -> list[list[Any]]:
    """The samples of each experiment."""
    gathered = []
    pool, progress = worker_pool(jobs), ProgressLine(sum(count for _, _, count in plan))
    try:
        pending = [pool.map(_sampler(each, journal), range(count)) for _, each, count in plan]
        for (suite, _, _), arriving in zip(plan, pending, strict=True):
            samples = []
            for sample in arriving:
                samples.append(sample)
                progress.advance(suite)
            gathered.append(samples)
    finally:
        pool.shutdown(cancel_futures=True)
    return gathered


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    plan = _plan(parser, options)
    saved = _saved(parser, options.save) if options.save else {}
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    results: Results = {}
    contests = []
    for (suite, experiment, _), samples in zip(
        plan, run(plan, options.jobs, options.journal), strict=True
    ):
        rules = experiment.rules
        table = {"players": rules.players, "scoring": rules.scoring, "seed": options.seed}
        results.setdefault(suite, []).append(table | experiment.summary(samples))
        if isinstance(experiment, Contest):
            contests.append((suite, experiment, samples))
    print(tables(results))
    rounds = [played for _, _, deals in contests for deal in deals for played in deal.rounds]
    if forfeits := forfeit_report(rounds):
        print(f"\n{forfeits}")
    if options.games:
        write_games(rounds if options.all_games else telling_games(rounds), options.games)
    if options.round_robin:
        _show_standings([each[1:] for each in contests if each[0] == "league"], options.plot)
    if options.save:
        options.save.write_text(json.dumps(saved | results, indent=1) + "\n", encoding="utf-8")
        optional_module("plots").plot_results(saved | results, options.save.with_suffix(".png"))


def _show_standings(played: list[tuple[Contest, list[DealResult]]], plot: Path | None) -> None:
    standings = league.standings_of(
        ((it.challenger, it.defender, [deal.share for deal in deals]) for it, deals in played),
        played[0][0].rules.players,
    )
    print(f"\n{round_robin.standings_table(standings)}")
    try:
        plots = optional_module("plots")
    except ValueError as error:
        print(f"\nThe standings were not drawn: {error}")
    else:
        plots.plot_standings(standings, plot or Path(_DEFAULT_PLOT))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m twelve_chips.lab.arena",
        description="Measure the bots and the coach, and print the results as Markdown tables.",
    )
    add = parser.add_argument
    add(
        "suites",
        nargs="*",
        metavar="SUITE",
        help=f"any of {', '.join(SUITES)} (default: all, for hours)",
    )
    add(
        "--duel",
        nargs=2,
        metavar=("ONE", "OTHERS"),
        help=f"one player against copies of another, from {', '.join(PLAYERS)}",
    )
    add(
        "--round-robin",
        nargs="+",
        metavar="FOLDER",
        help="every bot in a folder's .py files against every other; players may follow the folder",
    )
    add("--plot", type=Path, help=f"of a round-robin (default: {_DEFAULT_PLOT})")
    add("--games", type=Path, metavar="FOLDER", help="write a few telling games here, with links")
    add("--all-games", action="store_true", help="with --games, write every game")
    add(
        "--limit",
        type=float,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help="for each choice of a bot from a file (default: %(default)s)",
    )
    add("--players", type=int, choices=PLAYER_COUNTS, help="only this table size")
    add("--scoring", choices=SCORINGS, help="only this scoring")
    add("--deals", type=int, help="deals for each figure (default: as published)")
    add("--seed", type=int, default=_DEFAULT_SEED, help="(default: %(default)s)")
    add("--jobs", type=int, help="processes (default: one for each core)")
    add(
        "--journal",
        type=Path,
        metavar="FOLDER",
        help="keep each deal's result here, and go on from those kept; empty it when code changes",
    )
    add(
        "--save",
        type=Path,
        metavar="FILE.json",
        help="replace these suites' figures in this file, and plot them beside it as FILE.png",
    )
    return parser


def _plan(parser: argparse.ArgumentParser, options: argparse.Namespace) -> Plan:
    for suite in options.suites:
        if suite not in SUITES:
            parser.error(f"a suite is one of {', '.join(SUITES)}, not {suite!r}")
    if options.deals is not None and options.deals < _FEWEST_SAMPLES:
        parser.error(f"an interval needs --deals of {_FEWEST_SAMPLES} or more")
    if options.jobs is not None and options.jobs < 1:
        parser.error("--jobs is 1 or more")
    if not 0 < options.limit <= _LONGEST_LIMIT:
        parser.error(f"--limit is more than 0 seconds, and at most {_LONGEST_LIMIT}")
    if options.all_games and not options.games:
        parser.error("--all-games needs --games FOLDER")
    if options.plot and (options.plot.suffix != ".png" or not options.plot.parent.is_dir()):
        parser.error(f"--plot takes a .png file in a folder that exists, not {options.plot}")
    every_rules = [
        Rules(players, scoring)
        for players in PLAYER_COUNTS
        for scoring in SCORINGS
        if options.players in (None, players) and options.scoring in (None, scoring)
    ]
    default_suites = () if options.duel or options.round_robin else SUITES
    suites = dict.fromkeys(options.suites or default_suites)
    plan: Plan = [
        (suite, experiment, options.deals or count)
        for suite in suites
        for rules in every_rules
        for experiment, count in experiments(suite, rules, options.seed)
    ]
    if options.duel:
        one, others = options.duel
        for rules in every_rules:
            deals = options.deals or _LADDER_DEALS[rules.players]
            plan.append(("duel", Contest(one, others, rules, options.seed), deals))
    checked = []
    if options.round_robin:
        entrants = _entrants(parser, options.round_robin, options.limit)
        checked = [name for name in entrants if name not in options.round_robin]
        rules = Rules(options.players or 2, options.scoring or SCORINGS[0])
        deals = options.deals or _LADDER_DEALS[rules.players]
        pairs = league.pairings(entrants, rules.players)
        plan += [("league", Contest(*pair, rules, options.seed), deals) for pair in pairs]
    if not plan:
        parser.error("nothing to run: ismcts is for 3 players, and ceiling is for 2 or 3")
    contests = [contest for _, contest, _ in plan if isinstance(contest, Contest)]
    try:
        for name in dict.fromkeys(name for contest in contests for name in contest[:2]):
            if name not in checked:
                _check_player(name, options.limit)
        if options.save or options.plot:
            optional_module("plots")
        if options.journal:
            optional_module("journal")
        if options.games:
            options.games.mkdir(parents=True, exist_ok=True)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    terms = {"limit": options.limit, "keeps_games": bool(options.games)}
    return [
        (suite, each._replace(**terms) if isinstance(each, Contest) else each, count)
        for suite, each, count in plan
    ]


def _check_player(name: str, limit: float) -> None:
    if not is_bot_file(name):
        maker_of(name)
        return
    process = BotProcess(name)
    try:
        process.check(limit)
    except BotError as error:
        raise ValueError(f"{process.path} {described(error.fault)}") from None
    finally:
        process.stop()


def _entrants(parser: argparse.ArgumentParser, named: list[str], limit: float) -> list[str]:
    """One broken file does not keep the others from playing."""
    entrants = [name for name in named if not Path(name).is_dir()]
    for file in sorted(file for name in named for file in Path(name).glob("[!_]*.py")):
        for bot, fault in round_robin.bots_in(file, limit):
            if fault:
                print(f"Left out: {bot} {fault}\n")
            else:
                entrants.append(bot)
    if len(set(entrants)) < 2:
        parser.error(f"a round-robin needs two bots or more, and {' '.join(named)} has fewer")
    return list(dict.fromkeys(entrants))


def _saved(parser: argparse.ArgumentParser, path: Path) -> Results:
    """Checked before the long run, so that its results are not lost."""
    if path.suffix != ".json" or not path.parent.is_dir():
        parser.error(f"--save takes a .json file in a folder that exists, not {path}")
    try:
        saved: Results = json.loads(path.read_text(encoding="utf-8"))
        tables(saved)
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        parser.error(f"{path} does not hold the arena's results ({error}); it was left as it is")
    return saved


if __name__ == "__main__":
    main()
