"""Measures what the strategy lessons say, in rounds between `hard` bots."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from pathlib import Path

from twelve_chips.contests.interval import confidence_interval
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import LIMIT, PLAYER_COUNTS, SCORINGS, Rules, is_red, takeable
from twelve_chips.engine.view import Phase, View
from twelve_chips.lab.bot_rounds import dealt_round, turns
from twelve_chips.lab.journal import journaled

Choice = tuple[int, int] | None
"""The move that a lesson advises and the one that it warns of, where its advice applies."""


def _is_last_to_play(view: View) -> bool:
    return view.phase == Phase.PLAY and len(view.centre) == view.rules.players - 1


def duck_a_big_red(view: View) -> Choice:
    """Last to play, able to win or lose, and the winner's smallest red would be 8 or 9."""
    if not _is_last_to_play(view) or not view.hand[0] < max(view.centre) < view.hand[-1]:
        return None
    reds = [chip for chip in (*view.centre, view.hand[-1]) if is_red(chip)]
    return (view.hand[0], view.hand[-1]) if reds and min(reds) >= 8 else None


def feed_a_red(view: View) -> Choice:
    """Last to play to an all-blue trick that a rival wins: the biggest red, or a small blue."""
    if not _is_last_to_play(view) or any(map(is_red, view.centre)) or max(view.centre) < 10:
        return None
    reds = [chip for chip in view.hand if is_red(chip)]
    return (reds[-1], view.hand[0]) if reds and view.hand[0] <= 3 else None


def feed_a_red_that_busts(view: View) -> Choice:
    """The same, where the red takes the rival's bank over 21 and the blue does not."""
    if not (choice := feed_a_red(view)):
        return None
    rival = (view.leader + view.centre.index(max(view.centre))) % view.rules.players
    red, blue = (sum(view.banks[rival]) + chip for chip in choice)
    return choice if blue <= LIMIT < red else None


def keep_the_twelve(view: View) -> Choice:
    """With the 12 and one more chip in hand, and at most 12 in the bank: the other chip first."""
    if view.phase != Phase.PLAY or len(view.hand) != 2 or view.hand[1] != 12:
        return None
    return (view.hand[0], 12) if sum(view.banks[view.seat]) <= 12 else None


def spend_the_twelve(view: View) -> Choice:
    """Last to play, and the 12 would bank a chip of 5 or less."""
    if not _is_last_to_play(view) or view.hand[-1] != 12 or view.hand[0] > max(view.centre):
        return None
    return (12, view.hand[0]) if min(takeable([*view.centre, 12])) <= 5 else None


def go_big_at_the_end(view: View) -> Choice:
    """The round's last take, with every chip too big: the biggest, or the smallest."""
    moves = view.legal_moves()
    is_last = view.phase == Phase.TAKE and not any(view.colours[view.leader])
    is_over = view.total + moves[0] > LIMIT
    return (moves[-1], moves[0]) if is_last and is_over and len(moves) > 1 else None


def go_big(view: View) -> Choice:
    """A take, with more than 21 in the bank already: the biggest chip, or the smallest."""
    moves = view.legal_moves()
    is_past_saving = view.phase == Phase.TAKE and sum(view.banks[view.seat]) > LIMIT
    return (moves[-1], moves[0]) if is_past_saving and len(moves) > 1 else None


ADVICE: dict[str, tuple[Callable[[View], Choice], ...]] = {
    "bust": (
        duck_a_big_red,
        feed_a_red,
        feed_a_red_that_busts,
        keep_the_twelve,
        spend_the_twelve,
        go_big,
        go_big_at_the_end,
    ),
    "halve": (go_big,),
}


def _earns_token(round_: Round, chip: int, seed: int) -> bool:
    seat, round_ = round_.to_move, copy(round_)
    round_.apply(chip)
    for _ in turns(round_, ["hard"] * round_.rules.players, seed):
        pass
    return seat in round_.result().winners


def _endings(round_: Round) -> Iterator[tuple[str, float]]:
    sums, _, winners, _ = round_.result()
    if round_.rules.scoring == "halve":
        yield "a halved sum wins", any(sums[seat] > LIMIT for seat in winners)
        return
    yield "everyone is over 21", min(sums) > LIMIT
    yield "whoever ends the round gets a token", round_.to_move in winners
    if sums[round_.to_move] <= LIMIT:
        yield "whoever ends it on 21 or less gets a token", round_.to_move in winners
    for seat, total in enumerate(sums):
        if 12 in round_.view(seat).hand:
            yield "whoever is left holding 12 is over 21", total > LIMIT


def observed(rules: Rules, seed: int, index: int) -> dict[str, float]:
    """One round. The first time that some advice applies, both moves are played out."""
    round_, found = dealt_round(rules, seed, index), {}
    for view in turns(round_, ["hard"] * rules.players, index):
        for advice in ADVICE[rules.scoring]:
            name = advice.__name__.replace("_", " ") + ": points gained"
            if name not in found and (choice := advice(view)):
                advised, other = (_earns_token(round_, chip, index) for chip in choice)
                found[name] = float(advised - other)
    return found | dict(_endings(round_))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m twelve_chips.lab.strategy", description=__doc__
    )
    parser.add_argument("--rounds", type=int, default=2000, help="for each table")
    parser.add_argument(
        "--players", type=int, nargs="+", choices=PLAYER_COUNTS, default=PLAYER_COUNTS
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--journal", type=Path, help="a folder from which a stopped run goes on")
    asked = parser.parse_args(arguments)
    for rules in (Rules(players, scoring) for players in asked.players for scoring in SCORINGS):
        measure = partial(observed, rules, asked.seed)
        sample = journaled(asked.journal, measure, f"strategy {rules} {asked.seed}")
        samples = defaultdict(list)
        for index in range(asked.rounds):
            for name, value in sample(index).items():
                samples[name].append(value)
        for name, values in sorted(samples.items()):
            figure = confidence_interval(values) if len(values) >= 5 else "too few"
            print(f"{rules.players} players, {rules.scoring}: {name}: {figure} (of {len(values)})")


if __name__ == "__main__":
    main()
