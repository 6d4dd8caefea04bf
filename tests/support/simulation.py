"""Whole matches between rooms in a `World`, with or without bad weather."""

from fake_network import Device, World
from fake_page import FakeStorage
from relay_faults import FAULTS
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.features.friends.protocol.invitation import read_table_link
from twelve_chips.features.friends.protocol.room import (
    Room,
    RoomStatus,
    moved_seat,
    new_guest,
    new_table,
)
from twelve_chips.features.friends.protocol.saved_table import SavedTables
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.store import Store

NOW = "2026-12-25T10:00:00"
SKEWS = (0, 40, 3600, -3600)


class Player:
    """A person's phone. It makes a random legal move `pause` seconds after each question."""

    def __init__(self, world, name, skew=0, storage=None):
        self.world, self.name, self.skew = world, name, skew
        self.storage = FakeStorage() if storage is None else storage
        self.pause = None
        self.sent_before = 0
        self._switch_on()

    def _switch_on(self):
        self.device = Device(self.world, self.skew)
        self.tables = SavedTables(Store(self.storage, lambda kind: None), self.device.crypto)
        self._asked = None

    def enter(self, saved):
        self.room = Room(self.device, self.tables, saved)
        self.room.changed = self.look
        self.device.watch(self.room.pool.page_changed)
        return self.room

    def host(self, players, scoring="bust", *, quick=False):
        seats = (Participant(name=self.name), *map(Participant, players))
        self.enter(new_table(self.device, self.world.urls, NOW)).host(Lineup(seats, scoring, quick))
        return self

    def join(self, invitation):
        self.enter(new_guest(self.device, invitation, NOW)).join(Participant(name=self.name))
        return self

    def take_seat(self, link):
        self.enter(moved_seat(self.device, *read_table_link(link), NOW)).take_seat()
        return self

    def switch_off(self):
        self.sent_before += self.device.sent
        self.device.sent = 0
        self.device.switch_off()

    def reload(self):
        self.switch_off()
        self._switch_on()
        if saved := self.tables.load(self.invitation.topic):
            self.enter(saved).reopen()
        else:
            self.join(self.invitation)
        self.look()

    @property
    def invitation(self):
        return self.room.saved.invitation

    @property
    def state(self):
        return self.room.state

    @property
    def turn(self):
        return self.room.turn

    @property
    def is_done(self):
        return bool(self.state and self.state.winners)

    @property
    def is_replaced(self):
        state = self.state
        return bool(state and state.own_seat and state.seating.places[state.own_seat].handover)

    def look(self):
        turn = self.turn
        if turn and self.pause and turn[:2] != self._asked:
            self._asked = turn[:2]
            seconds = 0.05 if turn.bot else self.pause()
            self.device.later(seconds * 1000, lambda: self.move(turn))

    def move(self, turn=None):
        turn, self._asked = turn or self.turn, None
        return self.room.move(turn, self.world.chance.choice(turn.view.legal_moves()))

    def play(self, pause=lambda: 0.2):
        self.pause = pause
        self.look()


def open_table(world, players, **rules):
    host = Player(world, "Host").host(players, **rules)
    assert world.run(20, lambda: host.room.status is RoomStatus.JOINED)
    return host


def seated(world, *players, **rules):
    """The host and a guest for each `PERSON`, in the order of their seats, at the first move."""
    table = [open_table(world, players, **rules)]
    for number in range(players.count(PERSON)):
        table.append(Player(world, f"Guest {number + 1}").join(table[0].invitation))
        assert world.run(20, lambda: table[-1].room.event_store.own in table[0].room.logs.logs)
    assert world.run(20, lambda: all(each.state.turn for each in table))
    return table


def mover(table):
    return next(player for player in table if player.turn)


def play_steps(world, table, count):
    for _ in range(count):
        assert world.run(60, lambda: any(player.turn for player in table))
        assert mover(table).move()
    world.run(1.5)


