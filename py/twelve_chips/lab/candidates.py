"""Which positions make good puzzles, and how hard each is."""

from collections.abc import Hashable
from math import ceil
from statistics import fmean
from typing import NamedTuple

from twelve_chips.bots import make_bot
from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.simple import rule_of_thumb
from twelve_chips.bots.situation import Situation
from twelve_chips.coach.facts import Playout
from twelve_chips.coach.motives import Motive
from twelve_chips.engine.memory import recall
from twelve_chips.engine.view import View
from twelve_chips.features.puzzles.book import write_position
from twelve_chips.features.puzzles.puzzle import SOLVER, view_after
from twelve_chips.features.puzzles.rating import difficulty_of
from twelve_chips.features.puzzles.referee import Referee
from twelve_chips.lab.motives import motive_of
from twelve_chips.work import finish

# What a person can work out at the table.
_MOST_WORK, _MOST_DEALS, _MOST_TRICKS, _MOST_TRICKS_TO_REFUTE = 500, 6, 3, 4
_LEAST_BANKED = 2
TRIES = {"random": 24, "easy": 12, "medium": 3, "hard": 3}
"""The stronger bots nearly always repeat themselves."""


class Candidate(NamedTuple):
    position: str
    motive: Motive
    tricks: int
    """In its solution, counting the one under way."""


def candidate(view: View) -> Candidate | None:
    moves = view.legal_moves()
    if len(moves) == 1 or max(map(len, view.banks)) < _LEAST_BANKED:
        return None
    view = view_after(view, seat=SOLVER)
    referee = Referee(view)
    start = referee.start
    if referee.deal_count(start) > _MOST_DEALS:
        return None
    tempting = rule_of_thumb(start, bag_of(view.dealt), tuple(moves))
    winning: list[int] = []
    for move in sorted(moves, key=lambda move: move != tempting):
        wins = finish(referee.is_won(start.after(move), _MOST_WORK - referee.work))
        if wins is None or (wins and (winning or move == tempting)):
            return None
        winning += [move] * wins
    if not winning:
        return None
    won = finish(referee.playout(winning[0]))
    # Of two moves, one that is not the obvious one is no secret: there must be more to find.
    if tricks_in(view, won) > _MOST_TRICKS or (len(moves) == 2 and not _has_a_trap(referee, won)):
        return None
    lost = finish(referee.playout(tempting))
    if tricks_in(view, lost) > _MOST_TRICKS_TO_REFUTE:
        return None
    return Candidate(write_position(view), motive_of(start, won, lost), tricks_in(view, won))


def tricks_in(view: View, playout: Playout) -> int:
    return ceil(len(playout.moves) / (2 * view.rules.players))


def _has_a_trap(referee: Referee, playout: Playout) -> bool:
    """Whether the solver can still go wrong after the first move."""
    situation = referee.start.after(playout.moves[0])
    for move in playout.moves[1:]:
        is_own = situation.to_move == SOLVER
        if is_own and len(finish(referee.winning_moves(situation))) < len(referee.moves(situation)):
            return True
        situation = situation.after(move)
    return False


def position_key(view: View) -> Hashable:
    """Equal for positions that differ only in scoring, history or how the banks add up."""
    memory = recall(view)
    banks = tuple((len(bank), sum(bank)) for bank in view.banks)
    chips = (*map(tuple, memory.known), tuple(memory.unseen), tuple(sorted(view.centre)))
    return view.phase, view.leader, view.colours, banks, chips


def difficulty(view: View) -> int:
    """From the share of tries that the bots take to the end, each level counting the same."""
    referee = Referee(view)
    replies: dict[Situation, int] = {}

    def solves(level: str, seed: int) -> bool:
        bot, situation = make_bot(level, seed), referee.start
        moves: list[int] = []
        while not situation.is_over:
            if situation.to_move == SOLVER and len(referee.moves(situation)) > 1:
                move = bot.choose(view_after(view, *moves))
                if not finish(referee.is_won(situation.after(move))):
                    return False
            elif (move := replies.get(situation, 0)) == 0:
                move = replies[situation] = finish(referee.move(situation))
            situation = situation.after(move)
            moves.append(move)
        return True

    shares = (fmean(solves(level, seed) for seed in range(n)) for level, n in TRIES.items())
    return difficulty_of(fmean(shares))
