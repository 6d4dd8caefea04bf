"""Rooms against relays in memory: the table, sleeping phones, seats and stored tables."""

import json

import pytest

from fake_network import EPOCH, Device, World
from fake_page import SAMPLES, FakeStorage
from simulation import NOW, Player, mover, open_table, play_out, play_steps, seated, stormy_match
from twelve_chips.engine.record import PERSON, Handover, Participant
from twelve_chips.features.friends.protocol.events import KEPT_DAYS, Event, read_event, write_event
from twelve_chips.features.friends.protocol.invitation import (
    Invitation,
    SeatPass,
    read_relays,
    read_table_link,
    write_invitation,
)
from twelve_chips.features.friends.protocol.match_state import Stage
from twelve_chips.features.friends.protocol.page import SPARES_LIMIT, unseal
from twelve_chips.features.friends.protocol.room import Room, RoomStatus
from twelve_chips.features.friends.protocol.saved_table import read_saved
from twelve_chips.records.text.writer import write_text
from twelve_chips.records.validation import InputError

INVITATION = Invitation(bytes(range(240, 256)), "fb" * 32, ("wss://a.example", "ws://[::1]:7/x"))


@pytest.mark.parametrize("seat", [None, SeatPass(bytes(range(32)), 2, 1040, ("wss://b.example",))])
@pytest.mark.parametrize("around", ["{}", "https://a.example/chips/?x=1{}", "{}).", "{}%20Come!"])
def test_a_link_is_read_through_what_chats_add(around, seat):
    fragment = write_invitation(INVITATION, seat)
    assert fragment.partition("=")[2].isalnum()
    text = around.format(fragment[:30] + "\u200b" + fragment[30:])
    assert read_table_link(text) == (INVITATION, seat)


def test_a_cut_or_changed_invitation_is_refused_by_name():
    fragment = write_invitation(INVITATION)
    changed = (fragment[:at] + "7" + fragment[at + 1 :] for at in range(7, len(fragment) - 3))
    for bad in {*(fragment[:end] for end in range(len(fragment))), *changed} - {fragment}:
        with pytest.raises(InputError, match="cut short or changed"):
            read_table_link(bad)


def test_relays_are_read_as_people_write_them():
    typed = "A.example/, WSS://a.example\n ws://127.0.0.1:7447"
    assert read_relays(typed) == ("wss://a.example", "ws://127.0.0.1:7447")
    for bad in ("https://a.example", "wss://", "wss://me@a.example", "<b>", "a" * 101):
        with pytest.raises(InputError, match="not a relay"):
            read_relays(bad)
    with pytest.raises(InputError, match="at most 12"):
        read_relays(" ".join(f"r{n}.example" for n in range(13)))


@pytest.mark.parametrize(
    ("players", "scoring"),
    [((PERSON,), "bust"), (("easy", PERSON), "halve")],
)
def test_a_match_ends_with_one_record_for_all(players, scoring):
    world = World(1)
    record = play_out(world, seated(world, *players, scoring=scoring))
    assert [seat.player for seat in record.seats] == [PERSON, *players]
    assert (record.seats[0].name, record.rules.scoring) == ("Host", scoring)
    leaders = [each.deal.leader for each in record.rounds]
    assert leaders == [(leaders[0] + n) % len(record.seats) for n in range(len(leaders))]


@pytest.mark.parametrize("seed", [0, 2, 3, 5])
def test_a_match_in_bad_weather_does_too(seed):
    """A slice of `python tests/bench storms`."""
    table, record = stormy_match(seed)
    assert all(player.state.record == record and not player.state.fault for player in table)


def test_relays_see_only_ciphertext_that_expires():
    world = World(3)
    table = seated(world, PERSON, quick=True)
    play_out(world, table)
    frames = [frame for relay in world.relays.values() for frame in relay.frames]
    events = [json.loads(frame)[1] for frame in frames if frame.startswith('["EVENT"')]
    secrets = [table[0].invitation.secret, table[0].invitation.key, table[1].room.saved.secret]
    assert not [
        text for text in ("Guest", *(each.hex() for each in secrets)) if text in "".join(frames)
    ]
    for event in events:
        assert unseal(Device.crypto, bytes(32), read_event(event).address, event["content"]) is None
        assert 0 < int(dict(event["tags"])["expiration"]) - EPOCH <= KEPT_DAYS * 86400
    assert len(events) > 10


def test_nobody_needs_to_be_present_at_the_same_time():
    world = World(7, relays=3)
    host = open_table(world, [PERSON, PERSON], quick=True)
    table = [host, *(Player(world, name).join(host.invitation) for name in "AB")]
    for player in table:
        player.switch_off()
        player.pause = lambda: 0.1
    for visit in range(600):
        player = table[visit % 3]
        player.reload()
        world.run(4)
        player.switch_off()
        world.run(3600)
        if all(each.is_done for each in table):
            break
    assert len(play_out(world, table, seconds=0).seats) == 3