def timed_choices(world, table, count):
    """With a choice every three seconds, how long each takes to reach everyone."""
    delays = []
    for _ in range(count):
        assert world.run(300, lambda: any(player.turn for player in table))
        player, began = mover(table), world.now
        player.move()
        goal = player.state.progress
        assert world.run(300, lambda goal=goal: all(each.state.progress >= goal for each in table))
        delays.append(world.now - began)
        world.run(max(0, 3 - delays[-1]))
    return delays


def play_out(world, table, seconds=3600):
    """The one record that all end with."""
    for player in table:
        player.play(player.pause or (lambda: 0.2))
    is_over = world.run(seconds, lambda: all(player.is_done for player in table))
    assert is_over, [(each.state.stage, each.state.awaited, each.state.fault) for each in table]
    (record,) = {player.state.record for player in table}
    assert Match.from_record(record).winners == table[0].state.winners
    return record


def _mishap(world, table):
    chance = world.chance
    player, relay = chance.choice(table), chance.choice(list(world.relays.values()))
    kind, device = chance.randrange(7), player.device
    if kind == 0 and device.is_on:
        player.reload()
    elif kind == 1 and device.is_on:
        player.switch_off()
        player.skew = chance.choice(SKEWS)
        world.after(chance.uniform(1, 40), player.reload)
    elif kind == 2:
        device.lose_network()
        world.after(chance.uniform(1, 30), device.regain_network)
    elif kind in (3, 4):
        for each in [relay] if kind == 3 else world.relays.values():
            if each.is_up:
                each.stop()
                world.after(chance.uniform(1, 20), lambda each=each: each.start(empty=True))
    elif kind == 5 and device.is_on:
        player.room.react("wow")
    elif table[0].device.is_on and chance.random() < 0.3:
        table[0].room.give_to_bot(chance.randrange(1, 4))
    world.after(chance.expovariate(1 / 90), lambda: _mishap(world, table))


def _stop_for_good(relay):
    relay.stop()
    relay.start = lambda empty: None


def stormy_match(seed):
    """Four bad relays, wrong clocks, loss and restarts; and the two good relays may stop.

    One in five is a full match, and the rest are quick games, in which mishaps come sooner.
    Returns the players and their one record.
    """
    has_spares, is_quick = seed % 2, bool(seed % 5)
    span = 30 if is_quick else 120
    world = World(seed, relays=FAULTS + ("", "") * has_spares)
    chance, relays = world.chance, list(world.relays.values())
    for relay in relays:
        relay.faults.clock_bounds = chance.choice([(-900, 900), (-3 * 86400, 3), None])
        relay.faults.prefix = chance.choice(["", "", "blocked", "invalid"])
    others = chance.choice([[PERSON] * 2] * 3 + [[PERSON], [PERSON, "easy"], [PERSON] * 3])
    host = Player(world, "Host", chance.choice(SKEWS))
    host.host(others, chance.choice(["bust", "halve"]), quick=is_quick)
    assert world.run(20, lambda: host.room.status is RoomStatus.JOINED)
    world.loss, world.repeats = chance.choice([0, 0, 0.02]), chance.uniform(0, 0.1)
    world.delay = (0.01, chance.choice([0.05, 0.3, 1]))
    guests = [
        Player(world, f"Guest {n}", chance.choice(SKEWS)) for n in range(others.count(PERSON))
    ]
    table = [host, *(guest.join(host.invitation) for guest in guests)]
    for player in table:
        player.pause = lambda: chance.uniform(0.1, 3)
    world.after(chance.uniform(0, span / 2), lambda: _mishap(world, table))
    if has_spares:
        world.after(chance.uniform(5, span), lambda: [_stop_for_good(each) for each in relays[:2]])

    def staying():
        """Whoever has learnt that a bot has their seat is out of the match."""
        return [each for each in table if not (each.is_replaced or each.room.is_turned_away)]

    for _ in range(2000):
        if not all(player.is_done for player in staying()):
            world.run(2)
    return staying(), play_out(world, staying(), seconds=0)
