"""A count on the standard error. It is not tqdm, so that a duel needs only the base package."""

import sys
from time import monotonic


class ProgressLine:
    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._started = self._shown = monotonic()

    def advance(self, label: str) -> None:
        self._done += 1
        now, is_last = monotonic(), self._done == self._total
        if is_last or now - self._shown >= 1:
            self._shown = now
            line = f"{label}: {self._done} of {self._total} deals in {now - self._started:.0f} s"
            print(f"\r{line:60}", end="\n" * is_last, file=sys.stderr, flush=True)
