"""Why one move beats another, in two sentences and two lines of play from the same search."""

from typing import NamedTuple

from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.evaluator import evaluator_of_round
from twelve_chips.bots.situation import situation_of
from twelve_chips.coach.analysis import Analysis, Verdicts, best_move
from twelve_chips.coach.facts import Playout
from twelve_chips.coach.lines import LineFinder
from twelve_chips.coach.motives import Motive
from twelve_chips.coach.outlook import Outlook
from twelve_chips.coach.review import is_worse, matters
from twelve_chips.coach.sentences import Names, Wording, Writer
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.work import Work

_MISTAKE_GAP = 0.1
_EFFORT = 200
"""In positions, for the analysis and the words together: under a second on a slow phone."""
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 10
"""For each move. Fewer cannot tell a habit of the lines from luck."""
_ATTEMPTS = 400
"""To find a line that ends as its number says. One or two nearly always do."""


class Line(NamedTuple):
    deal: Deal
    """One that fits the view. Play the view's steps on it first."""
    moves: tuple[int, ...]
    """From the view's position to the end of the round."""
    is_only_deal: bool
    """If not, the hidden chips are a guess."""


class Reason(NamedTuple):
    advice: Wording
    lines: dict[int, Line]
    """By first move, the better first. Each ends in the token just if its chance is over a half."""


def rival_of(verdicts: Verdicts, best: int) -> int | None:
    """The move to compare with: the most tempting real mistake, or else the worst move.

    None if there is no other move.
    """
    others = sorted(verdicts.keys() - {best}, key=lambda move: (-verdicts[move].chance, move))
    least = verdicts[best].chance - _MISTAKE_GAP
    mistakes = [move for move in others if verdicts[move].chance <= least]
    return mistakes[0] if mistakes else others[-1] if others else None


def if_equal(verdicts: Verdicts, better: int, worse: int | None) -> Phrase | None:
    """The whole reason, if there is nothing to choose."""
    if worse is None:
        return phrase("why.only", chip=better)
    good, bad = verdicts[better], verdicts[worse]
    if good.proof != bad.proof or is_worse(bad, good):
        return None
    is_all = not matters(verdicts) and all(each.proof == good.proof for each in verdicts.values())
    standing = good.proof or "close"
    if is_all:
        return phrase(f"why.all.{standing}")
    return phrase(f"why.two.{standing}", chip=better, other=worse)


class Comparison:
    """The best move of a finished analysis against another. The words can come before the lines."""

    def __init__(self, analysis: Analysis, names: Names, chosen: int | None = None) -> None:
        """`names` are by seat. A `chosen` move is always one of the two."""
        verdicts = analysis.verdicts
        self.move = best_move(verdicts)
        if chosen and verdicts[chosen] == verdicts[self.move]:
            self.move = chosen
        self.against = chosen if chosen and chosen != self.move else rival_of(verdicts, self.move)
        self._analysis, self._view, self._names = analysis, analysis.view, names
        self._finder: LineFinder | None = None
        self._outlooks: dict[int, Outlook] = {}
        self._advice: Wording | None = None

    def advice(self) -> Work[Wording]:
        self._advice = self._advice or (yield from self._written())
        return self._advice

    def reason(self) -> Work[Reason]:
        view, advice = self._view, (yield from self.advice())
        belief = Belief(view.rules, situation_of(view), view.seat, bag_of(view.dealt))
        lines = {}
        for move in filter(None, (self.move, self.against)):
            outlook = self._outlooks.get(move) or (yield from self._outlook(move, rounds=0))
            if not outlook.line.winners:
                yield from self._finish_line(outlook)
            deal = Deal(tuple(map(chips_in, outlook.line.world)), view.first_leader)
            lines[move] = Line(deal, outlook.line.moves, len(belief) == 1)
        return Reason(advice, lines)

    def _written(self) -> Work[Wording]:
        sentence = if_equal(self._analysis.verdicts, self.move, self.against)
        if sentence or self.against is None:
            assert sentence
            return Wording(sentence, Motive.EQUAL)
        rounds = self._affordable_rounds(self.against)
        good = yield from self._outlook(self.move, rounds)
        bad = yield from self._outlook(self.against, rounds)
        won = yield from self._example(good, bad, to_win=True)
        lost = yield from self._example(bad, good, to_win=False)
        yield
        return Writer(self._view, self._names, (good, won), (bad, lost)).advice()

    def _affordable_rounds(self, against: int) -> int:
        """None if the end is far off and the analysis was long: then only this trick is told."""
        view, verdicts, rounds = self._view, self._analysis.verdicts, self._spare_rounds()
        is_near = max(map(len, view.banks)) >= CHIPS_PER_SEAT - 1
        if is_near or verdicts[self.move].proof or verdicts[against].proof:
            rounds = max(rounds, _FEWEST_ROUNDS)
        return rounds if rounds >= _FEWEST_ROUNDS else 0

    def _spare_rounds(self) -> int:
        spare = (_EFFORT - self._analysis.effort) // (2 * _choices_left(self._view))
        return min(spare, _MOST_ROUNDS)

    def _lines(self) -> Work[LineFinder]:
        if not self._finder:
            self._finder = LineFinder(self._analysis, (yield from evaluator_of_round(self._view)))
        return self._finder

    def _outlook(self, move: int, rounds: int) -> Work[Outlook]:
        finder = yield from self._lines()
        leaves = yield from finder.leaves(move)
        sample = (yield from finder.rounds(leaves, rounds)) if rounds else []
        yield
        outlook = Outlook(
            self._view.seat, self._analysis.verdicts[move], finder.tricks(leaves), sample
        )
        if rounds:
            yield from self._finish_line(outlook)
        self._outlooks[move] = outlook
        return outlook

    def _finish_line(self, outlook: Outlook) -> Work[None]:
        finder, to_win = (yield from self._lines()), outlook.is_favoured
        if fitting := outlook.ending(in_a_token=to_win):
            outlook.line = outlook.typical(fitting)
        else:
            outlook.line = yield from finder.steered(
                outlook.line, to_win=to_win, attempts=_ATTEMPTS
            )

    def _example(self, side: Outlook, other: Outlook, *, to_win: bool) -> Work[Playout | None]:
        """A line that shows what is to be hoped of the better move, or feared of the worse."""
        if not side.rounds or side.is_favoured == to_win:
            return side.line if side.rounds else None
        if found := side.ending(in_a_token=to_win):
            return side.typical(found)
        if not other.verdict.proof:
            return None
        finder, trick = (yield from self._lines()), side.typical([each for each, _ in side.tricks])
        attempts = max(1, self._spare_rounds())
        rare = yield from finder.steered(trick, to_win=to_win, attempts=attempts)
        return rare if (side.seat in rare.winners) == to_win else None


def _choices_left(view: View) -> int:
    """Roughly, until the round ends."""
    to_bank = sum(max(0, CHIPS_PER_SEAT - 1 - len(bank)) for bank in view.banks)
    return view.rules.players * (1 + to_bank)
