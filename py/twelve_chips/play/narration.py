"""Who is called what, and how moves and results are told."""

from typing import Literal

from twelve_chips.engine.record import Sitter
from twelve_chips.engine.rules import LIMIT, is_red
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.tricks import is_banked
from twelve_chips.engine.view import Phase, View
from twelve_chips.i18n import YOU, Phrase, phrase
from twelve_chips.play.scene import Name, PagePhase


def names_of(seats: tuple[Sitter, ...], *, own: bool = True) -> list[Name]:
    """A lone unnamed person is "you", unless the match is someone else's."""
    people = sum(seat.is_person for seat in seats)
    names: list[Name] = []
    for index, seat in enumerate(seats):
        if not seat.is_person:
            twins = sum(other.player == seat.player for other in seats[:index])
            names.append(phrase(f"bot.{seat.player}.{twins}"))
        elif own and people == 1:
            names.append(seat.name or YOU)
        else:
            names.append(seat.name or phrase("player", number=index + 1))
    return names


def last_move(view: View, names: list[Name]) -> Phrase:
    seat, phase, chip = view.steps[-1]
    kind = "bank" if is_banked(view, len(view.steps) - 1) else phase
    return phrase(f"did.{kind}", who=names[seat], chip=chip)


def trick_won(view: View, names: list[Name]) -> Phrase | None:
    """Only at the moment when the last chip of a trick has been played."""
    if len(view.centre) < view.rules.players:
        return None
    return phrase("did.win-trick", who=names[view.leader], chip=max(view.centre))


def prompt(phase: PagePhase, view: View, names: list[Name], *, has_landed: bool) -> Phrase:
    """The one line that says what to do now, or what is going on."""
    mover = names[view.to_move]
    if phase == PagePhase.HANDOVER:
        return phrase("prompt.handover", who=mover)
    if phase == PagePhase.PLAY:
        return phrase("prompt.play" if view.centre else "prompt.lead")
    if phase == PagePhase.TAKE:
        is_mixed = len(set(map(is_red, view.centre))) == 2
        what = phrase("prompt.red-chip" if is_mixed else "prompt.any-chip")
        return phrase("prompt.bank" if view.leader == view.seat else "prompt.take", what=what)
    if view.steps and (not has_landed or view.phase == Phase.OVER):
        return last_move(view, names)
    if len(legal := view.legal_moves()) == 1:
        is_red_rule = view.phase == Phase.TAKE and len(set(view.centre)) > 1
        rule = "red" if is_red_rule else view.phase
        return phrase(f"prompt.forced-{rule}", chip=legal[0])
    return trick_won(view, names) or phrase(f"prompt.wait-{view.phase}", who=mover)


def victory(stage: Literal["round", "match"], winners: list[int], names: list[Name]) -> Phrase:
    if len(winners) == 1:
        return phrase(f"won.{stage}", who=names[winners[0]])
    sharing = sorted((names[seat] for seat in winners), key=lambda name: name != YOU)
    return phrase(f"shared.{stage}", names=sharing, who=sharing[0])


def why_won(scoring: str, result: Result) -> Phrase:
    totals = sorted({result.sums[seat] for seat in result.winners})
    total, score = totals[-1], result.scores[result.winners[0]]
    if scoring == "halve":
        key = "because.halved" if total > LIMIT else "because.score"
        return phrase(key, total=total, score=score)
    if total > LIMIT:
        return phrase("because.all-bust", total=total)
    return phrase("because.exact" if total == LIMIT else "because.closest", total=total)


def fate(scoring: str, result: Result, seat: int) -> Phrase | None:
    if result.sums[seat] <= LIMIT:
        return None
    return phrase(f"fate.{scoring}", score=result.scores[seat])


def result_told(scoring: str, result: Result, names: list[Name]) -> list[Phrase]:
    told = []
    for seat, name in enumerate(names):
        line = phrase("result.line", who=name, chips=[*result.chips[seat]], total=result.sums[seat])
        ending = fate(scoring, result, seat)
        told.append(phrase("clauses", first=line, second=ending) if ending else line)
    return [*told, victory("round", result.winners, names), why_won(scoring, result)]
