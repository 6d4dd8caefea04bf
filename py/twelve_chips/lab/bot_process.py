"""Someone's own bot, run in a process of its own so that no fault of its can stop a contest."""

import sys
import traceback
from functools import cache
from multiprocessing import get_context
from multiprocessing.connection import Connection
from operator import index
from runpy import run_path
from time import process_time
from typing import Any

from twelve_chips.engine.rules import is_whole_number
from twelve_chips.engine.view import View

_SECONDS_TO_LOAD = 60


class BotError(Exception):
    """What a bot did that costs it the round."""


def _described(error: BaseException, path: str) -> str:
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path
    ]
    place = f" at line {frames[-1].lineno}" if frames else ""
    return f"raised {type(error).__name__}{place}: {error}".rstrip(": ")


def _class_in(path: str, name: str) -> Any:
    found = run_path(path).get(name)
    if not hasattr(found, "choose"):
        raise BotError(f"has no class {name} with a method choose(view)")
    return found


def _serve(pipe: Connection, path: str, name: str) -> None:
    """Each answer is a fault or "", a value, and the seconds that it took."""
    sys.stdout = sys.stderr  # The standard output is the results'.
    maker, bots = None, {}
    while True:
        try:
            seat, seed, view = pipe.recv()
        except EOFError:
            return
        started = process_time()
        try:
            maker = maker or _class_in(path, name)
            if seed is not None:
                bots[seat] = maker(seed=seed)
            move = bots[seat].choose(view) if view else None
            answer = (
                "",
                index(move) if move is not None and is_whole_number(move) else repr(move)[:60],
            )
        except BotError as error:
            answer = str(error), ""
        except (Exception, SystemExit) as error:
            answer = _described(error, path), ""
        pipe.send((*answer, process_time() - started))


class BotProcess:
    def __init__(self, path: str, name: str) -> None:
        self._path, self._name = path, name
        self._pipe: Any = None

    def load(self) -> None:
        if self._pipe is None:
            context = get_context("spawn")
            self._pipe, far_end = context.Pipe()
            arguments = far_end, self._path, self._name
            self._process = context.Process(target=_serve, args=arguments, daemon=True)
            self._process.start()
            far_end.close()
            try:
                self._ask((0, None, None), _SECONDS_TO_LOAD)
            except BotError:
                self._stop()
                raise

    def _stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe = None

    def _ask(
        self, question: tuple[int, int | None, View | None], limit: float
    ) -> tuple[Any, float]:
        try:
            self._pipe.send(question)
            if not self._pipe.poll(limit):
                self._stop()
                raise BotError(f"took longer than the limit of {limit:g} s")
            fault, value, seconds = self._pipe.recv()
        except (EOFError, OSError):
            self._stop()
            raise BotError("ended its process") from None
        if fault:
            raise BotError(fault)
        return value, seconds

    def new_bot(self, seat: int, seed: int, limit: float) -> None:
        """Makes a new bot for this seat."""
        self.load()
        self._ask((seat, seed, None), limit)

    def choose(self, view: View, limit: float) -> tuple[int, float]:
        """With its seconds of processor time."""
        move, seconds = self._ask((view.seat, None, view), limit)
        if move not in view.legal_moves():
            raise BotError(f"returned {move}, which is not one of {view.legal_moves()}")
        return move, seconds


def is_bot_file(player: str) -> bool:
    return ".py:" in player


@cache
def process_for(player: str) -> BotProcess:
    """From `FILE.py:CLASS`."""
    return BotProcess(*player.rsplit(":", 1))
