"""How the round ends after one move and not after the other."""

from typing import NamedTuple

from twelve_chips.coach.facts import ANY, BIG_RED, Fact, Kind, Playout
from twelve_chips.coach.outlook import Outlook
from twelve_chips.engine.view import Phase, View

_LEAST_GAP = 0.08
"""Between estimates that are closer, a few lines cannot show how the ends differ."""
_LEAST_LEAD = 25
"""In percent of the lines."""
_MOSTLY = 75
"""A sum is named only if it is the same in this percentage of the lines that end so."""

# How much a fact teaches, by whether it is about the viewer. A cause beats a result.
_GAINS = {
    (Kind.ENDS_WITH, True): 18,
    (Kind.ALL_OVER, True): 16,
    (Kind.BIG_HALF, True): 16,
    (Kind.MUST_BANK, False): 13,
    (Kind.ENDS_LOW, True): 12,
    (Kind.STUCK, False): 12,
    (Kind.ALONE_LOW, True): 11,
    (Kind.BUST, False): 9,
    (Kind.WINS_LOW, True): 7,
}
_HARMS = {
    (Kind.MUST_BANK, True): 16,
    (Kind.STUCK, True): 15,
    (Kind.SHORT, True): 13,
    (Kind.BUST, True): 12,
    (Kind.LOW, True): 12,
    (Kind.ENDS_LOW, False): 11,
    (Kind.WINS_LOW, False): 10,
    (Kind.BIG_HALF, False): 10,
}
OF_A_CHIP = (Kind.ENDS_WITH, Kind.MUST_BANK, Kind.STUCK)
WITH_A_SUM = (Kind.WINS_LOW, Kind.ENDS_LOW, Kind.BUST, Kind.LOW)
"""The kinds that are worded with the viewer's final sum, where that is known."""


class EndFact(NamedTuple):
    fact: Fact
    is_later: bool
    """It does not come about in this trick."""
    is_shown: bool
    """If not, it is a hope or a risk, and the move's line ends the other way."""


def ending_of(view: View, side: Outlook, other: Outlook, example: Playout | None) -> EndFact | None:
    """The most telling fact of `example`, a line of `side`, that the other move's line lacks.

    The example ends in the token after the better move, and does not after the worse.
    """
    gap = abs(side.verdict.chance - other.verdict.chance)
    if not example or (gap < _LEAST_GAP and not (side.verdict.proof or other.verdict.proof)):
        return None
    seat, is_won = view.seat, view.seat in example.winners
    alike = side.ending(in_a_token=is_won) or [example]
    # A proof rules out every win, or every loss, after the other move.
    is_ruled_out = other.verdict.proof == ("loss" if is_won else "win")

    def constancy(fact: Fact) -> int:
        return 100 * sum(fact in each.facts for each in alike) // len(alike)

    scored = []
    for fact in example.facts - other.line.facts:
        worth = (_GAINS if is_won else _HARMS).get((fact.kind, fact.seat == seat))
        if worth and _matters(view, fact, example, other):
            lead = side.shares[fact] - other.shares[fact]
            is_proved = is_ruled_out and (fact.seat == seat or not is_won)
            if lead >= _LEAST_LEAD or (is_proved and lead >= 0):
                scored.append((worth * (2 * lead + constancy(fact)), fact))
    if not scored:
        return None
    _, fact = max(scored)
    if fact.kind in WITH_A_SUM and fact.seat == seat and _is_near(example):
        exact = max(each for each in example.facts if each[:2] == fact[:2])
        fact = exact if constancy(exact) >= _MOSTLY else fact
    is_banked_now = fact.kind == Kind.MUST_BANK and fact._replace(kind=Kind.BANKS) in example.facts
    is_last = any(each.kind == Kind.LAST for each in example.facts)
    return EndFact(fact, not (is_last or is_banked_now), example is side.line)


def _is_near(playout: Playout) -> bool:
    """Whether it ends within this trick and the next."""
    return len(playout.moves) <= 4 * len(playout.world)


def _matters(view: View, fact: Fact, example: Playout, other: Outlook) -> bool:
    kind, seat, chip = fact
    if kind not in OF_A_CHIP and chip != ANY:
        return False
    # A plan for a chip that the player does not hold, and does not take now, cannot be followed.
    is_at_hand = Fact(Kind.PICKS, seat, chip) in example.facts - other.line.facts or (
        view.phase == Phase.PLAY and view.hand.count(chip) > (chip == example.moves[0])
    )
    if kind in (Kind.ENDS_WITH, Kind.STUCK) and seat == view.seat and not is_at_hand:
        return False
    if kind == Kind.ENDS_WITH:
        return chip >= BIG_RED
    if kind not in (Kind.MUST_BANK, Kind.STUCK, Kind.BUST):
        return True
    if seat != view.seat:
        # A rival's setback counts only if that rival wins low after the other move.
        return Fact(Kind.WINS_LOW, seat) in other.line.facts
    # Going over does no harm if everyone does, and is no news if the other move goes over too.
    goes_over = (Fact(each, seat) for each in (Kind.OVER, Kind.ALL_OVER, Kind.BIG_HALF))
    return Fact(Kind.BUST, seat) in example.facts and other.line.facts.isdisjoint(goes_over)
