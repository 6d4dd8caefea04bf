"""The process of someone's own bot. lab/bot_process.py starts it and talks to it."""

import json
import os
import signal
import sys
from time import process_time

from twelve_chips.contests.runner import BotRunner


def _end_with_parent(lifeline: int) -> None:
    """A watcher of its own, since no thread gets a turn during `10 ** 10 ** 10`."""
    if sys.platform != "win32" and os.fork() == 0:
        os.closerange(0, 3)
        os.read(lifeline, 1)
        os.killpg(0, signal.SIGKILL)


def main() -> None:
    _end_with_parent(int(sys.argv[1]))
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    # The bot reads nothing, and prints beside the progress: the standard output is the results'.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    runner = BotRunner()
    for line in requests:
        started = process_time()
        fault, value = runner.answer(json.loads(line))
        answers.write(json.dumps([fault, value, process_time() - started]).encode() + b"\n")


if __name__ == "__main__":
    main()
