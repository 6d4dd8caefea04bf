"""A pool of processes that end with the program, even if it is killed."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def watch_parent() -> None:
    Thread(target=_exit_after_parent, daemon=True).start()


def worker_pool(jobs: int | None) -> ProcessPoolExecutor:
    # Forking is unsafe once a thread has started.
    return ProcessPoolExecutor(jobs, get_context("spawn"), initializer=watch_parent)
