"""Long work that also waits for answers: a generator which yields what it waits for."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from time import perf_counter
from typing import Any, TypeVar

from twelve_chips.services.context import Context
from twelve_chips.services.tasks import SLICE_SECONDS, Tasks

T = TypeVar("T")
Wait = Callable[[Callable[[], None]], None]
"""Calls back when the job can go on."""
Job = Generator[Wait | None, None, T]
_DRAW_SECONDS = 0.4


def interleaved(jobs: Iterable[Job[None]]) -> Job[None]:
    """While one waits, the next works. They take their turns in a fixed order."""
    queue: deque[tuple[Job[None], Wait | None]] = deque((job, None) for job in jobs)
    while queue:
        job, wait = queue.popleft()
        yield wait
        for wait in job:
            if wait:
                queue.append((job, wait))
                break
            yield None


class JobRunner:
    """One job at a time. While it runs, the page is drawn a few times a second."""

    def __init__(self, context: Context) -> None:
        self._context, self._tasks = context, Tasks(context)
        self._job: Job[Any] | None = None
        self._drawn = 0.0
        self._is_asking = self._is_answered = False

    def start(self, job: Job[Any]) -> None:
        self.stop()
        self._job, self._resume = job, self._tasks.unless_cancelled(self._answered)
        self._drawn = perf_counter()
        self._tasks.after(0, self._go_on)

    def stop(self) -> None:
        self._tasks.cancel()
        if self._job:
            self._job.close()
        self._job = None

    def _answered(self) -> None:
        self._is_answered = True
        if not self._is_asking:
            self._go_on()

    def _must_wait(self, wait: Wait) -> bool:
        """An answer that has come already is used in this slice, and does not begin another."""
        self._is_asking, self._is_answered = True, False
        wait(self._resume)
        self._is_asking = False
        return not self._is_answered

    def _go_on(self) -> None:
        assert self._job
        began = perf_counter()
        if began > self._drawn + _DRAW_SECONDS:
            self._drawn = began
            self._context.changed()
        for wait in self._job:
            if wait and self._must_wait(wait):
                return
            if perf_counter() > began + SLICE_SECONDS:
                self._tasks.after(0, self._go_on)
                return
        self._context.changed()
