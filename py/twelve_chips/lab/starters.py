"""Which positions make a newcomer's first puzzles, and how hard each is."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.simple import rule_of_thumb
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.view import View
from twelve_chips.features.puzzles.book import read_position, write_position
from twelve_chips.features.puzzles.puzzle import SOLVER, view_after
from twelve_chips.features.puzzles.referee import Referee
from twelve_chips.lab.candidates import Candidate, position_key, tricks_in
from twelve_chips.lab.motives import motive_of
from twelve_chips.work import finish

_MOST_TRICKS = 2
_MOST_WORK = 500
_EASIEST, _HARDEST = 400, 770
_A_MOVE, _AN_OPTION, _HALVING, _A_SURPRISE = 20, 30, 40, 120
_SURPRISE_IN = 3
"""In one starter of so many, the beginner's move is wrong."""


def _beginners_move(view: View, start: Situation) -> int:
    return rule_of_thumb(start, bag_of(view.dealt), tuple(view.legal_moves()))


def _moves_left(view: View) -> int:
    """Until the end of the last trick that a starter may take."""
    trick = 2 * view.rules.players
    return _MOST_TRICKS * trick - len(view.steps) % trick


def _wins_unaided(referee: Referee, situation: Situation, moves_left: int) -> bool:
    """Whether the round ends in time, with a token for the solver, whatever anyone does."""
    if situation.is_over:
        return bool(finish(referee.is_won(situation)))
    return moves_left > 0 and all(
        _wins_unaided(referee, situation.after(move), moves_left - 1)
        for move in referee.moves(situation)
    )


def starter(view: View) -> Candidate | None:
    moves = view.legal_moves()
    if len(moves) == 1 or max(map(len, view.banks)) < _MOST_TRICKS:
        return None
    view = view_after(view, seat=SOLVER)
    referee = Referee(view)
    start = referee.start
    if referee.deal_count(start) > 1:
        return None
    safe = [m for m in moves if _wins_unaided(referee, start.after(m), _moves_left(view) - 1)]
    wrong = [move for move in moves if move not in safe]
    if len(safe) != 1 or any(
        finish(referee.is_won(start.after(move), _MOST_WORK)) is not False for move in wrong
    ):
        return None
    tempting = _beginners_move(view, start)
    won = finish(referee.playout(safe[0]))
    lost = finish(referee.playout(tempting if tempting in wrong else wrong[0]))
    if tricks_in(view, lost) > _MOST_TRICKS or starter_difficulty(view) > _HARDEST:
        return None
    return Candidate(write_position(view), motive_of(start, won, lost), tricks_in(view, won))


def _is_a_surprise(view: View) -> bool:
    referee = Referee(view)
    return not finish(referee.is_won(referee.start.after(_beginners_move(view, referee.start))))


def starter_difficulty(view: View) -> int:
    """From how much there is to see. The bots find these too alike to tell them apart."""
    referee = Referee(view)
    (right,) = finish(referee.winning_moves(referee.start))
    return (
        _EASIEST
        + _A_MOVE * (len(finish(referee.playout(right)).moves) - 1)
        + _AN_OPTION * (len(view.legal_moves()) - 2)
        + _HALVING * (view.rules.scoring == "halve")
        + _A_SURPRISE * _is_a_surprise(view)
    )


def select_starters(rounds: Sequence[list[Candidate]], known: set[Hashable]) -> Iterator[Candidate]:
    """One from a round, and none like one in `known`."""
    used: set[int] = set()

    def of_kind(*, is_a_surprise: bool) -> Iterator[Candidate]:
        for index, found in enumerate(rounds):
            for each in found:
                view = read_position(each.position)
                is_new = index not in used and position_key(view) not in known
                if is_new and _is_a_surprise(view) == is_a_surprise:
                    used.add(index)
                    known.add(position_key(view))
                    yield each

    plain = [of_kind(is_a_surprise=False)] * (_SURPRISE_IN - 1)
    return chain.from_iterable(zip(of_kind(is_a_surprise=True), *plain, strict=False))
