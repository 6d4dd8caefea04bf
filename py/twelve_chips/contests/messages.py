"""What a referee and someone's bot say to each other: a line of JSON each way."""

import json
from typing import Any, NamedTuple

from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import Colours, Phase, Step, View

FUNCTION = "choose"
"""The name of a bot that is a plain function."""
TIME_LIMIT = 2.0
"""Seconds for each choice."""
_PHASES = {phase.value: phase for phase in Phase}


class BotFault(NamedTuple):
    """What a bot did that costs it the round."""

    kind: str
    """syntax, raised, no-bot, several, signature, illegal, time, memory, output or ended."""
    line: int = 0
    """Of the bot's file; 0 if it is not known."""
    name: str = ""
    """Of the exception."""
    detail: str = ""


class BotError(Exception):
    def __init__(self, fault: BotFault) -> None:
        super().__init__(fault)
        self.fault = fault


def load_request(path: str) -> str:
    """Runs the file. The answer is the names of its bots."""
    return json.dumps(["load", path])


def choose_request(name: str, seed: int | None, view: View | None) -> str:
    """A seed comes with a seat's first choice in a round, and makes its bot anew.

    With no view, the bot is only made.
    """
    return json.dumps(["choose", name, seed, view and view_fields(view)])


def view_fields(view: View) -> tuple[object, ...]:
    return view.rules.players, view.rules.scoring, view.rules.quick, *view[1:]


def read_view(fields: list[Any]) -> View:
    players, scoring, quick, seat, phase, to_move, leader, first_leader, *rest = fields
    dealt, hand, colours, banks, centre, steps, tokens = rest
    return View(
        Rules(players, scoring, quick),
        seat,
        _PHASES[phase],
        to_move,
        leader,
        first_leader,
        tuple(dealt),
        tuple(hand),
        tuple(map(Colours._make, colours)),
        tuple(map(tuple, banks)),
        tuple(centre),
        tuple([Step(mover, _PHASES[kind], chip) for mover, kind, chip in steps]),
        tuple(tokens),
    )


def checked_move(answer: object, view: View) -> int:
    """The runner has checked it too, but the bot could have changed the runner."""
    if type(answer) is not int or answer not in view.legal_moves():
        raise BotError(BotFault("illegal", detail=str(answer)[:60]))
    return answer


def some_bots(names: list[str]) -> list[str]:
    if not names:
        raise BotError(BotFault("no-bot"))
    return names


def only_bot(names: list[str]) -> str:
    if some_bots(names)[1:]:
        raise BotError(BotFault("several", detail=", ".join(names)))
    return names[0]
