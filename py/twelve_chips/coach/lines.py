"""Carrying the search's lines on from where it stopped, with the same deals and the same rivals."""

from functools import reduce
from heapq import heappop, heappush

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief, Weighted
from twelve_chips.bots.evaluator import Evaluator
from twelve_chips.bots.odds import LOG_UNIT
from twelve_chips.bots.opponent_model import allocate_tries
from twelve_chips.bots.search import Leaf
from twelve_chips.bots.situation import Situation, World, situation_of
from twelve_chips.coach.analysis import Analysis
from twelve_chips.coach.estimate import SHORT_PROOF_BUDGET, CoachedSearch, settings_for
from twelve_chips.coach.facts import Playout, facts_of_the_trick, playout_of, trick_length
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.scoring import winners_of
from twelve_chips.work import Work

Sample = list[tuple[Playout, int]]
"""Playouts, each with a weight in proportion to its chance."""

_TRIES_AFTER_A_PROOF = 12
# What it costs a steered line to leave the likeliest way, in the units of a move's logit.
_ANOTHER_DEAL, _ANOTHER_MOVE = LOG_UNIT // 2, LOG_UNIT
_OWN_SLIP, _ANOTHER_TRICK = 12 * LOG_UNIT, 40 * LOG_UNIT


class LineFinder:
    """The seat plays a sure win when it sees one, and else the network's best move."""

    def __init__(self, analysis: Analysis, evaluator: Evaluator) -> None:
        self._view = view = analysis.view
        self._analysis, self._evaluator, self._deals = analysis, evaluator, analysis.deals
        self._start, self._dealt = situation_of(view), bag_of(view.dealt)
        self._search = CoachedSearch(view, evaluator)

    def leaves(self, move: int) -> Work[list[Leaf]]:
        """Those behind the move's number, each carried at least to the end of this trick."""
        if estimate := self._analysis.estimates.get(move):
            leaves = estimate.leaves
        else:
            count = min(_TRIES_AFTER_A_PROOF, settings_for(self._view).tries)
            tries = allocate_tries(count, (yield from self._likely_deals()))
            leaves = [Leaf((move,), self._start.after(move), tries, self._is_sure(move))]
        return (yield from self.through_this_trick(leaves))

    def through_this_trick(self, leaves: list[Leaf]) -> Work[list[Leaf]]:
        return self._carried_on(leaves, trick_length(self._start))

    def tricks(self, leaves: list[Leaf]) -> Sample:
        """This trick alone: the playouts stop at its end, and have no winners."""
        start, length = self._start, trick_length(self._start)
        tries: dict[tuple[int, ...], Weighted] = {}
        for leaf in leaves:
            tries.setdefault(leaf.moves[:length], []).extend(leaf.tries)
        return [
            (
                Playout(deals[0][0], moves, [], frozenset(facts_of_the_trick(start, moves))),
                sum(count for _, count in deals),
            )
            for moves, deals in tries.items()
        ]

    def rounds(self, leaves: list[Leaf], most: int) -> Work[Sample]:
        """To the round's end. At most `most` tries stand for those that the search left open."""
        ended = [leaf for leaf in leaves if leaf.situation.is_over]
        unended = [leaf for leaf in leaves if not leaf.situation.is_over]
        left_open = sum(count for leaf in unended for _, count in leaf.tries)
        kept = min(most, left_open)
        carried = yield from self._carried_on(_thinned(unended, left_open, kept))
        sample = []
        for some, weight in ((ended, kept or 1), (carried, left_open)):
            for leaf in some:
                for world, count in leaf.tries:
                    yield
                    sample.append((self._playout(world, leaf.moves), count * weight))
        return sample

    def steered(self, trick: Playout, *, to_win: bool, attempts: int) -> Work[Playout]:
        """The likeliest line found that begins so and ends as wanted; failing that, the first.

        Each attempt after the first changes the deal or one move, the least surprising first.
        """
        deals = sorted((yield from self._likely_deals()), key=lambda deal: -deal[1])
        worlds = list(dict.fromkeys([trick.world, *(world for world, _ in deals)]))
        queue: list[tuple[int, tuple[int, ...], World]] = []
        for cost, moves in ((0, trick.moves), (_ANOTHER_TRICK, trick.moves[:1])):
            fitting = (world for world in worlds if self._allows(world, moves))
            for place, world in enumerate(fitting):
                heappush(queue, (cost + place * _ANOTHER_DEAL, moves, world))
        tried: list[tuple[World, tuple[int, ...]]] = []
        while queue and len(tried) < attempts:
            cost, moves, world = heappop(queue)
            situation, is_sure = self._after(moves), self._is_sure(moves[0])
            while not situation.is_over:
                (_, chip), *others = yield from self._options(situation, world, is_sure)
                for surprise, other in others:
                    heappush(queue, (cost + surprise, (*moves, other), world))
                situation, moves = situation.after(chip), (*moves, chip)
            tried.append((world, moves))
            if ending := (yield from self._deal_that_ends(situation, world, to_win)):
                return self._playout(ending, moves)
        return self._playout(*tried[0])

    def _options(
        self, situation: Situation, world: World, is_sure: bool
    ) -> Work[list[tuple[int, int]]]:
        """Each move with its surprise, the expected one first."""
        seat = situation.to_move
        if self._evaluator.should_yield():
            yield
        if len(moves := situation.moves(world[seat])) == 1:
            return [(0, moves[0])]
        if seat == self._view.seat:
            own = yield from self._own_move(situation, is_sure)
            return sorted((_OWN_SLIP * (move != own), move) for move in moves)
        logits = self._evaluator.evaluate(situation, world[seat]).logits
        surprises = (_ANOTHER_MOVE + max(logits) - logit for logit in logits)
        return sorted(zip(surprises, moves, strict=True))

    def _deal_that_ends(self, end: Situation, world: World, to_win: bool) -> Work[World | None]:
        """This deal if it will do, or else one that differs only in chips never played."""
        view = self._view
        belief = Belief(view.rules, end, view.seat, self._dealt)
        for deal, _ in [(world, 1), *belief.at_most(settings_for(view).deals, Chance("lines"))]:
            if self._evaluator.should_yield():
                yield
            if (view.seat in winners_of(view.rules.scoring, end.sums(deal))) == to_win:
                return deal
        return None

    def _carried_on(self, leaves: list[Leaf], length: int | None = None) -> Work[list[Leaf]]:
        """To so many moves, or to the end of the round."""
        pending, found = leaves[::-1], []
        while pending:
            leaf = pending.pop()
            moves, situation, tries, is_sure = leaf
            if situation.is_over or (length and len(moves) >= length):
                found.append(leaf)
                continue
            if situation.to_move == self._view.seat:
                branches = {(yield from self._own_move(situation, is_sure)): tries}
            else:
                branches = yield from self._search.opponents.branches(situation, tries)
            for chip, reaching in branches.items():
                pending.append(Leaf((*moves, chip), situation.after(chip), reaching, is_sure))
        return found

    def _own_move(self, situation: Situation, is_sure: bool) -> Work[int]:
        if len(legal := situation.moves(self._dealt)) == 1:
            return legal[0]
        yield
        moves = self._evaluator.evaluate(situation, self._dealt).ranked()
        budget, open_moves = SHORT_PROOF_BUDGET, moves if is_sure or situation.is_late else []
        while open_moves:
            undecided = []
            for move in open_moves:
                after = situation.after(move)
                wins = yield from self._search.prover.earns_token(after, self._dealt, budget)
                if wins:
                    return move
                if wins is None and is_sure:
                    undecided.append(move)
            # One of them is known to win, and a wrong one can take far longer to refute.
            budget, open_moves = 4 * budget, undecided
        return moves[0]

    def _likely_deals(self) -> Work[Weighted]:
        self._deals = self._deals or (yield from self._search.likely_deals(Chance("analysis")))
        return self._deals

    def _is_sure(self, move: int) -> bool:
        return self._analysis.verdicts[move].proof == "win"

    def _allows(self, world: World, moves: tuple[int, ...]) -> bool:
        situation = self._start
        for move in moves:
            if move not in situation.moves(world[situation.to_move]):
                return False
            situation = situation.after(move)
        return True

    def _after(self, moves: tuple[int, ...]) -> Situation:
        return reduce(Situation.after, moves, self._start)

    def _playout(self, world: World, moves: tuple[int, ...]) -> Playout:
        return playout_of(self._view.rules.scoring, self._start, world, moves)


def _thinned(leaves: list[Leaf], tries: int, kept: int) -> list[Leaf]:
    """`kept` of their `tries`, evenly spread."""
    thinned, mark = [], tries // 2
    for leaf in leaves:
        deals = []
        for world, count in leaf.tries:
            given, mark = divmod(mark + count * kept, tries)
            deals += [(world, given)] * bool(given)
        thinned += [leaf._replace(tries=deals)] * bool(deals)
    return thinned
