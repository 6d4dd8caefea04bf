"""Fetches a bundle and makes it part of the page. site/build/bundles.py makes the archives."""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from time import perf_counter
from typing import Any
from zipimport import zipimporter

from pyscript import document, window
from pyscript.ffi import to_js

from twelve_chips.i18n import catalogue
from twelve_chips.services.tasks import SLICE_SECONDS
from twelve_chips.web.bridge import Bridge

Fetch = Callable[[str, Callable[[bytes | None], None]], None]
Done = Callable[[bool], None]


class BundleLoader:
    def __init__(self, bridge: Bridge, fetch: Fetch) -> None:
        self._bridge, self._fetch = bridge, fetch
        self._installed: set[str] = set()
        self._waiting: dict[str, list[Done]] = {}

    def load(self, name: str, lang: str, done: Done) -> None:
        files = list(window.twelveChipsHost.filesOf(name, lang))
        answers: list[bool] = []

        def answered(worked: bool) -> None:
            answers.append(worked)
            if len(answers) == len(files) and all(answers):
                steps = _imports(f"{name}.zip") if f"{name}.zip" in files else iter(())
                self._in_slices(steps, lambda: done(True))
            elif len(answers) == len(files):
                done(False)

        for file in files:
            self._bridge.later(0, partial(self._install, file, answered))

    def _install(self, file: str, done: Done) -> None:
        def finish(worked: bool) -> None:
            if worked:
                self._installed.add(file)
            for waiter in self._waiting.pop(file):
                waiter(worked)

        def fetched(content: bytes | None) -> None:
            if content is None:
                finish(False)
            elif file.endswith(".json"):
                catalogue(file.split(".")[-2]).update(json.loads(content))
                finish(True)
            elif script := _add_archive(file, content):
                running = window.twelveChipsHost.runModule(script)
                self._bridge.when_settled(running, lambda _, ran: finish(ran))
            else:
                finish(True)

        if file in self._installed:
            done(True)
        elif file in self._waiting:
            self._waiting[file].append(done)
        else:
            self._waiting[file] = [done]
            self._fetch(file, fetched)

    def _in_slices(self, steps: Iterator[None], done: Callable[[], None]) -> None:
        """So that no press stalls on an import."""
        began = perf_counter()
        for _ in steps:
            if perf_counter() > began + SLICE_SECONDS / 2:
                self._bridge.later(0, lambda: self._in_slices(steps, done))
                return
        # Modules live on, and would only lengthen every collection.
        gc.freeze()
        self._bridge.later(0, done)


def _contents(file: str) -> dict[str, Any]:
    return dict(json.loads(zipimporter(f"/lib/{file}").get_data("bundle.json")))


def _add_archive(file: str, content: bytes) -> str:
    """Returns its script, if it has one."""
    # Not pathlib, which the page does not otherwise load.
    with open(f"/lib/{file}", "wb") as archive:  # noqa: PTH123
        archive.write(content)
    sys.path.append(f"/lib/{file}")
    contents = _contents(file)
    if contents["styles"]:
        sheet = window.CSSStyleSheet.new()
        sheet.replaceSync(contents["styles"])
        document.adoptedStyleSheets = to_js([*document.adoptedStyleSheets, sheet])
    return str(contents["script"])


def _imports(file: str) -> Iterator[None]:
    """Each module after those that it needs. A package may go on in further archives."""
    for name, archives in _contents(file)["imports"]:
        module = import_module(name)
        for archive in archives:
            if (path := f"/lib/{archive}.zip/{name.replace('.', '/')}") not in module.__path__:
                module.__path__.append(path)
        yield
