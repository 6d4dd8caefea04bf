"""The rules of thumb that the tables teach. Each is judged from the player's view alone.

A tip's words are `tip.NAME`. What another chip would do is told by one of the `fact.` clauses.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from twelve_chips.bots.habits import just_taken
from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT, is_red, takeable
from twelve_chips.engine.view import Phase, View
from twelve_chips.i18n import Phrase, phrase

_BIG_RED, _TOP_RED = 7, 9
_HEAVY_BANK = 15
"""From here a bank with places left seldom ends on 21 or less."""
_LIGHT_CHIP = 6
"""The most that a bank's chips may average for a quick end to be worth it."""


class Advice(NamedTuple):
    tip: Phrase
    chips: list[int]
    """Those that follow it."""
    fact: Callable[[int], Phrase]
    """About any other legal chip."""


Tip = Callable[[View], Advice | None]


def advice_of(tips: Iterable[Tip], view: View) -> Advice | None:
    """The first that makes a difference here."""
    legal = view.legal_moves()
    found = (tip(view) for tip in tips) if len(legal) > 1 else ()
    return next((each for each in found if each and 0 < len(each.chips) < len(legal)), None)


def _bank(view: View) -> tuple[int, ...]:
    return view.banks[view.seat]


def _later_seats(view: View) -> list[int]:
    players = view.rules.players
    return [(view.seat + turn) % players for turn in range(1, players - len(view.centre))]


def _by_sum(name: str, view: View, best: int) -> Advice:
    """For a take."""
    total = view.total

    def fact(chip: int) -> Phrase:
        return phrase("fact.sum", chip=chip, total=total + chip, best=best, other=total + best)

    return Advice(phrase(f"tip.{name}", total=total), [best], fact)


def _by_size(name: str, view: View, best: int, fact: str) -> Advice:
    tip = phrase(f"tip.{name}", total=view.total)
    return Advice(tip, [best], lambda chip: phrase(f"fact.{fact}", chip=chip, best=best))


def beat(view: View) -> Advice | None:
    if view.phase != Phase.PLAY:
        return None
    if not view.centre:
        return _by_size("lead", view, max(view.hand), "stronger")
    top = max(view.centre)
    return Advice(
        phrase("tip.beat", top=top),
        [chip for chip in view.legal_moves() if chip > top],
        lambda chip: phrase("fact.loses", chip=chip, top=top),
    )


def near_limit(view: View) -> Advice | None:
    if view.phase != Phase.TAKE:
        return None
    legal = view.legal_moves()
    if fitting := [chip for chip in legal if view.total + chip <= LIMIT]:
        return _by_sum("near", view, fitting[-1])
    return _by_sum("least", view, legal[0])


def shed(view: View) -> Advice | None:
    if view.phase != Phase.PLAY or view.total <= LIMIT:
        return None
    return _by_size("shed", view, max(view.hand), "sheds")


def bank_small(view: View) -> Advice | None:
    if view.phase != Phase.TAKE or view.leader != view.seat:
        return None
    if len(_bank(view)) == CHIPS_PER_SEAT - 1:
        return near_limit(view)
    bank, best = sum(_bank(view)), view.legal_moves()[0]

    def fact(chip: int) -> Phrase:
        return phrase("fact.bank", chip=chip, total=bank + chip, best=best, other=bank + best)

    return Advice(phrase("tip.bank"), [best], fact)


def duck(view: View) -> Advice | None:
    if view.phase != Phase.PLAY:
        return None

    def banked(chip: int) -> int:
        return takeable((*view.centre, chip))[0]

    def is_risky(chip: int) -> bool:
        return chip > max(view.centre, default=0) and _BIG_RED <= banked(chip) <= _TOP_RED

    return Advice(
        phrase("tip.duck"),
        [chip for chip in view.legal_moves() if not is_risky(chip)],
        lambda chip: phrase("fact.big-red", chip=chip, red=banked(chip)),
    )


def hurry(view: View) -> Advice | None:
    bank = _bank(view)
    if not bank or sum(bank) > _LIGHT_CHIP * len(bank):
        return None
    if view.phase == Phase.PLAY:
        return _by_size("hurry", view, max(view.hand), "stronger")
    return bank_small(view)


def feed(view: View) -> Advice | None:
    if view.phase != Phase.PLAY or not view.centre or any(map(is_red, view.centre)):
        return None
    reds = [chip for chip in view.legal_moves() if is_red(chip) and chip < max(view.centre)]
    if not reds:
        return None
    return Advice(
        phrase("tip.feed"), reds[-1:], lambda chip: phrase("fact.feed", chip=chip, best=reds[-1])
    )


def go_high(view: View) -> Advice | None:
    if view.phase == Phase.TAKE:
        return _by_sum("take-big", view, view.legal_moves()[-1])
    return _by_size("keep-big", view, min(view.hand), "keeps")


def go_high_when_heavy(view: View) -> Advice | None:
    return go_high(view) if sum(_bank(view)) >= _HEAVY_BANK else None


def _cheapest_win(name: str, view: View, top: int) -> Advice | None:
    """No chip that is still to be played can be higher than `top`."""
    best = next((chip for chip in view.legal_moves() if chip > max((top, *view.centre))), None)
    if best is None:
        return None

    def fact(chip: int) -> Phrase:
        key = "fact.enough" if chip > best else f"fact.{name}"
        return phrase(key, chip=chip, best=best)

    return Advice(phrase(f"tip.{name}"), [best], fact)


def read_colours(view: View) -> Advice | None:
    """Against rivals who play a red whenever they have one."""
    later = _later_seats(view)
    if view.phase != Phase.PLAY or not later or not all(view.colours[seat].red for seat in later):
        return None
    return _cheapest_win("colours", view, _TOP_RED)


def remember(view: View) -> Advice | None:
    """Against rivals who play the chip that they have just taken."""
    coming = [just_taken(view, seat) or 0 for seat in _later_seats(view)]
    if view.phase != Phase.PLAY or not coming or not all(coming):
        return None
    return _cheapest_win("memory", view, max(coming))
