"""The workshop on the fake page. Its sandboxes are the real runner, but in this very process."""

import json
import random
import sys
from contextlib import chdir, redirect_stdout
from tempfile import TemporaryDirectory
from unittest.mock import patch

from fake_page import FakePage
from twelve_chips.features.workshop.sandboxed import SandboxedRunner

HANGS = "raise SystemExit('hangs')"
"""A line that stands for a loop which even the sandbox's alarm cannot end."""


class FakeSandbox:
    def __init__(self):
        self._runner, self._random = SandboxedRunner(), random.getstate()

    def answer(self, request):
        """Loading a file changes the process, as running a script does, so that is undone."""
        main = sys.modules["__main__"]
        try:
            if json.loads(request)[1][0] != "open":
                return self._answer(request)
            paths = patch.multiple(sys, path=[*sys.path], argv=sys.argv)
            with TemporaryDirectory() as own, chdir(own), paths:
                return self._answer(request)
        finally:
            sys.modules["__main__"] = sys.modules["__mp_main__"] = main

    def _answer(self, request):
        random.setstate(self._random)
        with redirect_stdout(self._runner.output):
            answer = self._runner.answer(3600, request)
        self._random = random.getstate()
        return "time" if '"SystemExit", "hangs"' in answer else answer


class FakeWorkshop(FakePage):
    own_page = "workshop"
    can_start_sandboxes = True

    def connect(self, listener):
        self._listener = listener
        self.sandboxes, self.requests, self.batches = {}, [], []
        return lambda kind, number, text: getattr(self, f"_{kind}")(number, text)

    def _show(self, _, code):
        self.code, self.marked_line = code, 0

    def _mark(self, line, _):
        self.marked_line = line

    def _state(self, _, state):
        self.state = state

    def _reveal(self, *_):
        pass

    _top = _reveal

    def _start(self, number, _):
        self.sandboxes[number] = FakeSandbox()
        self.reply(number, '[null, null, ""]' if self.can_start_sandboxes else "ended")

    def _stop(self, number, _):
        del self.sandboxes[number]

    def _ask(self, number, text):
        requests = [line.partition(" ")[2] for line in text.split("\n")]
        self.requests += [(number, json.loads(request)[1]) for request in requests]
        self.batches.append(len(requests))
        self.reply(number, "\n".join(map(self.sandboxes[number].answer, requests)))

    def reply(self, number, text):
        self.later(0, lambda: self._listener(f"answer {number} {text}"))

    def tell(self, kind, text=""):
        self._listener(f"{kind} 0 {text}")
        return self.refresh().settle()

    def type(self, code):
        self.code = code
        return self.tell("edited", code)

    def run(self, code):
        return self.type(code).press("run")

    def drop(self, files):
        def as_text(content):
            raw = content.encode() if isinstance(content, str) else content
            return None if raw is None else raw.decode("latin-1")

        return self.tell("files", json.dumps([(name, as_text(files[name])) for name in files]))

    @property
    def workshop(self):
        return self.session.navigator.root

    @property
    def names(self):
        return sorted(bot.name for bot in self.workshop.shelf.bots.values())
