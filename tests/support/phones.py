"""Whole pages at a table with friends, on relays in memory."""

import re

from fake_network import Device
from fake_page import FakePage
from twelve_chips.records.history_file import read_entry
from twelve_chips.ui.actions import Chip, Continue

DUO = "players=2&online=yes"
QUICK = f"{DUO}&quick=yes"
TRIO = "players=3&online=yes&quick=yes"
THREE = ("Ann", "Bob", "Cat")


class Phone(FakePage):
    """Its timers run on the world's clock."""

    def __init__(self, world, query="", fragment="", storage=None, **options):
        self.world, self.device, self.relays = world, Device(world), world.urls
        self.missing_bundles = options.pop("missing_bundles", ())
        super().__init__(
            query if "speed=" in query else f"speed=instant&{query}", fragment, storage, **options
        )
        self.settle()

    def later(self, milliseconds, callback):
        self.device.later(milliseconds, lambda: (callback(), self.refresh()))

    @property
    def network(self):
        return self.device

    @property
    def loads(self):
        return self.bundles.count(("friends", "en"))

    def set_parameter(self, name, value):
        assert name == "#"
        self.fragment = value

    def settle(self, seconds=1.5):
        self.world.run(seconds)
        return self.refresh()

    def reloaded(self):
        self.device.switch_off()
        return Phone(self.world, self.query, self.fragment, self.storage, tab=self.tab_storage)

    @property
    def text(self):
        page = re.sub(r'<div class="unseen">.*', "", self.refresh().html)
        return " ".join(re.sub(r'<("[^"]*"|[^">])*>', " ", page).split())

    @property
    def chips(self):
        return [int(chip) for chip in re.findall(r'data-chip="(\d+)"', self.refresh().html)]

    @property
    def invitation(self):
        return "#" + re.search(r'data-invite="[^"#]+#([^"]+)"', self.refresh().html)[1]

    @property
    def room(self):
        return self.session.navigator.root.room

    @property
    def history(self):
        return [read_entry(text).code for text in self.storage.named("history:").values()]


def gather(world, query=DUO, names=("Ann", "Bob")):
    host = Phone(world, query).enter("name.0", names[0]).press("continue")
    link = host.invitation
    guests = [Phone(world, "", link).enter("name.0", name).press("continue") for name in names[1:]]
    return [each.refresh() for each in (host, *guests)]


def step(phones, goal="match-over"):
    for phone in phones:
        if phone.refresh().phase == "round-over" != goal:
            phone.send(Continue())
        elif chips := phone.chips:
            phone.send(Chip(chips[-1]))
    phones[0].world.run(0.3)


def play_until(phones, goal="match-over"):
    for _ in range(3000):
        if all(phone.refresh().phase == goal for phone in phones):
            return
        step(phones, goal)
    raise AssertionError([phone.text for phone in phones])


def bubbles(phone):
    """By seat."""
    seats = re.split(r'id="seat-(\d)"', phone.refresh().html)[1:]
    found = (re.search(r'class="bubble"[^>]*>([^<]+)', html) for html in seats[1::2])
    return {int(seat): said[1] for seat, said in zip(seats[::2], found, strict=True) if said}


def mover_first(phones):
    return sorted(phones, key=lambda phone: not phone.chips)


def leave(phone):
    return phone.press("show-players").press("ask-to-leave").press("leave", "home")
