"""Playing a move out to the end of the round, in deals made up from the view alone."""

from collections import Counter

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.belief import Belief, Weighted
from twelve_chips.bots.evaluator import Evaluator
from twelve_chips.bots.opponent_model import OpponentModel, allocate_tries
from twelve_chips.bots.proof import Prover
from twelve_chips.bots.situation import Situation, World, situation_of
from twelve_chips.coach.facts import OF_THE_TRICK, Fact, Playout, facts_of_the_trick, playout_of
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.scoring import winners_of
from twelve_chips.engine.view import View
from twelve_chips.work import Work

Sample = list[tuple[Playout, int]]
"""Playouts, each with the number of tries that took it."""

TRICK_TRIES = 32
_MOST_TRIES = 32
_TURNS_PER_SAMPLE = 110
"""Shared among the tries, so a sample costs about the same early and late in a round."""
_DEALS = 12
_SHARPNESS, _NOISE = 150, 5
_SHORT_PROOF_BUDGET = 40
"""The prover's budget at each of the seat's later turns."""
_STEERING_BUDGET = 60
_SPARE_DEALS = 4
_MOST_POSITIONS = 300
"""Past this many, a fact is not shown to hold in every line."""


class PlayoutSampler:
    """The seat plays a sure win when it sees one, and else the network's best move."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self._view, self._evaluator = view, evaluator
        self._start, self._dealt = situation_of(view), bag_of(view.dealt)
        self._opponents = OpponentModel(view, evaluator, _SHARPNESS, _NOISE)
        self._alone = Prover(view.rules, view.seat)
        self._helped = Prover(view.rules, view.seat, helped=True)
        self._deals: Weighted = []
        self.deal_count = len(self._belief(self._start))
        to_bank = sum(max(0, CHIPS_PER_SEAT - 1 - len(bank)) for bank in view.banks)
        turns = view.rules.players * (1 + 2 * to_bank // 3)
        self.tries = min(_MOST_TRIES, _TURNS_PER_SAMPLE // turns)
        """As many as there is time for."""

    def sample(self, move: int, tries: int, *, is_win: bool) -> Work[Sample]:
        """How the round is likely to go. After a proved win, every playout keeps the token."""
        sample: Sample = []
        for moves, reaching in (yield from self._followed(move, tries, is_win, to_the_end=True)):
            for world, count in reaching:
                yield
                sample.append((self._playout(world, moves), count))
        return sample

    def trick(self, move: int, tries: int, *, is_win: bool) -> Work[dict[Fact, float]]:
        """How often each fact of the trick under way comes about."""
        counts: Counter[Fact] = Counter()
        for moves, reaching in (yield from self._followed(move, tries, is_win, to_the_end=False)):
            for fact in facts_of_the_trick(self._start, moves):
                counts[fact] += sum(count for _, count in reaching)
        return {fact: count / tries for fact, count in counts.items()}

    def _followed(
        self, move: int, tries: int, is_win: bool, *, to_the_end: bool
    ) -> Work[list[tuple[tuple[int, ...], Weighted]]]:
        """Each run of moves, to the end of the round or the trick, and the tries that take it."""
        deals, found = (yield from self._likely_deals()), []
        pending: list[tuple[Situation, tuple[int, ...], Weighted]]
        pending = [(self._start.after(move), (move,), allocate_tries(tries, deals))]
        while pending:
            situation, moves, reaching = pending.pop()
            if situation.is_over or not (to_the_end or situation.centre):
                found.append((moves, reaching))
                continue
            if situation.to_move == self._view.seat:
                branches = {(yield from self._own_move(situation, is_win)): reaching}
            else:
                branches = yield from self._opponents.branches(situation, reaching)
            pending += [(situation.after(chip), (*moves, chip), b) for chip, b in branches.items()]
        return found

    def steered(self, move: int, *, to_win: bool) -> Work[Playout]:
        """A playout for an end too rare to be sampled: the others help, or they spoil.

        It keeps to the likeliest deal while it can. The end is not promised: budgets run out.
        """
        world, _ = max((yield from self._likely_deals()), key=lambda deal: deal[1])
        situation, moves = self._start.after(move), [move]
        while not situation.is_over:
            if situation.to_move == self._view.seat and not to_win:
                chip = yield from self._own_move(situation, is_win=False)
            else:
                world, chip = yield from self._steer(situation, world, to_win)
            situation = situation.after(chip)
            moves.append(chip)
        for other, _ in [(world, 1), *self._belief(situation).worlds()]:
            if self._evaluator.should_yield():
                yield
            winners = winners_of(self._view.rules.scoring, situation.sums(other))
            if (self._view.seat in winners) == to_win:
                return self._playout(other, tuple(moves))
        return self._playout(world, tuple(moves))

    def always(self, fact: Fact, move: int, *, keeping_the_win: bool = False) -> Work[bool]:
        """Whether the fact was shown to hold in every line of every deal that fits.

        With `keeping_the_win`, the seat's own moves that give up a sure win are left out.
        """
        if self.deal_count > _MOST_POSITIONS:
            return False
        positions, seat = 0, self._view.seat
        for world, _ in self._belief(self._start).worlds():
            pending: list[tuple[Situation, tuple[int, ...]]] = [(self._start.after(move), (move,))]
            while pending:
                positions += 1
                if positions > _MOST_POSITIONS:
                    return False
                if not positions % 16:
                    yield
                situation, moves = pending.pop()
                if fact.kind in OF_THE_TRICK and not situation.centre:
                    if fact not in facts_of_the_trick(self._start, moves):
                        return False
                    continue
                if situation.is_over:
                    if fact not in self._playout(world, moves).facts:
                        return False
                    continue
                chips = situation.moves(world[situation.to_move])
                is_choosy = keeping_the_win and situation.to_move == seat and len(chips) > 1
                for chip in chips:
                    after = situation.after(chip)
                    if is_choosy and (yield from self._gives_up_the_win(after)):
                        continue
                    pending.append((after, (*moves, chip)))
        return True

    def _likely_deals(self) -> Work[Weighted]:
        if not self._deals:
            self._deals = yield from self._opponents.likely_deals(_DEALS, Chance("lines"))
        return self._deals

    def _gives_up_the_win(self, after: Situation) -> Work[bool]:
        return (
            yield from self._alone.earns_token(after, self._dealt, _SHORT_PROOF_BUDGET)
        ) is False

    def _own_move(self, situation: Situation, is_win: bool) -> Work[int]:
        moves = self._ranked_moves(situation, self._dealt)
        if len(moves) == 1 or not (is_win or situation.is_late):
            return moves[0]
        yield
        budget, open_moves = _SHORT_PROOF_BUDGET, moves
        while open_moves:
            undecided = []
            for move in open_moves:
                wins = yield from self._alone.earns_token(
                    situation.after(move), self._dealt, budget
                )
                if wins:
                    return move
                if wins is None and is_win:
                    undecided.append(move)
            # One of them is known to win, and a wrong one can take far longer to refute.
            budget, open_moves = 4 * budget, undecided
        return moves[0]

    def _steer(self, situation: Situation, world: World, to_win: bool) -> Work[tuple[World, int]]:
        if (situation.taking and len(situation.moves(0)) == 1) or not situation.is_late:
            yield
            return world, self._ranked_moves(situation, world[situation.to_move])[0]
        prover = self._helped if to_win else self._alone
        spare = self._belief(situation).at_most(_SPARE_DEALS, Chance("lines"))
        options: dict[int, World] = {}
        for chip in self._ranked_moves(situation, world[situation.to_move]):
            options[chip] = world
        for other, _ in spare:
            for chip in situation.moves(other[situation.to_move]):
                options.setdefault(chip, other)
        undecided = []
        for chip, holder in options.items():
            yield
            wins = yield from prover.earns_token(
                situation.after(chip), self._dealt, _STEERING_BUDGET
            )
            if wins is to_win:
                return holder, chip
            if wins is None:
                undecided.append(chip)
        chip = (undecided or list(options))[0]
        return options[chip], chip

    def _ranked_moves(self, situation: Situation, dealt: int) -> list[int]:
        moves = situation.moves(dealt)
        return (
            list(moves) if len(moves) == 1 else self._evaluator.evaluate(situation, dealt).ranked()
        )

    def _belief(self, situation: Situation) -> Belief:
        return Belief(self._view.rules, situation, self._view.seat, self._dealt)

    def _playout(self, world: World, moves: tuple[int, ...]) -> Playout:
        return playout_of(self._view.rules.scoring, self._start, world, moves)
