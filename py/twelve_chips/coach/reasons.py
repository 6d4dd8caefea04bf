"""Why one move beats another, in a sentence and in two lines of play that bear it out."""

from enum import StrEnum
from itertools import product
from typing import NamedTuple

from twelve_chips.bots.bag import chips_in
from twelve_chips.bots.evaluator import evaluator_of_round
from twelve_chips.coach.analysis import Verdict, Verdicts
from twelve_chips.coach.claims import Certainty, Claim, MoveEvidence, claims_for
from twelve_chips.coach.facts import OF_THE_TRICK, Kind, Playout
from twelve_chips.coach.playouts import TRICK_TRIES, PlayoutSampler
from twelve_chips.coach.review import is_worse, matters
from twelve_chips.coach.sentences import Names, clause
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.view import View, moves_of
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.work import Work

_MISTAKE_GAP = 0.1
_GAP_WORTH_SAMPLING = 0.15
_FEWEST_TRIES = 7
"""Fewer cannot tell a habit of the lines from luck."""


class Motive(StrEnum):
    FINISH = "finish"
    BEST_SUM = "best-sum"
    STAY_UNDER = "stay-under"
    FORCE_RED = "force-red"
    DODGE_RED = "dodge-red"
    BIG_CHIP = "big-chip"
    STOP_RIVAL = "stop-rival"
    ALL_OVER = "all-over"
    BIG_HALF = "big-half"
    EQUAL = "equal"
    """There is nothing to choose between the two."""
    GENERIC = "generic"
    """One is better, but no fact of the lines tells them apart."""


_MOTIVES = {
    # When the fact is about the viewer, and when about a rival.
    Kind.ENDS_ON: (Motive.FINISH, Motive.STOP_RIVAL),
    Kind.ENDS: (Motive.FINISH, Motive.STOP_RIVAL),
    Kind.BEST: (Motive.BEST_SUM, Motive.STOP_RIVAL),
    Kind.UNDER: (Motive.STAY_UNDER, Motive.STOP_RIVAL),
    Kind.ALL_OVER: (Motive.ALL_OVER, Motive.ALL_OVER),
    Kind.BIG_HALF: (Motive.BIG_HALF, Motive.STOP_RIVAL),
    Kind.OVER: (Motive.STAY_UNDER, Motive.STOP_RIVAL),
    Kind.MUST_BANK: (Motive.DODGE_RED, Motive.FORCE_RED),
    Kind.STUCK: (Motive.BIG_CHIP, Motive.BIG_CHIP),
    Kind.LOW_ON: (Motive.BEST_SUM, Motive.STOP_RIVAL),
    Kind.LOW: (Motive.BEST_SUM, Motive.STOP_RIVAL),
    Kind.BANKS_NOW: (Motive.DODGE_RED, Motive.FORCE_RED),
    Kind.TAKES_NOW: (Motive.BIG_CHIP, Motive.BIG_CHIP),
    Kind.SMALL_NOW: (Motive.STAY_UNDER, Motive.STOP_RIVAL),
}


class Line(NamedTuple):
    deal: Deal
    """One that fits the view. Play the view's steps on it first."""
    moves: tuple[int, ...]
    """From the view's position to the end of the round."""
    is_only_deal: bool
    """If not, the hidden chips are a guess."""


class Reason(NamedTuple):
    motive: Motive
    sentence: Phrase
    better_line: Line
    worse_line: Line
    claims: tuple[Claim | None, Claim | None] = (None, None)
    """What the sentence says follows the better move, and the worse."""


def motive_name(motive: Motive) -> Phrase:
    return phrase(f"motive.{motive}")


def rival_of(verdicts: Verdicts, best: int) -> int | None:
    """The move to compare with: the most tempting real mistake, or else the worst move.

    None if there is no other move.
    """
    others = sorted(verdicts.keys() - {best}, key=lambda move: (-verdicts[move].chance, move))
    least = verdicts[best].chance - _MISTAKE_GAP
    mistakes = [move for move in others if verdicts[move].chance <= least]
    return mistakes[0] if mistakes else others[-1] if others else None


def explain(
    view: View, verdicts: Verdicts, better: int, worse: int | None, names: Names
) -> Work[Reason]:
    """`names` are by seat. With no `worse`, as after `rival_of`, both lines are the better's."""
    moves, worse = moves_of(view), better if worse is None else worse
    if sorted(verdicts) != moves or better not in moves or worse not in moves:
        raise ValueError(f"the verdicts and both moves must be of the legal moves, {moves}")
    if verdicts[better].chance < verdicts[worse].chance:
        raise ValueError(f"{better} is not better than {worse}: its chance is lower")
    return _explain(view, verdicts, better, worse, names)


