"""What runs in a sandbox, beside the bot. scripts/worker.js starts it; the page never does."""

import gc
import io
import json
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from time import monotonic
from typing import Any
from zipimport import zipimporter

from twelve_chips.bots import data
from twelve_chips.contests.messages import BotFault, read_view
from twelve_chips.contests.runner import BotRunner
from twelve_chips.engine.rules import PLAYER_COUNTS, Rules
from twelve_chips.features.workshop import limits

MEMORY_BYTES = limits.MEMORY_MEGABYTES << 20
FILE_BYTES = limits.FILE_MEGABYTES << 20
_STANDARD = "/lib/standard.zip"
_BOT_FILE = "mine.py"


class TooMuchOutput(BaseException):
    """Not an Exception, so that a bot's `except Exception` does not print on."""


class CappedOutput(io.StringIO):
    is_over = False

    def write(self, text: str) -> int:
        room = limits.OUTPUT_CHARACTERS - self.tell()
        if len(text) > room:
            super().write(text[:room])
            self.is_over = True
            raise TooMuchOutput
        return super().write(text)

    def close(self) -> None:
        """It serves every move."""

    def take(self) -> str:
        text, self.is_over = self.getvalue(), False
        self.seek(0)
        self.truncate()
        return text


class StandardLibraryFinder:
    """A package that is partly compiled has its other modules in the standard library's archive."""

    def find_spec(self, name: str, path: Sequence[str] | None, _: Any = None) -> ModuleSpec | None:
        folder = "/".join(name.split(".")[:-1])
        return PathFinder.find_spec(name, [f"{_STANDARD}/{folder}"]) if path else None


class SandboxedRunner:
    def __init__(self) -> None:
        self.output = CappedOutput()
        self._runners: dict[int, BotRunner] = defaultdict(BotRunner)
        self._copy = 0
        self._random_states: dict[int, Any] = {}

    def _switch_to(self, copy: int) -> BotRunner:
        """Each copy of the file has `random` and `__main__` to itself."""
        if copy != self._copy:
            self._random_states[self._copy], self._copy = random.getstate(), copy
            if copy in self._random_states:
                random.setstate(self._random_states[copy])
            self._runners[copy].become_main()
        return self._runners[copy]

    def _handle(self, copy: int, request: list[Any]) -> tuple[BotFault | None, object]:
        if request[0] == "analyse":
            # Only the sandbox that is asked this needs the coach.
            verdicts = import_module("twelve_chips.coach").analyse(read_view(request[1]))
            return None, [(chip, verdict.chance) for chip, verdict in verdicts.items()]
        if request[0] == "open":
            with open(_BOT_FILE, "wb") as file:  # noqa: PTH123 - pathlib would slow the start
                file.write(request[1].encode(errors="replace"))
            request = ["load", _BOT_FILE]
        return self._switch_to(copy).answer(request)

    def answer(self, seconds: float, request: str) -> str:
        """A bot that catches the exception of a limit has broken the limit all the same."""
        began = monotonic()
        fault, value = self._handle(*json.loads(request))
        line = fault.line if fault else 0
        if self.output.is_over:
            fault = BotFault("output", line)
        elif monotonic() - began >= seconds:
            fault = BotFault("time", line, detail=f"{seconds:g}")
        elif fault and fault.name == "MemoryError":
            fault = BotFault("memory", line)
        return json.dumps([fault, value, self.output.take()])


def start() -> Callable[[float, str], str]:
    compiled = zipimporter(__file__.partition("/twelve_chips/")[0])
    for rules in map(Rules, PLAYER_COUNTS):
        data.install(rules, compiled.get_data(data.file_for(rules)))
    # As in the arena, these are not there to import. It is the frame that keeps a bot in.
    hidden: Any = dict.fromkeys(("js", "pyodide_js", "pyodide", "pyodide.ffi", "_pyodide_core"))
    sys.modules.update(hidden)
    sys.path.append(_STANDARD)
    sys.meta_path.append(StandardLibraryFinder())
    runner = SandboxedRunner()
    sys.stdout = sys.stderr = runner.output
    gc.freeze()
    gc.enable()
    return runner.answer
