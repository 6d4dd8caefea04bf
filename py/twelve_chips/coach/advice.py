"""One true sentence on a move, from the facts of the position."""

from twelve_chips.coach.memory import recall
from twelve_chips.engine.rules import LIMIT, is_red, takeable
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase


def best_move(chances: dict[int, float]) -> int:
    return max(sorted(chances), key=chances.__getitem__)


def makes_no_odds(chances: dict[int, float]) -> bool:
    """Whether every move shows the same percentage, so that none should be called best."""
    return len({round(100 * chance) for chance in chances.values()}) == 1


def advise(view: View, chances: dict[int, float]) -> Phrase:
    best = best_move(chances)
    if makes_no_odds(chances):
        return phrase("why.equal", percent=round(100 * chances[best]))
    return reason_for(view, best)


def reason_for(view: View, chip: int) -> Phrase:
    return _take_reason(view, chip) if view.phase == "take" else _play_reason(view, chip)


def _take_reason(view: View, chip: int) -> Phrase:
    total = view.total + chip
    if not sum(view.colours[view.leader]):
        return phrase("why.final", chip=chip, total=total)
    if view.leader == view.seat:
        bank = sum(view.banks[view.seat]) + chip
        return phrase("why.bank", chip=chip, bank=bank, n=len(view.hand))
    return phrase("why.hand-over" if total > LIMIT else "why.hand", chip=chip, total=total)


def _play_reason(view: View, chip: int) -> Phrase:
    if view.centre and chip <= max(view.centre):
        return phrase("why.duck", chip=chip, top=max(view.centre))
    later = view.rules.players - 1 - len(view.centre)
    if not later:
        options = takeable((*view.centre, chip))
        if len(options) == 1:
            return phrase("why.win-forced", chip=chip, take=options[0])
        return phrase("why.win-choice", chip=chip, options=options)
    memory = recall(view)
    for turn in range(1, later + 1):
        seat = (view.seat + turn) % view.rules.players
        known = memory.known[seat]
        reds = sum(map(is_red, known))
        room = {True: view.colours[seat].red - reds}
        room[False] = view.colours[seat].blue - (len(known) - reds)
        if max(known + [other for other in memory.unseen if room[is_red(other)]]) > chip:
            return phrase("why.open", chip=chip, total=view.total - chip)
    return phrase("why.sure", chip=chip)
