"""The page's side of a sandbox. Its answers may be anything, since a bot can change its runner."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any

from twelve_chips.contests import messages
from twelve_chips.contests.messages import BotError, Fault
from twelve_chips.engine.view import View
from twelve_chips.features.workshop import limits
from twelve_chips.features.workshop.jobs import Job
from twelve_chips.features.workshop.page_script import PageScript
from twelve_chips.records.validation import check_nesting

_KINDS = ("syntax", "raised", "no-bot", "signature", "illegal", "time", "memory", "output")
_OVERRUNS = ("time", "memory", "ended")
_LONGEST_DETAIL = 300
_MOST_BOTS = 10


class NoSandboxError(Exception):
    """It did not start, which is no fault of the bot's."""


def _text(value: object, longest: int) -> str:
    return str(value)[:longest].encode(errors="replace").decode()


def _read_answer(text: str, seconds: float) -> tuple[Fault | None, Any, str]:
    try:
        check_nesting(text)
        fault, value, output = json.loads(text)
        if fault is not None:
            kind, line, *words = fault
            name, detail = (_text(each, _LONGEST_DETAIL) for each in words)
            fault = Fault(_KINDS[_KINDS.index(kind)], range(1 << 20).index(line | 0), name, detail)
    except (ValueError, TypeError):
        return Fault("time", detail=f"{seconds:g}") if text == "time" else Fault("ended"), None, ""
    return fault, value, _text(output, limits.OUTPUT_CHARACTERS)


class Sandbox:
    def __init__(self, script: PageScript, number: int) -> None:
        self._script, self._number = script, number
        self._answer: str | None = None
        """None while one is awaited. The first says whether it has started."""
        self._has_started = False
        self._waiter: Callable[[], None] = lambda: None
        script.listeners["answer", number] = self._hear
        script.send("start", number)

    @property
    def has_ended(self) -> bool:
        return self._answer in ("ended", "time")

    def _hear(self, text: str) -> None:
        self._answer = text
        self._waiter()

    def _wait(self, then: Callable[[], None]) -> None:
        self._waiter = then

    def ask(self, request: str, seconds: float) -> Job[tuple[Fault | None, Any, str]]:
        """The fault, the value and the output. An abandoned question is waited out first."""
        if self._answer is None:
            yield self._wait
        if self.has_ended and not self._has_started:
            raise NoSandboxError
        self._answer, self._has_started = None, True
        self._script.send("ask", self._number, f"{seconds} {request}")
        yield self._wait
        return _read_answer(self._answer or "", seconds)

    def stop(self) -> None:
        self._script.listeners.pop(("answer", self._number), None)
        self._script.send("stop", self._number)


class SandboxSupply:
    """Keeps an empty one started ahead. None is ever used for a second file."""

    def __init__(self, script: PageScript) -> None:
        self._script, self._numbers = script, count(1)
        self._spare: Sandbox | None = None

    def prepare(self) -> Sandbox:
        if self._spare and self._spare.has_ended:
            self._spare.stop()
            self._spare = None
        self._spare = self._spare or Sandbox(self._script, next(self._numbers))
        return self._spare

    def take(self) -> Sandbox:
        sandbox, self._spare = self.prepare(), None
        return sandbox


class SandboxedFile:
    """Someone's code. After a fault of time or memory it is loaded anew, in a new sandbox."""

    def __init__(self, supply: SandboxSupply, code: str) -> None:
        self.output = ""
        """Of the latest question."""
        self.overruns = 0
        self._supply, self._code = supply, code
        self._sandbox: Sandbox | None = None
        self._names: list[str] | None = None

    def _ask(self, request: str, seconds: float) -> Job[Any]:
        self._sandbox = self._sandbox or self._supply.take()
        self.output = ""
        fault, value, self.output = yield from self._sandbox.ask(request, seconds)
        if fault and fault.kind in _OVERRUNS:
            self.overruns += 1
            self.stop()
        if fault:
            raise BotError(fault)
        return value

    def load(self) -> Job[list[str]]:
        """The names of its bots."""
        if self._names is None:
            names = yield from self._ask(json.dumps(["open", self._code]), limits.LOAD_SECONDS)
            found = names[:_MOST_BOTS] if isinstance(names, list) else []
            self._names = messages.some_bots([_text(name, _LONGEST_DETAIL) for name in found])
        return self._names

    def check(self, name: str) -> Job[None]:
        """Makes the bot once, to see that it can start."""
        yield from self.load()
        yield from self._ask(messages.choose_request(name, 0, None), messages.TIME_LIMIT)

    def choose(self, name: str, seed: int | None, view: View) -> Job[int]:
        yield from self.load()
        move = yield from self._ask(messages.choose_request(name, seed, view), messages.TIME_LIMIT)
        return messages.checked_move(move, view)

    def stop(self) -> None:
        if self._sandbox:
            self._sandbox.stop()
        self._sandbox = self._names = None
