"""A bot's fault in plain words."""

from twelve_chips.contests.messages import BotFault
from twelve_chips.engine.view import View
from twelve_chips.features.workshop import limits
from twelve_chips.i18n import Phrase, phrase

_EXPLAINED = {
    "NameError": "name",
    "UnboundLocalError": "name",
    "AttributeError": "attribute",
    "IndexError": "index",
    "TypeError": "type",
    "ZeroDivisionError": "zero",
    "ModuleNotFoundError": "module",
    "RecursionError": "recursion",
    "IndentationError": "indent",
    "TabError": "indent",
    "SyntaxError": "syntax",
}


def fault_phrase(fault: BotFault) -> Phrase:
    kind = "raised" if fault.kind == "syntax" else fault.kind
    if kind == "illegal" and fault.detail == "None":
        kind = "no-answer"
    what = phrase(
        f"workshop.fault.{kind}",
        error=f"{fault.name}: {fault.detail}".rstrip(": "),
        detail=fault.detail,
        megabytes=limits.MEMORY_MEGABYTES,
        characters=limits.OUTPUT_CHARACTERS,
    )
    return phrase("workshop.at-line", line=fault.line, what=what) if fault.line else what


def advice(fault: BotFault) -> Phrase | None:
    """Python's own message is in English, and in the words of the trade."""
    topic = _EXPLAINED.get(fault.name)
    if fault.name == "ValueError" and "empty" in fault.detail:
        topic = "empty"
    return phrase(f"workshop.advice.{topic}") if topic else None


def legal_answers(view: View) -> Phrase:

    return phrase(f"workshop.legal.{view.phase}", chips=", ".join(map(str, view.legal_moves())))
