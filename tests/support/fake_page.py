"""A session on a pretend platform, whose clock the test turns.

Like the browser, it draws only when the session says that something has changed.
"""

from pathlib import Path

import words_seen
from twelve_chips.app.session import Session
from twelve_chips.bots import data as bot_data
from twelve_chips.ui.actions import Chip, Continue, Field, Open, Set
from twelve_chips.ui.nodes import meaning, to_html

SAMPLES = Path(__file__).parents[1] / "data/formats"


class FakeDatabase:
    """Answers on the page's clock, so a test can close the page while a job is under way."""

    def __init__(self, page):
        self._page, self._storage = page, page.storage

    def _later(self, job, done, refusal, *, adds=False):
        def run():
            storage = self._storage
            storage.database_jobs += 1
            if storage.is_denied or not storage.has_database or (adds and storage.is_full):
                done(refusal)
            else:
                answer = job(storage.database)
                self._page.later(0, lambda: done(answer))

        self._page.later(0, run)

    def read(self, prefix, done):
        self._later(lambda all_: {k: all_[k] for k in all_ if k.startswith(prefix)}, done, None)

    def write(self, texts, done, progress=None):
        self._later(lambda all_: all_.update(texts) or True, done, False, adds=True)

    def remove(self, prefixes, done):
        def remove(texts):
            for key in [key for key in texts if key.startswith(tuple(prefixes))]:
                del texts[key]
            return True

        self._later(remove, done, False)


class FakeStorage(dict):
    """One browser's storage: the dict is `localStorage`. The two faults hit the database too."""

    is_denied = is_full = False
    has_database = True
    room = None
    """How many characters `localStorage` holds."""

    def __init__(self, texts=()):
        super().__init__(texts)
        self.database, self.database_jobs = dict(getattr(texts, "database", {})), 0

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def _check(self):
        if self.is_denied:
            raise OSError("denied")

    def read(self, key):
        self._check()
        return self.get(key)

    def write(self, key, text):
        self._check()
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.is_full or (self.room is not None and growth > max(0, self.room - self.used)):
            raise OSError("full")
        self[key] = text

    def remove(self, key):
        self._check()
        self.pop(key, None)

    def keys(self, prefix=""):
        self._check()
        return [key for key in self if key.startswith(prefix)]

    def named(self, prefix):
        """Wherever they are kept."""
        texts = {f"twelve-chips:{key}": text for key, text in self.database.items()} | self
        return {key: texts[key] for key in texts if key.startswith(f"twelve-chips:{prefix}")}


