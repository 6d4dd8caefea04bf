"""Someone's own bot, run in a process of its own so that no fault of its can stop a contest."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from twelve_chips.contests import messages
from twelve_chips.contests.messages import BotError, BotFault
from twelve_chips.engine.view import View

_SECONDS_TO_LOAD = 60


def described(fault: BotFault, view: View | None = None) -> str:
    """What follows the bot's name in a sentence."""
    place = f" at line {fault.line}" if fault.line else ""
    lacking = fault.detail or messages.FUNCTION
    return {
        "syntax": f"is not valid Python{place}: {fault.detail}",
        "raised": f"raised {fault.name}{place}: {fault.detail}".rstrip(": "),
        "no-bot": f"has no function {lacking}(view), and no class with a method choose(view)",
        "several": f"has several bots ({fault.detail}): name one, as in FILE.py:CLASS",
        "signature": "has a choose that cannot be called with a view alone",
        "illegal": f"returned {fault.detail}, which is not one of {view and view.legal_moves()}",
        "time": f"took longer than the limit of {fault.detail} s",
        "ended": "ended its process",
    }[fault.kind]


class HostProcess:
    """It ends, with all that it has started, when the lifeline closes: so with us, in any case."""

    def __init__(self) -> None:
        far_end, self._lifeline = os.pipe()
        paths = os.pathsep.join(str(Path(each).resolve()) for each in sys.path)
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-m", "twelve_chips.lab.bot_host", str(far_end)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": paths},
            pass_fds=() if sys.platform == "win32" else (far_end,),
            start_new_session=True,
        )
        os.close(far_end)
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with self._process.stdout as answers:
            for line in answers:
                self._answers.put(line)
        self._answers.put(b"")

    def ask(self, request: str, limit: float) -> Any:
        try:
            self._process.stdin.write(request.encode() + b"\n")
            self._process.stdin.flush()
            return json.loads(self._answers.get(timeout=limit))
        except Empty:
            raise BotError(BotFault("time", detail=f"{limit:g}")) from None
        except (OSError, ValueError):
            raise BotError(BotFault("ended")) from None

    def stop(self) -> None:
        os.close(self._lifeline)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()


class BotProcess:
    def __init__(self, player: str) -> None:
        """From `FILE.py`, or `FILE.py:NAME`."""
        self.path, self._name = (player, "") if player.endswith(".py") else player.rsplit(":", 1)
        self._host: HostProcess | None = None
        self._names: list[str] = []

    def load(self) -> list[str]:
        """The names of the file's bots."""
        if self._host is None:
            self._host = HostProcess()
            try:
                self._names, _ = self._ask(messages.load_request(self.path), _SECONDS_TO_LOAD)
            except BotError:
                self.stop()
                raise
        return self._names

    def stop(self) -> None:
        if self._host:
            self._host.stop()
        self._host = None

    def _ask(self, request: str, limit: float) -> tuple[Any, float]:
        assert self._host
        try:
            fault, value, seconds = self._host.ask(request, limit)
        except BotError:
            self.stop()
            raise
        if fault:
            raise BotError(BotFault(*fault))
        return value, seconds

    def _request(self, seed: int | None, view: View | None, name: str = "") -> str:
        names = self.load()
        return messages.choose_request(name or self._name or messages.only_bot(names), seed, view)

    def check(self, limit: float, name: str = "") -> None:
        """Makes the bot once, to see that it can start."""
        self._ask(self._request(0, None, name), limit)

    def choose(self, view: View, seed: int | None, limit: float) -> tuple[int, float]:
        """With its seconds of processor time. A seed makes a new bot for the view's seat."""
        move, seconds = self._ask(self._request(seed, view), limit)
        return messages.checked_move(move, view), seconds


def is_bot_file(player: str) -> bool:
    return ".py:" in player or player.endswith(".py")


@cache
def process_for(player: str) -> BotProcess:
    return BotProcess(player)
