"""Why a step helps as a rule, in the journey's ideas: for when the end is too far off to tell."""

from typing import NamedTuple

from twelve_chips.coach.contrast import Clause, Contrast
from twelve_chips.coach.facts import BIG_BLUE, BIG_RED, SMALL, Fact, Kind, is_bound_to_go_over
from twelve_chips.coach.motives import Motive
from twelve_chips.coach.outlook import Outlook
from twelve_chips.engine.rules import LIMIT, is_red
from twelve_chips.engine.view import Phase, View

_NEAR = 3
"""A sum this close to 21 is worth naming."""


class Principle(NamedTuple):
    clause: Clause
    motive: Motive


def principle_of(contrast: Contrast, step: Clause) -> Principle | None:
    view = contrast.view
    if step.key in ("feed", "feed-any", "force") and (feeding := _feeding(view, step)):
        return feeding
    if step.key in ("pass", "bank-leave", "pick-leave"):
        return Principle(Clause("passed"), Motive.BIG_CHIP)
    if step.key == "let-end":
        return None
    if step.key == "block" or contrast.rivals(contrast.avoided, Kind.LAST):
        return Principle(Clause("time"), Motive.STOP_RIVAL)
    ours, theirs = _sums_after(view, contrast.good), _sums_after(view, contrast.bad)
    is_high = _aims_high(contrast, ours, theirs)
    if is_high and ours > theirs:
        trades_up = step.key == "duck" and ours.total > view.total
        return _going_high(view, "trade-up" if trades_up else "high")
    if step.key == "win-banks-big" and ours.total > LIMIT:
        return _going_high(view)
    if step.key == "win-keep":
        return _holding(contrast, step, lowers_the_sum=False)
    return (
        _banking(contrast, ours, is_high=is_high)
        or _denying(contrast)
        or _holding(contrast, step, lowers_the_sum=ours.total < theirs.total and not is_high)
    )


class _Sums(NamedTuple):
    total: int
    banked: int


