"""The platform's database, in IndexedDB: one store of texts by key.

Each job has a connection of its own, so none is left to go stale in a sleeping tab, or to block a
newer version. Browsers open connections in the order asked, which keeps the jobs in order.
"""

import json
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from twelve_chips.web.bridge import Bridge
from twelve_chips.web.extras import FAULTS, optional

NAME, STORE = "twelve-chips", "texts"
# Some Safari versions never answer.
_PATIENCE_MS = 10_000
# Between batches the page draws and listens.
_BATCH = 250
_LAST_SIGN = "\uffff"

Steps = Callable[[Any], Generator[Any]]
"""Given the store, yields a request whenever it wants to wait for it."""


def _under(prefix: str, after: str | None = None) -> Any:
    return window.IDBKeyRange.bound(after or prefix, prefix + _LAST_SIGN, after is not None)


class _Job:
    def __init__(self, mode: str, steps: Steps, done: Callable[[bool], None]) -> None:
        self.connection: Any = None
        self._mode, self._steps, self._done = mode, steps, done
        self._transaction: Any = None

    def hear(self, event: Any, watch: Callable[..., None]) -> None:
        try:
            if event.type == "upgradeneeded":
                event.target.result.createObjectStore(STORE)
            elif event.type != "success":
                self.end(worked=event.type == "complete")
            else:
                if self.connection is None:
                    self._begin(event.target.result, watch)
                if (request := next(self._running, None)) is not None:
                    watch(request, "success")
        except FAULTS:
            with optional():
                self._transaction.abort()
            self.end(worked=False)

    def _begin(self, connection: Any, watch: Callable[..., None]) -> None:
        self.connection = connection
        # Strict, because the other copy is removed as soon as this one is said to be written.
        options = to_js({"durability": "strict"})
        self._transaction = connection.transaction(STORE, self._mode, options)
        watch(self._transaction, "complete", "abort")
        self._running = self._steps(self._transaction.objectStore(STORE))

    def end(self, *, worked: bool) -> None:
        with optional():
            self.connection.close()
        self._done(worked)


class IndexedDatabase:
    def __init__(self, bridge: Bridge, own_prefix: str) -> None:
        self._bridge, self._name = bridge, own_prefix + NAME
        self._jobs: dict[int, _Job] = {}
        self._serial = 0
        # Not through the bridge: a transaction must go on within its event, even after a crash.
        self._listener = create_proxy(self._heard)

    def _watch(self, serial: int, target: Any, *kinds: str) -> None:
        target.job = serial
        for kind in kinds:
            target.addEventListener(kind, self._listener)

    def _heard(self, event: Any) -> None:
        serial = event.currentTarget.job
        if job := self._jobs.get(serial):
            job.hear(event, lambda *watched: self._watch(serial, *watched))
        else:
            # Given up on. An empty database that was made now would lack its store for ever.
            with optional():
                if event.type == "upgradeneeded":
                    event.target.result.createObjectStore(STORE)
                else:
                    event.target.result.close()

    def _run(self, mode: str, steps: Steps, done: Callable[[bool], None]) -> None:
        self._serial = serial = self._serial + 1

        def ended(worked: bool) -> None:
            if self._jobs.pop(serial, None):
                self._bridge.later(0, lambda: done(worked))

        def lose_patience() -> None:
            if (job := self._jobs.get(serial)) and job.connection is None:
                ended(worked=False)

        self._jobs[serial] = _Job(mode, steps, ended)
        try:
            self._watch(
                serial, window.indexedDB.open(self._name), "upgradeneeded", "success", "error"
            )
        except FAULTS:
            ended(worked=False)
        else:
            self._bridge.later(_PATIENCE_MS, lose_patience)

    def read(self, prefix: str, done: Callable[[dict[str, str] | None], None]) -> None:
        found: dict[str, str] = {}

        def steps(store: Any) -> Generator[Any]:
            keys: list[Any] = [None]
            while keys:
                span = _under(prefix, after=keys[-1])
                asked = store.getAllKeys(span, 8 * _BATCH), store.getAll(span, 8 * _BATCH)
                yield asked[1]
                # One string each: a call into JavaScript for every item would take far longer.
                keys, texts = (json.loads(window.JSON.stringify(each.result)) for each in asked)
                found.update(zip(keys, map(str, texts), strict=True))

        self._run("readonly", steps, lambda worked: done(found if worked else None))

    def write(
        self,
        texts: dict[str, str],
        done: Callable[[bool], None],
        progress: Callable[[float], None] | None = None,
    ) -> None:
        def steps(store: Any) -> Generator[Any]:
            items = list(texts.items())
            for start in range(0, len(items), _BATCH):
                (key, text), *rest = items[start : start + _BATCH]
                first = store.put(text, key)
                # One string again. A map hands `put` each text and its key, in that order.
                window.Map.new(window.JSON.parse(json.dumps(rest))).forEach(store.put, store)
                if progress:
                    self._bridge.later(0, partial(progress, start / len(items)))
                # Only for the first, so that the disk has work while the next batch is made.
                yield first

        self._run("readwrite", steps, done)

    def remove(self, prefixes: list[str], done: Callable[[bool], None]) -> None:
        def steps(store: Any) -> Generator[Any]:
            for prefix in prefixes:
                yield store.delete(_under(prefix))

        self._run("readwrite", steps, done)
