"""Runs someone's file, and answers for its bots. It lives in their process, or in the sandbox."""

import os
import random
import sys
from collections.abc import Callable
from inspect import signature
from operator import index
from traceback import walk_tb
from types import FrameType, ModuleType
from typing import Any

from twelve_chips.contests.messages import FUNCTION, BotError, BotFault, read_view
from twelve_chips.engine.rules import is_whole_number
from twelve_chips.engine.view import View

# As `multiprocessing` runs a script: it is `__main__` to pickle, but its main block stays unrun.
_MODULE = "__mp_main__"
_LONGEST_DETAIL = 300


def _accepts(function: Callable[..., object], *arguments: object, **named: object) -> bool:
    try:
        signature(function).bind(*arguments, **named)
    except TypeError:
        return False
    except ValueError:  # It is built in, and does not say.
        pass
    return True


def _instance(maker: type, seed: int) -> Any:
    if _accepts(maker, seed=seed):
        return maker(seed=seed)
    return maker() if _accepts(maker) else maker(seed)


class BotRunner:
    def __init__(self) -> None:
        self._path = ""
        self._module = ModuleType(_MODULE)
        self._seated: dict[int, Callable[[View], Any]] = {}
        self._checked: set[str] = set()

    def answer(self, request: list[Any]) -> tuple[BotFault | None, object]:
        try:
            kind, *arguments = request
            return None, self._load(*arguments) if kind == "load" else self._choose(*arguments)
        except BotError as error:
            return error.fault, None
        except BaseException as error:
            return self._fault(error), None

    def become_main(self) -> None:
        sys.modules["__main__"] = sys.modules[_MODULE] = self._module

    def _fault(self, error: BaseException) -> BotFault:
        name = type(error).__name__[:_LONGEST_DETAIL]
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return BotFault("syntax", error.lineno or 0, name, error.msg)
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._path]
        return BotFault("raised", lines[-1] if lines else 0, name, str(error)[:_LONGEST_DETAIL])

    def _load(self, path: str) -> list[str]:
        """As `python mine.py` does, in the file's own folder."""
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib would slow the sandbox's start
            source = file.read()
        self._path = self._module.__file__ = path = os.path.realpath(path)
        folder = os.path.split(path)[0]
        os.chdir(folder)
        sys.path.insert(0, folder)
        sys.argv = [path]
        self.become_main()
        random.seed(0)
        names = vars(self._module)
        exec(compile(source, path, "exec", dont_inherit=True), names)
        if callable(names.get(FUNCTION)):
            return [FUNCTION]
        classes = (each for each in names.items() if isinstance(each[1], type))
        return [name for name, it in classes if it.__module__ == _MODULE and hasattr(it, FUNCTION)]

    def _new_bot(self, name: str, seed: int) -> Callable[[View], Any]:
        found: Any = getattr(self._module, name, None)
        if not (hasattr(found, FUNCTION) if isinstance(found, type) else callable(found)):
            raise BotError(BotFault("no-bot", detail=name))
        # So that a bot which uses `random` repeats itself with the contest's seed.
        random.seed(seed)
        choose: Callable[[View], Any] = found
        if isinstance(found, type):
            choose = _instance(found, seed).choose
        if name not in self._checked and not _accepts(choose, None):
            raise BotError(BotFault("signature"))
        self._checked.add(name)
        return choose

    def _choose(self, name: str, seed: int | None, fields: list[Any] | None) -> object:
        view = read_view(fields) if fields else None
        seat = view.seat if view else 0
        if seed is not None:
            self._seated[seat] = self._new_bot(name, seed)
        if view is None:
            return None
        move, line = self._with_last_line(self._seated[seat], view)
        if not is_whole_number(move) or index(move) not in view.legal_moves():
            raise BotError(BotFault("illegal", line, detail=repr(move)[:60]))
        return index(move)

    def _with_last_line(self, choose: Callable[[View], Any], view: View) -> tuple[Any, int]:
        """A frame remembers the line that it returned from. Only its first moment is watched."""
        frames = []

        def note(frame: FrameType, event: str, _: object) -> None:
            if event == "call" and frame.f_code.co_filename == self._path:
                frames.append(frame)
                sys.setprofile(None)

        sys.setprofile(note)
        try:
            return choose(view), frames.pop().f_lineno if frames else 0
        finally:
            sys.setprofile(None)