def _sums_after(view: View, side: Outlook) -> _Sums:
    """The seat's, on average, when this trick is over."""
    taken = dict.fromkeys((Kind.BANKS, Kind.PICKS), 0)
    for trick, weight in side.tricks:
        for kind, seat, chip in trick.facts:
            if seat == view.seat and kind in taken:
                taken[kind] += weight * chip
    tries = sum(weight for _, weight in side.tricks)
    kept = view.total - (side.move if view.phase == Phase.PLAY else 0)
    banked = sum(view.banks[view.seat]) + taken[Kind.BANKS] // tries
    return _Sums(kept + sum(taken.values()) // tries, banked)


def _aims_high(contrast: Contrast, ours: _Sums, theirs: _Sums) -> bool:
    """Whether the seat's way to the token is a sum over 21."""
    view, bank = contrast.view, contrast.view.banks[contrast.view.seat]
    if is_bound_to_go_over(bank):
        return True
    if won := contrast.good.ending(in_a_token=True):
        return 2 * sum(Fact(Kind.WINS_LOW, view.seat) in each.facts for each in won) < len(won)
    both_bank = contrast.own(contrast.usual_else, Kind.WINS)
    if both_bank and contrast.own(contrast.gained, Kind.BANKS_BIG) and ours.banked > theirs.banked:
        return True
    if view.phase == Phase.TAKE and ours > theirs and theirs.total > LIMIT and _has_big_blue(view):
        return True
    is_often_won_high = view.rules.scoring == "halve" or view.rules.players == 2
    return is_often_won_high and sum(bank) >= BIG_RED * max(1, len(bank))


def _has_big_blue(view: View) -> bool:
    return max(view.hand, default=0) >= BIG_BLUE


def _going_high(view: View, key: str = "high") -> Principle:
    motive = Motive.BIG_HALF if view.rules.scoring == "halve" else Motive.ALL_OVER
    return Principle(Clause(f"{key}.{view.rules.scoring}"), motive)


def _feeding(view: View, step: Clause) -> Principle | None:
    if step.key == "feed-any" or step.seat is None:
        return Principle(Clause("fed"), Motive.FORCE_RED)
    bank = view.banks[step.seat]
    if is_bound_to_go_over(bank):
        return None
    key = "fed-over" if is_bound_to_go_over((*bank, step.number)) else "fed"
    return Principle(Clause(key, number=sum(bank) + step.number), Motive.FORCE_RED)


def _banking(contrast: Contrast, ours: _Sums, *, is_high: bool) -> Principle | None:
    view, own = contrast.view, contrast.own
    banks, banks_else = own(contrast.gained, Kind.BANKS), own(contrast.usual_else, Kind.BANKS)
    if banks and banks_else:
        bank = (*view.banks[view.seat], banks.number)
        if banks < banks_else and not (is_high or is_bound_to_go_over(bank)):
            return Principle(Clause("light", banks, number=sum(bank)), Motive.STAY_UNDER)
        if banks < banks_else:
            return Principle(
                Clause("big-in-play", banks, number=banks_else.number), Motive.BIG_CHIP
            )
        if ours.total <= LIMIT:
            return Principle(Clause("closer", banks), Motive.BEST_SUM)
        if banks.number >= BIG_BLUE:
            return _going_high(view)
        return Principle(Clause("small-in-play", banks, number=banks_else.number), Motive.BIG_CHIP)
    if is_high:
        return None
    if own(contrast.gained, Kind.BANKS_SMALL):
        return Principle(Clause("small-bank"), Motive.STAY_UNDER)
    if own(contrast.avoided, Kind.BANKS_BIG):
        return Principle(Clause("for-keeps"), Motive.DODGE_RED)
    if own(contrast.avoided, Kind.WINS):
        return Principle(Clause("free"), Motive.DODGE_RED)
    if own(contrast.gained, Kind.WINS):
        return _denying(contrast) or Principle(Clause("first-pick"), Motive.FINISH)
    return None


def _denying(contrast: Contrast) -> Principle | None:
    gift = contrast.small_gift()
    if gift and is_bound_to_go_over(contrast.view.banks[gift.seat]):
        return None
    other = contrast.bad.move
    if contrast.feeds_a_small_red() or (gift and gift.number == other and is_red(other)):
        return Principle(Clause("deny-red", number=other), Motive.STOP_RIVAL)
    return Principle(Clause("deny"), Motive.STOP_RIVAL) if gift else None


def _holding(contrast: Contrast, step: Clause, *, lowers_the_sum: bool) -> Principle:
    """What the chip is good for that the better move leaves in hand, and the other does not."""
    view, chip, other = contrast.view, contrast.good.move, contrast.bad.move
    is_take = view.phase == Phase.TAKE
    held, instead = (chip, other) if is_take else (other, chip)
    if step.key in ("duck-pick", "swap"):
        held, instead = step.number, chip
    picks = Fact(Kind.PICKS, view.seat, chip) if is_take else None
    if is_take and lowers_the_sum and view.total + chip <= LIMIT:
        return Principle(Clause("sum", picks, number=view.total + chip), Motive.STAY_UNDER)
    if is_take and chip > other and LIMIT - _NEAR <= view.total + chip <= LIMIT:
        return Principle(Clause("closer", picks), Motive.BEST_SUM)
    if lowers_the_sum and chip > other and (sheds := contrast.own(contrast.gained, Kind.SHEDS)):
        total = view.total - sheds.number
        clause = Clause("drop", sheds, number=total)
        return Principle(
            clause if total <= LIMIT + _NEAR else Clause("drop-far", sheds), Motive.STAY_UNDER
        )
    if held < instead and held <= SMALL and not (lowers_the_sum and instead >= BIG_RED):
        key, named, motive = "ducker", held, Motive.DODGE_RED
    elif held < instead:
        is_heavy_anyway = held >= BIG_BLUE or is_bound_to_go_over(view.banks[view.seat])
        key = "big-in-play" if is_heavy_anyway and is_take else "burden"
        named, motive = instead, Motive.BIG_CHIP
    elif held >= BIG_BLUE:
        key, named, motive = "trump", held, Motive.BIG_CHIP
    elif held >= BIG_RED:
        key, named, motive = "gift", held, Motive.FORCE_RED
    elif held == other and is_red(held):
        key, named, motive = "deny-red", held, Motive.STOP_RIVAL
    else:
        key, named, motive = "stronger", held, Motive.GENERIC
    return Principle(Clause(key, picks, number=named), motive)
