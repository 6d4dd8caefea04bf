"""A run's card: its progress, then its result or its fault, and what the bot printed."""

from collections.abc import Iterable
from functools import lru_cache

from twelve_chips.contests.interval import ConfidenceInterval
from twelve_chips.contests.messages import BotFault
from twelve_chips.engine.view import View
from twelve_chips.features.workshop import faults
from twelve_chips.features.workshop.actions import ReviewMove
from twelve_chips.features.workshop.results import (
    DEALS,
    ROUNDS_A_DEAL,
    BotMove,
    CostlyMove,
    Duel,
    PrintedText,
)
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, open_chip, progress

_ROUNDS = DEALS * ROUNDS_A_DEAL


def percent(share: float, words: Words) -> str:
    return f"{100 * share:.1f}".replace(".", words("decimal-mark"))


def won_phrase(share: ConfidenceInterval, words: Words) -> Phrase:
    mean, margin = (percent(part, words) for part in share)
    return phrase("workshop.won", share=mean, margin=margin)


def _chips(label: str, chips: Iterable[int], words: Words) -> Node:
    shown = [open_chip(words, chip) for chip in chips]
    return h("div.ws-chips", h("span.about", label), h("span.row", shown or h("span", "—")))


def position(view: View, words: Words) -> Node:
    return h(
        "div.ws-position",
        _chips(words("workshop.hand"), view.hand, words),
        _chips(words("workshop.centre"), view.centre, words),
        _chips(words("workshop.bank"), view.banks[view.seat], words),
        _chips(words("workshop.rivals-bank"), view.banks[1 - view.seat], words),
    )


def _move(move: BotMove, words: Words) -> Child:
    what = move.view.phase if move.chip else "failed"
    label = words(f"workshop.move.{what}", number=move.round_number)
    return h("span.about", label), open_chip(words, move.chip) if move.chip else None


def _fault(duel: Duel, fault: BotFault, words: Words) -> Child:
    line = duel.code.split("\n")[fault.line - 1 : fault.line] if fault.line else []
    advice, move = faults.advice(fault), duel.faulty_move
    return (
        h("p.message", words.of(faults.fault_phrase(fault)), role="alert"),
        [h("pre", text.strip()[:200], translate="no") for text in line if text.strip()],
        h("p", words.of(advice)) if advice else None,
        move and (position(move.view, words), h("p", words.of(faults.legal_answers(move.view)))),
    )


def _result(duel: Duel, share: ConfidenceInterval, words: Words) -> Child:
    verdict = "even"
    if abs(share.mean - 0.5) > share.margin:
        verdict = "better" if share.mean > 0.5 else "worse"
    level = words(f"level.{duel.level}")
    return (
        h("h2", words.of(won_phrase(share, words))),
        h("p", words(f"workshop.verdict.{verdict}", level=level)),
        h("p.about", words("workshop.won.about", rounds=_ROUNDS, seed=duel.seed)),
    )


def _costly(duel: Duel, costly: list[CostlyMove], words: Words) -> Child:
    rows = (
        h(
            "li",
            h("div.ws-move", _move(each.move, words)),
            h(
                "p",
                words(
                    "workshop.costly.better",
                    chip=each.better,
                    best=f"{each.better_chance:.0%}",
                    chance=f"{each.chance:.0%}",
                ),
            ),
            button(words("workshop.costly.why"), ReviewMove(place), picture="review"),
        )
        for place, each in enumerate(costly)
    )
    about = "workshop.costly.about" if costly else "workshop.costly.none"
    return (
        h("h2.minor", words("workshop.costly")),
        h("p.about", words(about, count=len(duel.losing_moves))),
        h("ul.ws-costly", rows) if costly else None,
    )


@lru_cache(maxsize=64)
def _printed(printed: PrintedText, words: Words) -> Node:
    move = printed.move
    beside = _move(move, words) if move else h("span.about", words("workshop.move.loading"))
    return h("li", h("div.ws-move", beside), h("pre", printed.text, translate="no"))


def _prints(duel: Duel, words: Words) -> Child:
    title, rows = words("workshop.prints"), [_printed(each, words) for each in duel.prints]
    more = words("workshop.prints.more", count=duel.prints_left_out)
    return (
        h("h2.minor", title, key="prints"),
        h("ul.ws-prints", rows, tabindex=0, aria_label=title),
        h("p.about", more, key="more") if duel.prints_left_out else None,
    )


def outcome_card(
    duel: Duel,
    costly: list[CostlyMove] | None,
    words: Words,
    *,
    is_running: bool,
    is_coaching: bool,
) -> Node:
    counts = {"done": duel.rounds, "all": _ROUNDS}
    head: Child = h("p", words("workshop.stopped", **counts))
    if is_running:
        head = progress(words("workshop.progress", **counts), duel.rounds / _ROUNDS)
    elif duel.fault:
        head = _fault(duel, duel.fault, words)
    elif duel.share:
        head = _result(duel, duel.share, words)
    return h(
        "section.card.ws-outcome",
        h("div.ws-head", head, id="outcome"),
        h("p.about", words("workshop.costly.working"), key="working") if is_coaching else None,
        None if costly is None else h("div.ws-coach", _costly(duel, costly, words)),
        _prints(duel, words) if duel.prints else None,
        key="outcome",
    )