class FakePage:
    site_url = "https://games.example/chips/"
    single_file_url = own_page = ""
    can_share = can_vibrate = False
    can_download = True
    pushes = 0
    browser_lang = start_lang = "en"
    is_replaced = False
    bundle_delay = None
    """Milliseconds that a bundle takes; by default none, as if it had been fetched ahead."""
    missing_bundles = ()
    relays = ()
    offline_ready = update_ready = storage_expires = asked_to_persist = False

    def __init__(self, query="", fragment="", storage=None, *, scope="", tab=None, day=25):
        self.storage = FakeStorage() if storage is None else storage
        self.tab_storage = FakeStorage(tab or {})
        self.query, self.fragment, self.day = query, fragment, day
        self.scope, self.embedded, self.is_reload = scope, bool(scope), tab is not None
        self.timers, self.clock, self.ended, self.downloads = [], 0, [], {}
        self.has_network = True
        self.bundles, self.reloads = [], 0
        self.database = FakeDatabase(self)
        self.session = Session(self, query, fragment)
        self._drawn = "loading", None
        self.refresh()
        self.session.context.move_history()

    def now(self):
        return f"2026-12-{self.day:02}T10:00:00"

    def later(self, milliseconds, callback):
        self.timers.append((self.clock + milliseconds, callback))
        self.timers.sort(key=lambda timer: timer[0])

    def fetch_data(self, name, done):
        (file,) = Path(bot_data.__file__).parents[1].rglob(name)
        self.later(5, lambda: done(file.read_bytes() if self.has_network else None))

    def load_bundle(self, name, lang, done):
        def answer():
            if name not in self.missing_bundles:
                self.bundles.append((name, lang))
            done(name not in self.missing_bundles)

        answer() if self.bundle_delay is None else self.later(self.bundle_delay, answer)

    def apply_update(self):
        self.reloads += 1

    def copy(self, text, done):
        done(True)

    def download(self, name, text):
        self.downloads[name] = text
        return self.can_download

    def open_tab(self, address):
        self.downloads["tab"] = address
        return True

    def ask_to_persist(self):
        self.asked_to_persist = True

    def art_styles(self):
        return ""

    def save_picture(self, name, svg, done):
        done(self.download(name, svg))

    def share(self, text, failed):
        self.downloads["shared"] = text

    def set_parameter(self, name, value):
        self.query += f"&{name}={value}"

    def remove_parameters(self, names):
        kept = (pair for pair in self.query.split("&") if pair.partition("=")[0] not in names)
        self.query, self.fragment = "&".join(kept), "" if "#" in names else self.fragment

    def match_ended(self, summary):
        self.ended.append(summary)

    def puzzle_ended(self, summary):
        self.ended.append(summary)

    def reloaded(self):
        self.session.retry_writes()
        storage = self.storage
        return type(self)(
            self.query, self.fragment, storage, scope=self.scope, tab=self.tab_storage
        )

    def refresh(self):
        if self.session.context.is_stale and not self.session.is_arriving:
            with words_seen.only_from({name for name, _ in self.bundles}):
                self._drawn = self.session.draw()
        return self

    def tick(self):
        self.clock, callback = self.timers.pop(0)
        callback()
        self.refresh()

    def settle(self):
        began = self.clock
        while self.timers:
            self.tick()
            assert self.clock < began + 3_600_000, "the page's timers never rest"
        return self

    def send(self, action):
        """As a key does, whatever is on the page; no time passes."""
        self.session.act(action)
        return self.refresh()

    def act(self, action):
        return self.send(action).settle()

    def open(self, kind):
        return self.act(Open(kind))

    def set(self, name, value):
        return self.act(Set((name, value)))

    def press(self, name, value=None):
        return self.act(self.find(name, value))

    def find(self, name, value=None):
        """The action of a button that has to be on the page."""
        marks = {"data-action": name} | ({} if value is None else {"data-value": str(value)})
        action = meaning(self.tree, marks)
        assert action, f"no button {marks}"
        return action

    def enter(self, name, text):
        """Into a control that has to be on the page."""
        field = meaning(self.tree, {"data-input": name}) or meaning(
            self.tree, {"data-action": name}
        )
        assert isinstance(field, Field), f"no control {name}"
        return self.act(field.parse(str(text)))

    @property
    def phase(self):
        return self._drawn[0]

    @property
    def tree(self):
        return self._drawn[1]

    @property
    def html(self):
        return to_html(self.tree)

    @property
    def controller(self):
        return self.session.page.controller

    @property
    def match(self):
        return self.controller.source.save.match

    @property
    def scene(self):
        return self.session.page.scene()

    @property
    def slots(self):
        return self.session.navigator.slots

    @property
    def top(self):
        return self.session.navigator.screens[-1]

    def push(self):
        """The smallest step on: a timer if one is due, else what the page asks for."""
        self.pushes += 1
        assert self.pushes < 20_000, "the page is not getting anywhere"
        if self.timers:
            self.tick()
        elif self.phase in ("play", "take"):
            self.send(Chip(self.match.round.legal_moves()[-1]))
        else:
            self.send(Continue())

    def play_until(self, *phases):
        while self.timers or self.phase not in phases:
            self.push()
        return self