def _explain(view: View, verdicts: Verdicts, better: int, worse: int, names: Names) -> Work[Reason]:
    sampler = PlayoutSampler(view, (yield from evaluator_of_round(view)))

    def line(playout: Playout) -> Line:
        deal = Deal(tuple(map(chips_in, playout.world)), view.first_leader)
        return Line(deal, playout.moves, sampler.deal_count == 1)

    if sentence := if_equal(verdicts, better, worse):
        shown = {}
        for move in {better, worse}:
            sample = yield from sampler.sample(move, 1, is_win=verdicts[move].proof == "win")
            shown[move] = line(sample[0][0])
        return Reason(Motive.EQUAL, sentence, shown[better], shown[worse])

    tries = _tries(sampler.tries, verdicts[better], verdicts[worse])
    good = yield from _evidence(sampler, view.seat, better, verdicts[better], tries, to_win=True)
    bad = yield from _evidence(sampler, view.seat, worse, verdicts[worse], tries, to_win=False)
    gain, harm, won, lost = _comparison(good, bad, view.seat)
    gain = yield from _with_certainty(sampler, good, gain)
    harm = yield from _with_certainty(sampler, bad, harm)
    sentence = phrase(
        "why.both",
        first=clause(good, gain, "better", view.rules.scoring, names),
        second=clause(bad, harm, "worse", view.rules.scoring, names),
    )
    if not (gain or harm or good.verdict.proof or bad.verdict.proof):
        sentence = phrase("why.generic", chip=better, other=worse)
    return Reason(_motive(gain, harm, view.seat), sentence, line(won), line(lost), (gain, harm))


def if_equal(verdicts: Verdicts, better: int, worse: int) -> Phrase | None:
    """The sentence of `explain`, if there is nothing to choose. It needs no line of play."""
    good, bad = verdicts[better], verdicts[worse]
    if good.proof != bad.proof or is_worse(bad, good):
        return None
    if len(verdicts) == 1:
        return phrase("why.only", chip=better)
    is_all = not matters(verdicts) and all(each.proof == good.proof for each in verdicts.values())
    standing = good.proof or "close"
    if is_all:
        return phrase(f"why.all.{standing}")
    return phrase(f"why.two.{standing}", chip=better, other=worse)


def _tries(affordable: int, good: Verdict, bad: Verdict) -> int:
    """None at all for a small lead with the end far off: then only this trick is spoken of."""
    if affordable >= _FEWEST_TRIES:
        return affordable
    matters = good.proof or bad.proof or good.chance - bad.chance >= _GAP_WORTH_SAMPLING
    return _FEWEST_TRIES if matters else 0


def _evidence(
    sampler: PlayoutSampler, viewer: int, move: int, verdict: Verdict, tries: int, *, to_win: bool
) -> Work[MoveEvidence]:
    is_win = verdict.proof == "win"
    trick = yield from sampler.trick(move, TRICK_TRIES, is_win=is_win)
    sample = (yield from sampler.sample(move, tries, is_win=is_win)) if tries else []
    playouts = [playout for playout, _ in sorted(sample, key=lambda pair: -pair[1])]
    examples = [playout for playout in playouts if (viewer in playout.winners) == to_win]
    return MoveEvidence(
        move,
        verdict,
        sample,
        examples or [(yield from sampler.steered(move, to_win=to_win))],
        trick,
    )


def _comparison(
    good: MoveEvidence, bad: MoveEvidence, viewer: int
) -> tuple[Claim | None, Claim | None, Playout, Playout]:
    """The best two claims, with a playout of each move in which its own holds and the other not."""
    gains, harms = ([*claims_for(*sides, viewer), None] for sides in ((good, bad), (bad, good)))
    for gain, harm in product(gains, harms):
        pairs = list(
            product(_supporting_playouts(good, gain, harm), _supporting_playouts(bad, harm, gain))
        )
        if pairs:
            # In one deal, the move is all that differs.
            return gain, harm, *min(pairs, key=lambda pair: pair[0].world != pair[1].world)
    raise AssertionError("with no claim to bear out, any playout will do")


def _supporting_playouts(
    side: MoveEvidence, own: Claim | None, other: Claim | None
) -> list[Playout]:
    return [
        playout
        for playout in side.examples
        if (own is None or own.fact in playout.facts)
        and (other is None or other.fact not in playout.facts)
    ]


def _with_certainty(
    sampler: PlayoutSampler, side: MoveEvidence, claim: Claim | None
) -> Work[Claim | None]:
    if claim is None or side.shares().get(claim.fact) != 1:
        return claim
    if (yield from sampler.always(claim.fact, side.move)):
        return Claim(claim.fact, Certainty.ALWAYS)
    is_win = side.verdict.proof == "win"
    if is_win and (yield from sampler.always(claim.fact, side.move, keeping_the_win=True)):
        return Claim(claim.fact, Certainty.IF_KEPT)
    return claim


def _motive(gain: Claim | None, harm: Claim | None, viewer: int) -> Motive:
    facts = [claim.fact for claim in (gain, harm) if claim]
    facts.sort(key=lambda fact: fact.kind in OF_THE_TRICK)
    if not facts:
        return Motive.GENERIC
    # A chip that does the damage names the idea better than the sum that it leads to.
    fact = next((fact for fact in facts if fact.kind in (Kind.MUST_BANK, Kind.STUCK)), facts[0])
    return _MOTIVES[fact.kind][fact.seat != viewer]