def test_a_move_made_with_no_network_is_kept_and_said_to_be_unsent():
    world = World(8)
    table = seated(world, PERSON)
    player, step = mover(table), table[0].state.progress
    other = table[player is table[0]]
    player.device.lose_network()
    player.move()
    world.run(30)
    assert not player.room.pool.is_delivered
    assert player.room.pool.condition == "unsent"
    assert other.state.progress == step
    player.reload()
    assert not player.room.pool.is_delivered
    world.run(1)
    assert player.room.pool.is_delivered
    assert other.state.progress == player.state.progress > step


def test_a_line_that_died_in_sleep_is_replaced_within_seconds():
    world = World(9)
    table = seated(world, PERSON)
    sleeper = table[mover(table) is table[0]]
    sleeper.device.lose_network()
    mover(table).move()
    world.run(2)
    sleeper.device.regain_network()
    assert world.run(5, lambda: sleeper.turn)


def test_of_two_who_come_for_the_last_seat_one_is_turned_away():
    world = World(19)
    host = open_table(world, [PERSON])
    guests = [Player(world, name).join(host.invitation) for name in "AB"]
    world.run(5)
    assert sorted(guest.room.status for guest in guests) == [
        RoomStatus.FULL,
        RoomStatus.JOINED,
    ]
    assert sum(bool(guest.storage) for guest in guests) == 1


def test_a_rematch_keeps_the_seats_and_waits_for_whoever_has_not_seen_the_end():
    world = World(28)
    host, guest, _ = table = seated(world, PERSON, PERSON, quick=True)
    records = [play_out(world, table)]
    for order in (table, table[::-1]):
        for player in order:
            player.room.rematch(NOW)
            world.run(1)
            player.reload()
        records.append(play_out(world, table))
    assert len({record.rounds for record in records}) == 3
    assert len({record.seats for record in records}) == 1
    host.room.leave()
    world.run(5)
    assert not host.storage.named("table:")
    assert not guest.room.can_rematch
    assert not any(line.is_open for line in host.device.lines)


def test_two_tabs_of_one_player_tell_one_story():
    world = World(29)
    table = seated(world, PERSON, "easy", quick=True)
    for player in list(table):
        twin = Player(world, player.name, storage=player.storage)
        twin.enter(twin.tables.load(player.invitation.topic)).reopen()
        table.append(twin)
    play_out(world, table)
    assert not any(player.room.logs.forks for player in table)


def test_no_event_grows_with_the_match_or_reaches_2000_characters():
    world = World(1, relays=10)
    world.relays = {
        f"ws://127.0.0.1:7/{n:x}{'a' * 80}": r for n, r in enumerate(world.relays.values())
    }
    for relay in list(world.relays.values())[1:]:
        relay.stop()
    table = seated(world, PERSON, PERSON, PERSON)
    assert len(play_out(world, table).rounds) > 3
    assert SPARES_LIMIT - 100 < len(",".join(table[1].room.saved.spares)) <= SPARES_LIMIT
    frames = [frame for relay in world.relays.values() for frame in relay.frames]
    events = [json.loads(frame)[1] for frame in frames if frame.startswith('["EVENT"')]
    largest = read_event(max(events, key=lambda event: len(event["content"])))
    copy = largest.as_copy(largest.author, "copy/0/0", largest.topic, EPOCH)
    copy = Event(*copy[:-1], largest.signature)
    assert max(map(len, frames)) < len(json.dumps(["EVENT", write_event(copy)])) < 2000


def test_the_next_hand_is_ready_when_a_round_ends():
    world = World(2)
    table = seated(world, PERSON, PERSON)
    stages = set()
    for player in table:
        player.play()
    world.run(600, lambda: stages.update(each.state.stage for each in table) or table[1].is_done)
    assert stages >= {Stage.PLAYING, Stage.SHOWING}
    assert Stage.SHUFFLING not in stages


def test_a_seat_that_is_left_in_the_lobby_is_free_again():
    world = World(3)
    host = open_table(world, [PERSON, PERSON], quick=True)
    for number in range(20):
        leaver = Player(world, f"Leaver {number}").join(host.invitation)
        world.run(1)
        leaver.room.leave()
        world.run(1)
    table = [host, *(Player(world, name).join(host.invitation) for name in "AB")]
    assert sorted(seat.name for seat in play_out(world, table).seats) == ["A", "B", "Host"]


def test_a_latecomer_is_turned_away_and_writes_nothing():
    world = World(18)
    table = seated(world, PERSON)
    late = Player(world, "Late").join(table[0].invitation)
    world.run(20)
    assert late.room.status is RoomStatus.FULL
    assert len({author for relay in world.relays.values() for author, _ in relay.events}) == 2
    assert not late.storage


