"""Timers and long work that can all be called off at once."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import TypeVar

from twelve_chips.services.context import Context
from twelve_chips.work import Work

T = TypeVar("T")

SLICE_SECONDS = 0.02


class Tasks:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._generation = 0

    def cancel(self) -> None:
        self._generation += 1

    def unless_cancelled(self, callback: Callable[[], object]) -> Callable[[], None]:
        generation = self._generation

        def call() -> None:
            if generation == self._generation:
                callback()

        return call

    def after(self, milliseconds: int, callback: Callable[[], object]) -> None:
        self._context.platform.later(milliseconds, self.unless_cancelled(callback))

    def redraw(self) -> None:
        """From inside work: in a task of its own, since drawing is as long as a slice."""
        self._context.platform.later(0, self._context.changed)

    def run(self, work: Work[T], done: Callable[[T], None]) -> None:
        """Works in short slices, so that the page stays alive."""

        def finish(outcome: T) -> None:
            done(outcome)
            self._context.changed()

        self._in_slices(work, finish)

    def run_unseen(self, work: Work[None]) -> None:
        """For work that says by itself when there is something new to draw."""
        self._in_slices(work, lambda _: None)

    def _in_slices(self, work: Work[T], finish: Callable[[T], None]) -> None:
        def work_a_slice() -> None:
            began = perf_counter()
            try:
                next(work)
                # Drawing takes a slice's time by itself.
                while perf_counter() < began + SLICE_SECONDS and not self._context.is_stale:
                    next(work)
            except StopIteration as finished:
                self.after(0, partial(finish, finished.value))
            else:
                self.after(0, work_a_slice)

        self.after(0, work_a_slice)
