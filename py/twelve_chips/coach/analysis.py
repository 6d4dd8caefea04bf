"""Each legal move's chance of a token: proved where it can be, and estimated where not."""

from typing import Literal, NamedTuple

from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.proof import Prover, budget_for
from twelve_chips.bots.situation import Situation, situation_of
from twelve_chips.coach.correction import corrected
from twelve_chips.coach.estimate import Estimator
from twelve_chips.engine.view import View, moves_of
from twelve_chips.work import Work, finish

_FIRST_BUDGET = 250
_SECOND_BUDGET = 3000
"""Spent only where the estimate says that a proof may be there to find."""
_HOPEFUL, _HOPELESS = WHOLE * 6 // 10, WHOLE // 10


class Verdict(NamedTuple):
    chance: float
    """Of a token this round: exactly 1 or 0 with a proof, and strictly between without one."""
    proof: Literal["win", "loss"] | None


WIN, LOSS = Verdict(1.0, "win"), Verdict(0.0, "loss")
Verdicts = dict[int, Verdict]


def analyse(view: View) -> Verdicts:
    """For each legal move. The same view gives the same answer."""
    return finish(Analysis(view).run())


def best_move(verdicts: Verdicts) -> int:
    """Of equals, the lowest chip."""
    return max(sorted(verdicts), key=lambda move: verdicts[move].chance)


class Analysis:
    """`analyse` in slices short enough to run between a page's frames."""

    def __init__(self, view: View) -> None:
        self._moves, self._start = moves_of(view), _checked_situation(view)
        self._view, self._dealt = view, bag_of(view.dealt)
        self.progress = 0.0
        """From 0 to 1; it never goes back."""

    def run(self) -> Work[Verdicts]:
        rater = _MoveRater(self._view, self._start)
        options = {move: self._with_own_take(move) for move in self._moves}
        count, done = sum(map(len, options.values())), 0
        verdicts = {}
        for move, turns in options.items():
            found = []
            for turn in turns:
                if WIN not in found:
                    found.append((yield from rater.verdict(*turn)))
                done += 1
                self.progress = max(self.progress, done / count)
            verdicts[move] = max(found, key=lambda verdict: verdict.chance)
        return verdicts

    def _with_own_take(self, move: int) -> list[tuple[Situation, int]]:
        """A play that wins the trick there and then is judged by its takes, so the two agree."""
        after = self._start.after(move)
        if after.taking and after.to_move == self._view.seat:
            return [(after, take) for take in after.moves(self._dealt)]
        return [(self._start, move)]


class _MoveRater:
    def __init__(self, view: View, start: Situation) -> None:
        self._view, self._dealt = view, bag_of(view.dealt)
        self._deals = len(Belief(view.rules, start, view.seat, self._dealt))
        self._alone = Prover(view.rules, view.seat)
        self._helped = Prover(view.rules, view.seat, helped=True)
        self._estimator = Estimator(view)

    def verdict(self, before: Situation, move: int) -> Work[Verdict]:
        after, dealt = before.after(move), self._dealt
        budget = budget_for(self._view.rules, self._deals, _FIRST_BUDGET)
        yield
        can_win = yield from self._helped.earns_token(after, dealt, budget)
        if can_win is False:
            return LOSS
        must_win = yield from self._alone.earns_token(after, dealt, budget)
        if must_win:
            return WIN
        estimate = yield from self._estimator.estimate(before, move)
        if must_win is None and estimate >= _HOPEFUL:
            must_win = yield from self._alone.earns_token(after, dealt, _SECOND_BUDGET)
        if can_win is None and estimate <= _HOPELESS:
            can_win = yield from self._helped.earns_token(after, dealt, _SECOND_BUDGET)
        if must_win or can_win is False:
            return WIN if must_win else LOSS
        return Verdict(corrected(self._view, estimate), None)


def _checked_situation(view: View) -> Situation:
    """A view made by hand may contradict itself, and then nothing said of it would be true."""
    tokens, goal = view.tokens, view.rules.tokens_to_win
    if len(tokens) != view.rules.players or not all(0 <= each < goal for each in tokens):
        allowed = "0" if view.rules.quick else "0, 1 or 2"
        raise ValueError(f"during a round each seat has {allowed} tokens, not {tokens}")
    try:
        situation, dealt = situation_of(view), bag_of(view.dealt)
        fits = (
            (situation.to_move, situation.taking) == (view.seat, view.phase == "take")
            and chips_in(situation.hand(view.seat, dealt)) == tuple(sorted(view.hand))
            and sorted(situation.centre) == sorted(view.centre)
            and len(Belief(view.rules, situation, view.seat, dealt)) > 0
        )
    except (ValueError, LookupError, TypeError):
        fits = False
    if not fits:
        raise ValueError("no round gives this view: its chips and its steps disagree")
    return situation
