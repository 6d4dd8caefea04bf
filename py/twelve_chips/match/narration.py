"""Who is called what, and how moves and results are described."""

from itertools import chain, count
from typing import Literal

from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import LIMIT, TOKENS_TO_WIN, Rules, is_red, takeable
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.tricks import is_banked, latest_winning_play
from twelve_chips.engine.view import Phase, Step, View
from twelve_chips.i18n import YOU, Phrase, Words, phrase
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Name, PagePhase


def _spellings(name: Phrase) -> set[str]:
    """In each language whose words the page has."""
    languages = (words for words in map(Words, LANGUAGES) if name.key in words)
    return {words.of(name).casefold() for words in languages}


def names_of(seats: tuple[Participant, ...], *, own: bool = True) -> list[Name]:
    """A lone unnamed person is "you", unless the match is someone else's. No two read the same."""
    people = [index for index, seat in enumerate(seats) if seat.is_person]
    is_any_typed = any(seat.name for seat in seats)
    names: dict[int, Name] = {}
    taken: set[str] = set()
    for index in sorted(people, key=lambda at: bool(seats[at].name)):
        if typed := seats[index].name:
            tries = chain([typed], (f"{typed} ({number})" for number in count(2)))
            names[index] = free = next(each for each in tries if each.casefold() not in taken)
            taken.add(free.casefold())
        else:
            usual = phrase("player", number=index + 1)
            names[index] = YOU if own and len(people) == 1 else usual
            taken |= _spellings(usual) if is_any_typed else set()
    for index, animal in enumerate(cast_of(seats)):
        if index not in names:
            name = phrase(f"animal.{animal}")
            is_taken = is_any_typed and taken & _spellings(name)
            names[index] = phrase("namesake-bot", name=name) if is_taken else name
    return [names[index] for index in range(len(seats))]


def last_move(view: View, names: list[Name]) -> Phrase:
    seat, phase, chip = view.steps[-1]
    kind = "bank" if is_banked(view, len(view.steps) - 1) else phase
    return phrase(f"did.{kind}", who=names[seat], chip=chip)


def coming_move(view: View, chip: int, names: list[Name]) -> Phrase:
    return last_move(
        view._replace(steps=(*view.steps, Step(view.to_move, view.phase, chip))), names
    )


def trick_news(view: View, names: list[Name]) -> Phrase | None:
    """Stands from a trick's last play until the next trick has a winner."""
    if not (won := latest_winning_play(view)):
        return None
    is_past = view.phase == Phase.PLAY and view.centre
    players = view.rules.players
    start = (len(view.steps) - players) // (2 * players) * 2 * players
    is_tie = [step.chip for step in view.steps[start : start + players]].count(won.chip) > 1
    key = "did.won-last-trick" if is_past else "did.win-tie" if is_tie else "did.win-trick"
    return phrase(key, who=names[won.seat], chip=won.chip)


def made_for_another(view: View, names: list[Name]) -> Phrase:
    """It must not read as a call to pass the device, since the holder's chips are face up."""
    mover = names[view.to_move]
    if view.phase == Phase.PLAY:
        return phrase("prompt.for-another-play", name=mover)
    return phrase("prompt.for-another-take", name=mover, chip=takeable(view.centre)[0])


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
    return phrase(f"prompt.wait-{view.phase}", who=mover)


def you_first(seats: list[int], names: list[Name]) -> list[Name]:
    return sorted((names[seat] for seat in seats), key=lambda name: name != YOU)


def victory(stage: Literal["round", "match"], winners: list[int], names: list[Name]) -> Phrase:
    if len(winners) == 1:
        return phrase(f"won.{stage}", who=names[winners[0]])
    sharing = you_first(winners, names)
    return phrase(f"shared.{stage}", names=sharing, who=sharing[0])


def why_match_won(rules: Rules, winners: list[int], names: list[Name]) -> Phrase:
    if rules.quick:
        return phrase("because.quick")
    if len(winners) == 1:
        return phrase("because.tokens", who=names[winners[0]], count=TOKENS_TO_WIN)
    return phrase("because.tokens-together", count=TOKENS_TO_WIN)


def why_won(scoring: str, result: Result, names: list[Name]) -> Phrase:
    """Names whose sum it means."""
    first = result.winners[0]
    total, score = result.sums[first], result.scores[first]
    if scoring == "halve":
        is_halved = total > LIMIT and len(result.winners) == 1
        merit = phrase("because.halved" if is_halved else "because.score", total=total)
    elif total > LIMIT:
        merit = phrase("because.all-bust")
    else:
        merit = phrase("because.exact" if total == LIMIT else "because.closest")
    figure = score if scoring == "halve" else total
    if len(result.winners) == 1:
        return phrase("has", who=names[first], figure=figure, merit=merit)
    tied = you_first(result.winners, names)
    return phrase("have", names=tied, figure=figure, merit=merit)


def fate(scoring: str, result: Result, seat: int) -> Phrase | None:
    if result.sums[seat] <= LIMIT:
        return None
    return phrase(f"fate.{scoring}", score=result.scores[seat])


def result_lines(scoring: str, result: Result, names: list[Name]) -> list[Phrase]:
    lines = []
    for seat, name in enumerate(names):
        line = phrase("result.line", who=name, chips=[*result.chips[seat]], total=result.sums[seat])
        ending = fate(scoring, result, seat)
        lines.append(phrase("clauses", first=line, second=ending) if ending else line)
    return [*lines, victory("round", result.winners, names), why_won(scoring, result, names)]


def why_round_ended(view: View, names: list[Name]) -> Phrase:
    return phrase("round-ended", who=names[view.leader])


def is_all_over(scoring: str, result: Result) -> bool:
    """The one case in which a sum over 21 wins as it stands."""
    return scoring == "bust" and min(result.sums) > LIMIT
