"""The page's side of a sandbox. Its answers may be anything, since a bot can change its runner."""

import json
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any

from twelve_chips.contests import messages
from twelve_chips.contests.messages import BotError, BotFault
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


def _read_answer(text: str, seconds: float) -> tuple[BotFault | None, Any, str]:
    try:
        check_nesting(text)
        fault, value, output = json.loads(text)
        if fault is not None:
            kind, line, *words = fault
            name, detail = (_text(each, _LONGEST_DETAIL) for each in words)
            fault = BotFault(
                _KINDS[_KINDS.index(kind)], range(1 << 20).index(line | 0), name, detail
            )
    except (ValueError, TypeError):
        return (
            BotFault("time", detail=f"{seconds:g}") if text == "time" else BotFault("ended"),
            None,
            "",
        )
    return fault, value, _text(output, limits.OUTPUT_CHARACTERS)


class PendingAnswer:
    def __init__(self, send: Callable[[], None]) -> None:
        self._send = send
        self.text: str | None = None
        self.waiter: Callable[[], None] = lambda: None

    def wait(self, then: Callable[[], None]) -> None:
        if self.text is None:
            self.waiter = then
            self._send()
        else:
            then()


class Sandbox:
    """It answers in the order asked, and may be asked again before it has answered.

    Questions go in batches, a line each, and so do their answers.
    """

    def __init__(self, script: PageScript, number: int) -> None:
        self._script, self._number = script, number
        self._unsent: list[str] = []
        self._copies = 1
        self._start = PendingAnswer(self._send)
        self._pending = deque([self._start])
        script.listeners["answer", number] = self._hear
        script.send("start", number)

    @property
    def has_failed_to_start(self) -> bool:
        return self._start.text == "ended"

    def _hear(self, text: str) -> None:
        waiters = []
        for line in text.split("\n"):
            answer = self._pending.popleft()
            answer.text = line
            waiters.append(answer.waiter)
        for waiter in waiters:
            waiter()

    def _send(self) -> None:
        if self._unsent:
            batch, self._unsent = "\n".join(self._unsent), []
            self._script.send("ask", self._number, batch)

    def ask(
        self, request: str, seconds: float, copy: int = 0
    ) -> Job[tuple[BotFault | None, Any, str]]:
        """The fault, the value and the output. Each `copy` is a run of the file of its own."""
        if self._start.text is None:
            yield self._start.wait
        if self.has_failed_to_start:
            raise NoSandboxError
        self._pending.append(answer := PendingAnswer(self._send))
        self._unsent.append(f"{seconds} [{copy},{request}]")
        self._copies = max(self._copies, copy + 1)
        # The sandbox works on half of the copies' questions while the page makes the other half.
        if 2 * len(self._unsent) >= self._copies:
            self._send()
        yield answer.wait
        return _read_answer(answer.text or "", seconds)

    def stop(self) -> None:
        self._script.listeners.pop(("answer", self._number), None)
        self._script.send("stop", self._number)


class SandboxSupply:
    """Keeps an empty one started ahead. None is ever used for a second file."""

    def __init__(self, script: PageScript) -> None:
        self._script, self._numbers = script, count(1)
        self._spare: Sandbox | None = None

    def prepare(self) -> Sandbox:
        if self._spare and self._spare.has_failed_to_start:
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

    def _ask(self, request: str, seconds: float, copy: int = 0) -> Job[Any]:
        self._sandbox = self._sandbox or self._supply.take()
        self.output = ""
        fault, value, self.output = yield from self._sandbox.ask(request, seconds, copy)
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

    def load_copy(self, copy: int) -> Job[bool]:
        """False if there is no room or time for it. Only the first copy is then left."""
        try:
            yield from self._ask(json.dumps(["open", self._code]), limits.LOAD_SECONDS, copy)
        except BotError:
            self.stop()
            yield from self.load()
            return False
        return True

    def check(self, name: str) -> Job[None]:
        """Makes the bot once, to see that it can start."""
        yield from self.load()
        yield from self._ask(messages.choose_request(name, 0, None), messages.TIME_LIMIT)

    def choose(self, name: str, seed: int | None, view: View, copy: int = 0) -> Job[int]:
        yield from self.load()
        request = messages.choose_request(name, seed, view)
        move = yield from self._ask(request, messages.TIME_LIMIT, copy)
        return messages.checked_move(move, view)

    def stop(self) -> None:
        if self._sandbox:
            self._sandbox.stop()
        self._sandbox = self._names = None
