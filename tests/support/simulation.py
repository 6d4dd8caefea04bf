"""Whole matches between rooms in a `World`, with or without bad weather."""

from fake_network import Device, World
from fake_page import FakeStorage
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.features.friends.protocol.room import Room, RoomStatus, new_guest, new_table
from twelve_chips.features.friends.protocol.saved_table import SavedTables
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.store import Store

NOW = "2026-12-25T10:00:00"
SKEWS = (0, 0, 5, -40, 700, -3000, 3600, 20_000, -20_000, 86_400, -300_000)


class Player:
    """A person's phone. It makes a random legal move `pause` seconds after each question."""

    def __init__(self, world, name, skew=0, storage=None):
        self.world, self.name, self.skew = world, name, skew
        self.storage = FakeStorage() if storage is None else storage
        self.pause = None
        self.sent_before = 0
        self.moved_at = {}
        self._switch_on()

    def _switch_on(self):
        self.device = Device(self.world, self.skew)
        self.tables = SavedTables(Store(self.storage, lambda kind: None))
        self._asked = None

    def enter(self, saved):
        self.room = Room(self.device, self.tables, saved)
        self.room.changed = self.look
        return self.room

    def host(self, players, scoring="bust"):
        seats = (Participant(name=self.name), *map(Participant, players))
        self.enter(new_table(self.device, self.world.urls, NOW)).host(Lineup(seats, scoring))
        return self

    def join(self, invitation):
        self.enter(new_guest(self.device, invitation, NOW)).join(Participant(name=self.name))
        return self

    def switch_off(self):
        self.sent_before += self.device.sent
        self.device.sent = 0
        self.device.switch_off()

    def reload(self):
        self.switch_off()
        self._switch_on()
        if saved := self.tables.load(self.invitation):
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
        state = self.state
        return state.turn if state and state.awaited == [state.own_seat] else None

    @property
    def is_done(self):
        return bool(self.state and self.state.winners)

    def look(self):
        turn = self.turn
        if turn and self.pause and turn.key != self._asked:
            self._asked = turn.key
            seconds = 0.05 if turn.bot else self.pause()
            self.device.later(seconds * 1000, lambda: self.move(turn))

    def move(self, turn=None):
        turn, self._asked = turn or self.turn, None
        self.moved_at[turn.key] = self.world.now
        return self.room.move(turn.key, self.world.chance.choice(turn.view.legal_moves()))

    def play(self, pause=lambda: 0.2):
        self.pause = pause
        self.look()


def open_table(world, players, scoring="bust"):
    host = Player(world, "Host").host(players, scoring)
    assert world.run(20, lambda: host.room.status is RoomStatus.JOINED)
    return host


def seated(world, *players, scoring="bust"):
    """The host and a guest for each `PERSON`, in the order of their seats, at the first move."""
    table = [open_table(world, players, scoring)]
    for number in range(players.count(PERSON)):
        table.append(Player(world, f"Guest {number + 1}").join(table[0].invitation))
        assert world.run(20, lambda: table[-1].state and table[-1].state.own_seat)
    assert world.run(20, lambda: all(each.state.turn for each in table))
    return table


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
    if kind == 0:
        player.reload()
    elif kind == 1 and device.is_on:
        player.switch_off()
        player.skew = chance.choice(SKEWS[:6]) + player.skew * (abs(player.skew) < 100_000)
        world.after(chance.uniform(1, 90), player.reload)
    elif kind == 2:
        device.lose_network()
        world.after(chance.uniform(1, 40), device.regain_network)
    elif kind in (3, 4):
        for each in [relay] if kind == 3 else world.relays.values():
            each.stop()
            world.after(chance.uniform(1, 30), lambda each=each: each.start(empty=True))
    elif kind == 5 and device.is_on:
        player.room.react("wow")
    elif table[0].device.is_on and chance.random() < 0.15:
        table[0].room.give_to_bot(chance.randrange(1, 4))
    world.after(chance.expovariate(1 / 25), lambda: _mishap(world, table))


def stormy_match(seed):
    """Loss, delay, repeats, restarts and wrong clocks. Returns the players and their one record."""
    world = World(seed, relays=1 + seed % 4)
    chance = world.chance
    others = [PERSON, *chance.choices([PERSON, PERSON, "easy"], k=chance.randrange(3))]
    chance.shuffle(others)
    host = Player(world, "Host", chance.choice(SKEWS[:-1]))
    host.host(others, chance.choice(["bust", "halve"]))
    assert world.run(20, lambda: host.room.status is RoomStatus.JOINED)
    world.loss, world.repeats = chance.uniform(0, 0.1), chance.uniform(0, 0.2)
    world.delay = (0.01, chance.choice([0.05, 0.5, 2]))
    guests = [
        Player(world, f"Guest {n}", chance.choice(SKEWS)) for n in range(others.count(PERSON))
    ]
    table = [host, *(guest.join(host.invitation) for guest in guests)]
    for player in table:
        player.pause = lambda: chance.uniform(0.1, 3)
    world.after(chance.uniform(0, 10), lambda: _mishap(world, table))

    def is_out(player):
        return player.room.is_turned_away

    world.run(20_000, lambda: all(player.is_done or is_out(player) for player in table))
    staying = [player for player in table if not is_out(player)]
    return staying, play_out(world, staying, seconds=0)