@pytest.mark.parametrize("steps", [0, 5])
def test_a_round_is_dealt_again_when_a_seat_goes_to_a_bot_while_its_move_is_on_the_way(steps):
    world = World(20 + steps)
    host, gone, other = table = seated(world, PERSON, PERSON, quick=True)
    play_steps(world, table, steps)
    while not gone.turn:
        play_steps(world, table, 1)
    first = [player.state.rounds[0].dealt[seat] for seat, player in enumerate(table)]
    host.device.lose_network()
    gone.move()
    world.run(1)
    if other.turn:
        other.move()
    host.room.give_to_bot(1)
    host.device.regain_network()
    record = play_out(world, table)
    assert list(record.rounds[0].deal.hands) != first
    assert record.seats[1] == Participant(name="Guest 1")
    assert record.handovers == (Handover(1, 0, "medium", "Guest 1", is_dealt_again=True),)
    told = "Comment: A bot (medium) plays on for Guest 1. This round was dealt again."
    assert told in write_text(record)


def test_a_seat_can_go_to_a_bot_before_the_first_deal():
    world = World(27)
    host = open_table(world, [PERSON, PERSON, PERSON], quick=True)
    gone, guest = (Player(world, name) for name in "AB")
    for each in (gone, guest):
        each.join(host.invitation)
        world.run(2)
    gone.switch_off()
    host.room.give_to_bot(3, "easy")
    world.run(2)
    assert (guest.state.stage, guest.state.awaited) == (Stage.SHUFFLING, [1])
    host.room.give_to_bot(1)
    assert play_out(world, [host, guest]).handovers == (Handover(1, 0, "medium", "A"),)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_seat_moves_to_another_device_even_if_the_relays_have_lost_the_first_rounds(seat):
    world = World(30)
    table = seated(world, PERSON, "easy")
    while len(table[0].state.finished) < 2:
        play_steps(world, table, 1)
    for relay in world.relays.values():
        relay.stop()
        relay.start(empty=True)
    world.run(20)
    old = table[seat]
    table[seat] = new = Player(world, "New").take_seat(old.room.seat_link())
    assert world.run(30, lambda: new.state and new.state.progress == old.state.progress)
    assert (old.room.status, new.room.status) == (RoomStatus.MOVED, RoomStatus.JOINED)
    old.play()
    assert len(play_out(world, table).rounds) > 2
    assert not table[0].room.logs.forks


def test_a_device_that_has_given_out_its_seat_makes_no_move_until_it_has_heard_the_relays():
    world = World(31)
    table = seated(world, PERSON)
    old = mover(table)
    link = old.room.seat_link()
    old.switch_off()
    new = Player(world, "New").take_seat(link)
    world.run(2)
    assert new.move()
    world.run(1)
    old.reload()
    assert not world.run(10, lambda: old.turn)
    old.room.take_seat()
    world.run(2)
    assert (old.room.status, new.room.status) == (RoomStatus.JOINED, RoomStatus.MOVED)
    play_out(world, table)


def sample(name):
    stored = json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))
    (text,) = stored["storage"].values()
    return stored, text


def test_the_stored_sample_still_opens_and_tells_its_match():
    stored, text = sample("online-2")
    guest = Player(World(), "", storage=FakeStorage(stored["storage"]))
    saved = read_saved(text, Device.crypto)
    assert read_table_link(stored["link"]) == (saved.invitation, None)
    assert all(event.is_genuine(Device.crypto) for event in saved.events)
    # Without the rounds that it had checked, it has to follow every shuffle again.
    room = Room(guest.device, guest.tables, saved._replace(rounds=()))
    guest.world.run(1)
    assert write_text(room.state.record) == write_text(saved.record) == stored["record"]
    assert not guest.world.contacted


@pytest.mark.parametrize(
    ("name", "rounds", "in_play"),
    [
        ("online-1", 3, None),
        ("online-1-guest", 2, None),
        ("online-1-host", 2, (11, 10, 12, 9, 9, 11)),
        ("online-1-quick", 0, (6, 10, 6, 10, 5, 12, 5, 12)),
    ],
)
def test_a_table_of_protocol_1_opens_as_far_as_its_browser_knew_it(name, rounds, in_play):
    stored, text = sample(name)
    record = read_saved(text, Device.crypto).record
    told = write_text(record._replace(rounds=record.rounds[:rounds], handovers=()))
    # That release put the bot in the place of the friend for whom it played.
    assert told.replace("person Guest 3", "medium") == stored["record"]
    assert [each.moves for each in record.rounds[rounds:]] == ([in_play] if in_play else [])
    assert [each.name for each in record.handovers] == ["Guest 3"] * (name == "online-1-host")


@pytest.mark.parametrize("name", ["online-1", "online-2"])
def test_a_damaged_save_is_refused_whatever_field_is_wrong(name):
    _, text = sample(name)
    for field in ("invitation", "secret", "started", "game", "events"):
        for wrong in (None, "00" * 32 + "x" * (field != "secret"), [[]], -1):
            with pytest.raises(InputError):
                read_saved(json.dumps(json.loads(text) | {field: wrong}), Device.crypto)
