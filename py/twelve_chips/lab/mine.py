"""Mines puzzles from the bots' games. It only ever adds lines to the end of the book."""

import argparse
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS, Rules
from twelve_chips.engine.view import View
from twelve_chips.features import puzzles
from twelve_chips.features.puzzles.book import BOOK_FILE, HEADER, Book, read_position, write_line
from twelve_chips.features.puzzles.puzzle import MOTIVES
from twelve_chips.lab.bot_rounds import dealt_round, turns
from twelve_chips.lab.candidates import Candidate, candidate, difficulty, position_key
from twelve_chips.lab.journal import journaled
from twelve_chips.lab.starters import select_starters, starter, starter_difficulty

SHIPPED = Path(puzzles.__file__).with_name(BOOK_FILE)
TABLES = [Rules(*each) for each in product(PLAYER_COUNTS, SCORINGS)]
_LEVELS = ("easy", "medium", "hard")
_ONE_TRICK_IN = 4
"""At most one in so many of a motive's puzzles is over within the trick."""


class PuzzleKind(NamedTuple):
    name: str
    find: Callable[[View], Candidate | None]
    select: Callable[[Sequence[list[Candidate]], set[Hashable]], Iterator[Candidate]]
    rate: Callable[[View], int]


def candidates_in_round(kind: PuzzleKind, rules: Rules, seed: int, index: int) -> list[Candidate]:
    chance = Chance("mine", seed, rules.players, rules.scoring, index)
    levels = [_LEVELS[chance.below(len(_LEVELS))] for _ in range(rules.players)]
    round_seed = chance.below(1 << 60)
    views = turns(dealt_round(rules, round_seed, 0), levels, round_seed)
    return [found for view in views if (found := kind.find(view))]


def select_varied(rounds: Sequence[list[Candidate]], known: set[Hashable]) -> Iterator[Candidate]:
    """The motives in turn, the rarest first. One from a round, and none like one in `known`."""
    everything = [(index, each) for index, found in enumerate(rounds) for each in found]
    queues = {
        motive: [pair for pair in everything if pair[1].motive == motive] for motive in MOTIVES
    }
    used: set[int] = set()
    taken: Counter[str] = Counter()
    short: Counter[str] = Counter()
    while any(queues.values()):
        for motive, queue in sorted(queues.items(), key=lambda pair: len(pair[1])):
            while queue:
                index, each = queue.pop(0)
                is_short, key = each.tricks == 1, position_key(read_position(each.position))
                is_too_many = is_short and short[motive] * _ONE_TRICK_IN > taken[motive]
                if index not in used and key not in known and not is_too_many:
                    used.add(index)
                    known.add(key)
                    taken[motive] += 1
                    short[motive] += is_short
                    yield each
                    break


REGULAR = PuzzleKind("regular", candidate, select_varied, difficulty)
STARTER = PuzzleKind("starter", starter, select_starters, starter_difficulty)


def extend_book(
    text: str,
    more: int,
    rounds: int,
    seed: int,
    journal: Path | None = None,
    kind: PuzzleKind = REGULAR,
) -> str:
    """The book with `more` puzzles of each table, from so many rounds of each."""
    book = Book(text)
    known = {position_key(book.position(each.number)) for each in book.listings}
    chosen: list[Candidate] = []
    for rules in TABLES:
        sample = journaled(
            journal, partial(candidates_in_round, kind, rules, seed), f"{kind.name} {rules} {seed}"
        )
        supply = kind.select([sample(index) for index in range(rounds)], known)
        found = list(islice(supply, more))
        if len(found) < more:
            raise ValueError(
                f"{rounds} rounds gave {len(found)} new puzzles for {rules}: play more"
            )
        chosen += found

    def line(each: Candidate, _: int) -> str:
        view = read_position(each.position)
        return write_line(view, each.motive, kind.rate(view))

    return text + "".join(
        journaled(journal, partial(line, each), f"rate {kind.name} {each}")(0) + "\n"
        for each in Chance("order", seed).shuffled(chosen)
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m twelve_chips.lab.mine", description=__doc__)
    parser.add_argument("book", type=Path, help="the file to make, or to add to")
    parser.add_argument("--each", type=int, default=200, help="new puzzles for each of six tables")
    parser.add_argument("--rounds", type=int, default=2000, help="to play at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--starters", action="store_true", help="mine easy, one-choice puzzles")
    parser.add_argument("--journal", type=Path, help="a folder from which a stopped run goes on")
    asked = parser.parse_args(arguments)
    try:
        text = asked.book.read_text("utf-8") if asked.book.exists() else f"{HEADER}\n"
        kind = STARTER if asked.starters else REGULAR
        text = extend_book(text, asked.each, asked.rounds, asked.seed, asked.journal, kind)
        asked.book.write_text(text, "utf-8", newline="\n")
    except (OSError, ValueError) as error:
        parser.error(f"{asked.book}: {error}")
    counts = Counter(each.motive for each in Book(text).listings)
    print(f"{counts.total()} puzzles:", ", ".join(f"{n} {m}" for m, n in counts.most_common()))


if __name__ == "__main__":
    main()
