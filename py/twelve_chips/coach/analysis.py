"""Each legal move's chance of a token: proved where it can be, and estimated where not."""

from typing import Literal, NamedTuple

from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief, Weighted
from twelve_chips.bots.odds import WHOLE
from twelve_chips.bots.proof import Prover, budget_for
from twelve_chips.bots.situation import Situation, situation_of
from twelve_chips.coach.correction import corrected
from twelve_chips.coach.estimate import PROOF_TURNS_PER_POSITION, Estimate, Estimator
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
    """`analyse` in slices short enough to run between a page's frames.

    It keeps what the search found, since the reason and its lines are made from that.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.verdicts: Verdicts = {}
        self.estimates: dict[int, Estimate] = {}
        """Of the moves that have no proof."""
        self.deals: Weighted = []
        self.effort = 0
        self.progress = 0.0
        """From 0 to 1; it never goes back."""

    def run(self) -> Work[Verdicts]:
        view = self.view
        moves, start = moves_of(view), _checked_situation(view)
        rater = _MoveRater(view, start)
        options = {move: self._with_own_take(start, move) for move in moves}
        count, done = sum(map(len, options.values())), 0
        verdicts: Verdicts = {}
        for move, turns in options.items():
            found = []
            for turn in turns:
                if (WIN, None) not in found:
                    found.append((yield from rater.rating(*turn)))
                done += 1
                self.progress = max(self.progress, done / count)
            verdicts[move], estimate = max(found, key=lambda rating: rating[0].chance)
            if estimate:
                self.estimates[move] = estimate
        self.verdicts, self.deals, self.effort = verdicts, rater.estimator.deals, rater.effort
        return verdicts

    def _with_own_take(
        self, start: Situation, move: int
    ) -> list[tuple[Situation, tuple[int, ...]]]:
        """A play that wins the trick there and then is judged by its takes, so the two agree."""
        after = start.after(move)
        if after.taking and after.to_move == self.view.seat:
            return [(after, (move, take)) for take in after.moves(bag_of(self.view.dealt))]
        return [(start, (move,))]


class _MoveRater:
    def __init__(self, view: View, start: Situation) -> None:
        self._view, self._dealt = view, bag_of(view.dealt)
        self._deals = len(Belief(view.rules, start, view.seat, self._dealt))
        self._alone = Prover(view.rules, view.seat)
        self._helped = Prover(view.rules, view.seat, helped=True)
        self.estimator = Estimator(view)

    @property
    def effort(self) -> int:
        turns = self._alone.work + self._helped.work
        return self.estimator.effort + turns // PROOF_TURNS_PER_POSITION

    def rating(
        self, before: Situation, moves: tuple[int, ...]
    ) -> Work[tuple[Verdict, Estimate | None]]:
        """Of the last of the moves, which is made at `before`."""
        after, dealt = before.after(moves[-1]), self._dealt
        budget = budget_for(self._view.rules, self._deals, _FIRST_BUDGET)
        yield
        can_win = yield from self._helped.earns_token(after, dealt, budget)
        if can_win is False:
            return LOSS, None
        must_win = yield from self._alone.earns_token(after, dealt, budget)
        if must_win:
            return WIN, None
        estimate = yield from self.estimator.estimate(before, moves)
        if must_win is None and estimate.value >= _HOPEFUL:
            must_win = yield from self._alone.earns_token(after, dealt, _SECOND_BUDGET)
        if can_win is None and estimate.value <= _HOPELESS:
            can_win = yield from self._helped.earns_token(after, dealt, _SECOND_BUDGET)
        if must_win or can_win is False:
            return (WIN if must_win else LOSS), None
        return Verdict(corrected(self._view, estimate.value), None), estimate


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
