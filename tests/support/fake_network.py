"""Relays, lines and clocks in memory, on a clock that the test turns. No socket is opened.

The cryptography is real, and from other libraries than the browser's.
"""

import heapq
import json
import random
from functools import lru_cache
from hashlib import sha256
from itertools import count

from relay_faults import Faults
from twelve_chips.features.friends.tools.native_crypto import NativeCrypto

EPOCH = 1_798_000_000


class SharedCrypto(NativeCrypto):
    """All the devices check the same signatures and repeat the same steps, so it is done once."""

    verify = lru_cache(maxsize=256)(NativeCrypto.verify)
    multiply = lru_cache(maxsize=1024)(NativeCrypto.multiply)
    is_point = lru_cache(maxsize=1024)(NativeCrypto.is_point)


class World:
    def __init__(self, seed=0, relays=2):
        """`relays` is a number of good ones, or the name of each one's fault."""
        faults = [""] * relays if isinstance(relays, int) else relays
        self.chance = random.Random(seed)
        self.now = 0.0
        self.loss = self.repeats = 0.0
        self.delay = (0.005, 0.02)
        """The least and the most, in seconds, for one frame. Frames may overtake each other."""
        self.relays = {
            f"ws://127.0.0.1:{7000 + n}": FakeRelay(self, name) for n, name in enumerate(faults)
        }
        self.contacted = []
        self._queue, self._order = [], count()

    @property
    def urls(self):
        return tuple(self.relays)

    def after(self, seconds, callback):
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), callback))

    def carry(self, callback):
        if self.chance.random() >= self.loss:
            for _ in range(1 + (self.chance.random() < self.repeats)):
                self.after(self.chance.uniform(*self.delay), callback)

    def run(self, seconds, until=lambda: False):
        """True if `until` came true."""
        end = self.now + seconds
        while not until():
            if not self._queue or self._queue[0][0] > end:
                self.now = end
                return False
            self.now, _, callback = heapq.heappop(self._queue)
            callback()
        return True


def _matches(query, event):
    return event["kind"] in query["kinds"] and event["tags"][1][1] in query["#t"]


class FakeRelay:
    """NIP-01 as strict relays have it. It checks no signature, so forgeries reach the page."""

    def __init__(self, world, fault=""):
        self.world, self.faults = world, Faults(fault)
        self.events, self.lines, self.frames = {}, [], []
        self.is_up = self.keeps = True
        self.faults.clock_bounds = self.faults.clock_bounds or (-3 * 86400, 3)

    def stop(self):
        self.is_up = False
        for line in list(self.lines):
            line.cut()

    def start(self, *, empty=False):
        self.is_up = True
        if empty:
            self.events = {}

    def hear(self, line, text):
        self.frames.append(text)
        match json.loads(text):
            case ["REQ", name, query]:
                line.queries[name] = query
                found = [
                    event for event in self.events.values() if self._serves(line, query, event)
                ]
                line.tell(*(["EVENT", name, event] for event in found), ["EOSE", name])
            case ["CLOSE", name]:
                line.queries.pop(name, None)
            case ["EVENT", event]:
                line.authors.add(event["pubkey"])
                refusal = self._refusal(event) or ("" if self.faults.drops else self.put(event))
                line.tell(["OK", event["id"], not refusal, refusal])

    def _refusal(self, event):
        fields = [0, *(event[key] for key in ("pubkey", "created_at", "kind", "tags", "content"))]
        assert event["id"] == sha256(json.dumps(fields, separators=(",", ":")).encode()).hexdigest()
        return self.faults.refusal(event, EPOCH + self.world.now)

    def _serves(self, line, query, event):
        is_hidden = self.faults.is_private and event["pubkey"] not in line.authors
        return _matches(query, event) and not is_hidden

    def put(self, event):
        address = event["pubkey"], event["tags"][0][1]
        old = self.events.get(address)
        if old and (-old["created_at"], old["id"]) <= (-event["created_at"], event["id"]):
            return "duplicate: have this or a newer one"
        if self.keeps:
            self.events[address] = event
        for line in self.lines:
            for name, query in line.queries.items():
                if self._serves(line, query, event):
                    line.tell(["EVENT", name, event])
        return ""

    def shout(self, text):
        """Any frame at all, to everyone."""
        for line in self.lines:
            line.tell_text(text)


class Line:
    def __init__(self, device, relay, listener):
        self.device, self.relay, self.listener = device, relay, listener
        self.queries, self.authors, self.is_open, self.is_dead = {}, set(), True, False
        device.world.after(device.world.delay[1], self._connect)

    def _connect(self):
        if not self.is_open:
            return
        if self.relay.is_up and self.device.reaches(self.relay):
            self.relay.lines.append(self)
            self.listener.opened()
        else:
            self.cut()

    def send(self, text):
        self.device.sent += len(text)
        self.device.world.carry(lambda: self._carries and self.relay.hear(self, text))

    def tell(self, *messages):
        self.tell_text(*map(json.dumps, messages))

    def tell_text(self, *texts):
        def arrive():
            for text in texts:
                if self._carries:
                    self.device.heard.append(text)
                    self.listener.heard(text)

        self.device.world.carry(arrive)

    @property
    def _carries(self):
        return self.is_open and not self.is_dead

    def close(self):
        self.is_open = False
        if self in self.relay.lines:
            self.relay.lines.remove(self)

    def cut(self):
        if self.is_open:
            self.close()
            self.listener.closed()


class Device:
    """The `Network` of one page."""

    crypto = SharedCrypto()

    def __init__(self, world, skew=0):
        self.world, self.skew = world, skew
        self.is_on = self.is_online = True
        self.blocked, self.lines, self.heard, self.sent = [], [], [], 0
        self.watcher = lambda is_back: None
        self.is_guarded, self.may_notify, self.notifications = False, True, []

    def reaches(self, relay):
        return self.is_online and relay not in self.blocked

    def random(self, length):
        return self.world.chance.randbytes(length)

    def time(self):
        return int(EPOCH + self.world.now + self.skew)

    def ticks(self):
        return self.world.now

    def later(self, milliseconds, callback):
        self.world.after(milliseconds / 1000, lambda: self.is_on and callback())

    def connect(self, url, listener):
        # A KeyError here is a test that would have tried a relay that it did not set up.
        relay = self.world.relays[url]
        self.world.contacted.append(url)
        self.lines = [*(line for line in self.lines if line.is_open), Line(self, relay, listener)]
        return self.lines[-1]

    def watch(self, changed):
        self.watcher = changed

    def guard_closing(self, is_on):
        self.is_guarded = is_on

    def ask_to_notify(self, done):
        done(self.may_notify)

    def notify(self, text):
        self.notifications.append(text)

    def lose_network(self):
        """Without a word to the page, as when a phone sleeps."""
        self.is_online = False
        for line in self.lines:
            line.is_dead = True

    def regain_network(self):
        self.is_online = True
        self.watcher(True)

    def switch_off(self):
        self.is_on = False
        for line in self.lines:
            line.close()
