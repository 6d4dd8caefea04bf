"""A puzzle's position as text, and the book of numbered puzzles, one a line."""

from twelve_chips.coach.motives import Motive
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.engine.public import PublicRound
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import SCORINGS, Rules
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import View
from twelve_chips.features.puzzles.puzzle import SOLVER, Listing, moves_in, view_after
from twelve_chips.records.validation import InputError

BOOK_FILE = "puzzles.txt"
HEADER = "twelve-chips-puzzles 1"
_SCORINGS = {scoring[0]: scoring for scoring in SCORINGS}


def write_chips(chips: tuple[int, ...]) -> str:
    return "".join(f"{chip:x}" for chip in chips)


def read_chips(text: str) -> tuple[int, ...]:
    return tuple(int(digit, 16) for digit in text)


def write_position(view: View) -> str:
    """`3b1-145c-7ac7`: players, scoring and first leader; the solver's deal; the moves so far."""
    view = view_after(view, seat=SOLVER)
    table = f"{view.rules.players}{view.rules.scoring[0]}{view.first_leader}"
    return f"{table}-{write_chips(view.dealt)}-{write_chips(moves_in(view))}"


def read_position(code: str) -> View:
    """The solver's view. Some deal must lead to it."""
    try:
        table, dealt, moves = code.split("-")
        players, scoring, leader = tuple(table)
        rules, chips = Rules(int(players), _SCORINGS[scoring]), read_chips(moves)
        public = PublicRound(rules, int(leader))
        for chip in chips:
            public.apply(chip)
        round_ = Round.from_deal(
            rules, *fitting_deal(with_hand(public.view(SOLVER), read_chips(dealt)))
        )
        for chip in chips:
            round_.apply(chip)
    except (ValueError, LookupError):
        raise InputError("damaged") from None
    return round_.view(SOLVER)


def write_line(view: View, motive: Motive, difficulty: int) -> str:
    return f"{write_position(view)} {motive} {difficulty}"


class Book:
    def __init__(self, text: str) -> None:
        header, *lines = text.splitlines() or [""]
        if header != HEADER:
            raise InputError("damaged")
        try:
            rows = [line.split(" ") for line in lines]
            self.listings = [
                Listing(number, Motive(motive), int(difficulty))
                for number, (_, motive, difficulty) in enumerate(rows, 1)
            ]
        except ValueError:
            raise InputError("damaged") from None
        self._positions = [row[0] for row in rows]

    def __len__(self) -> int:
        return len(self.listings)

    def listing(self, number: int) -> Listing:
        return self.listings[number - 1]

    def scoring(self, number: int) -> str:
        return _SCORINGS.get(self._positions[number - 1][1:2], "")

    def position(self, number: int) -> View:
        return read_position(self._positions[number - 1])
