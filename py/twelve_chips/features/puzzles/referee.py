"""Judges a solver's moves, and answers them as stubbornly as the rivals can.

The rivals see the solver's chips, and a hidden chip of theirs is any that it could be. So no
wrong move gets through on a lucky deal.
"""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.proof import Prover
from twelve_chips.bots.situation import Situation, World, situation_of
from twelve_chips.coach.facts import Playout, playout_of
from twelve_chips.engine.scoring import winners_of
from twelve_chips.engine.view import View
from twelve_chips.work import Work

_BUDGET = 40_000
"""No shipped puzzle comes near it; a player's own missed win may."""
_REPLY_BUDGET = 5_000
_CHOICES_AHEAD = 3
_POSITIONS_AHEAD = 1500


class _TooFarError(Exception):
    pass


class Referee:
    def __init__(self, view: View) -> None:
        self.start = situation_of(view)
        self._rules, self._seat, self._dealt = view.rules, view.seat, bag_of(view.dealt)
        self._alone = Prover(view.rules, view.seat)
        self._helped = Prover(view.rules, view.seat, helped=True)
        self._wins: dict[Situation, bool] = {}
        self._eases: dict[tuple[Situation, int], float] = {}
        self._allowance = 0

    @property
    def work(self) -> int:
        return self._alone.work

    def moves(self, situation: Situation) -> tuple[int, ...]:
        """A rival's are all that it could make in some deal."""
        return situation.possible_moves(self._rules, self._seat, self._dealt)

    def is_won(self, situation: Situation, budget: int = _BUDGET) -> Work[bool | None]:
        """Whether the solver has a sure win here. None if that is too long to work out."""
        if situation not in self._wins:
            answer = yield from self._alone.earns_token(situation, self._dealt, budget)
            if answer is None:
                return None
            self._wins[situation] = answer
        return self._wins[situation]

    def winning_moves(self, situation: Situation) -> Work[list[int]]:
        """Those that are proved within the budget."""
        found = []
        for move in self.moves(situation):
            if (yield from self.is_won(situation.after(move))):
                found.append(move)
        return found

    def move(self, situation: Situation) -> Work[int]:
        """For whoever is to move: a rival's reply, or the solver's best try."""
        moves = self.moves(situation)
        if len(moves) == 1:
            return moves[0]
        if situation.to_move == self._seat:
            return (yield from self._best_try(situation))
        if (yield from self.is_won(situation)):
            return (yield from self._hardest(situation))
        return (yield from self._quickest_spoiler(situation))

    def playout(self, first: int) -> Work[Playout]:
        """How the round goes after this first move, if the referee makes all the others."""
        situation, moves = self.start.after(first), [first]
        while not situation.is_over:
            moves.append((yield from self.move(situation)))
            situation = situation.after(moves[-1])
        return self.playout_of(tuple(moves))

    def playout_of(self, moves: tuple[int, ...]) -> Playout:
        """Of these moves from the start to the round's end."""
        end = self.start
        for move in moves:
            end = end.after(move)
        return playout_of(self._rules.scoring, self.start, self.worst_deal(end), moves)

    def deal_count(self, situation: Situation) -> int:
        return len(Belief(self._rules, situation, self._seat, self._dealt))

    def worst_deal(self, end: Situation) -> World:
        """One in which the solver gets no token, if any such fits."""
        worlds = Belief(self._rules, end, self._seat, self._dealt).worlds()
        scoring = self._rules.scoring
        lost = (w for w, _ in worlds if self._seat not in winners_of(scoring, end.sums(w)))
        return next(lost, worlds[0][0])

    def _best_try(self, situation: Situation) -> Work[int]:
        moves = self.moves(situation)
        if (yield from self.is_won(situation)):
            for move in moves:
                if (yield from self.is_won(situation.after(move))):
                    return move
        hope = yield from self._helped.first_to_earn(situation, self._dealt, moves, _REPLY_BUDGET)
        return hope or moves[0]

    def _hardest(self, situation: Situation) -> Work[int]:
        """The reply after which a solver who guesses is the likeliest to go wrong."""
        moves = self.moves(situation)
        hardest, self._allowance = moves[0], _POSITIONS_AHEAD
        try:
            for choices in range(1, _CHOICES_AHEAD + 1):
                eases = []
                for move in moves:
                    eases.append((yield from self._ease(situation.after(move), choices)))
                hardest = moves[eases.index(min(eases))]
        except _TooFarError:
            pass
        return hardest

    def _ease(self, situation: Situation, choices: int) -> Work[float]:
        """The chance of keeping the win by guessing at the next so many choices."""
        if situation.is_over or not choices:
            return 1.0
        if (situation, choices) in self._eases:
            return self._eases[situation, choices]
        self._allowance -= 1
        if self._allowance < 0:
            raise _TooFarError
        if not self._allowance % 32:
            yield
        moves, eases = self.moves(situation), []
        is_choice = situation.to_move == self._seat and len(moves) > 1
        for move in moves:
            after, work = situation.after(move), self.work
            is_kept = not is_choice or (yield from self.is_won(after, _REPLY_BUDGET)) is not False
            self._allowance -= (self.work - work) // 16
            eases.append((yield from self._ease(after, choices - is_choice)) if is_kept else 0.0)
        ease = sum(eases) / len(eases) if is_choice else min(eases)
        self._eases[situation, choices] = ease
        return ease

    def _spoilers(self, situation: Situation, wanted: int) -> Work[list[int]]:
        """Replies that leave no sure win; failing those, one that is not shown to leave it."""
        found, fallback = [], self.moves(situation)[0]
        for move in self.moves(situation)[::-1]:
            is_won = yield from self.is_won(situation.after(move))
            if is_won is False:
                found.append(move)
            elif is_won is None:
                fallback = move
            if len(found) == wanted:
                break
        return found or [fallback]

    def _quickest_spoiler(self, situation: Situation) -> Work[int]:
        """A short refutation is the easiest to follow."""
        spoilers = yield from self._spoilers(situation, wanted=4)
        if len(spoilers) == 1:
            return spoilers[0]
        lengths = []
        for spoiler in spoilers:
            after, length = situation.after(spoiler), 0
            while not after.is_over:
                yield
                if after.to_move == self._seat:
                    move = yield from self._best_try(after)
                else:
                    (move,) = yield from self._spoilers(after, wanted=1)
                after, length = after.after(move), length + 1
            lengths.append(length)
        return spoilers[lengths.index(min(lengths))]
