"""Rooms against relays in memory: the table, sleeping phones, and finding and sparing relays."""

import json
import zlib

import pytest

from fake_network import EPOCH, Device, World
from fake_page import SAMPLES, FakeStorage
from simulation import NOW, Player, open_table, play_out, seated, stormy_match
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.features.friends.protocol.events import KEPT_DAYS, read_event
from twelve_chips.features.friends.protocol.invitation import (
    Invitation,
    read_invitation,
    read_relays,
    write_invitation,
)
from twelve_chips.features.friends.protocol.log import unseal
from twelve_chips.features.friends.protocol.match_state import Stage
from twelve_chips.features.friends.protocol.room import Room, RoomStatus
from twelve_chips.features.friends.protocol.saved_table import read_saved
from twelve_chips.records.text.writer import write_text
from twelve_chips.records.validation import InputError

INVITATION = Invitation(bytes(range(240, 256)), "fb" * 32, ("wss://a.example", "ws://[::1]:7/x"))


def mover(table):
    return next(player for player in table if player.turn)


def play_steps(world, table, count):
    for _ in range(count):
        assert world.run(60, lambda: any(player.turn for player in table))
        assert mover(table).move()
    world.run(1.5)


@pytest.mark.parametrize("around", ["{}", "https://a.example/chips/?x=1{}", "{}).", "{}%20Come!"])
def test_an_invitation_is_read_through_what_chats_add(around):
    fragment = write_invitation(INVITATION)
    assert fragment.partition("=")[2].isalnum()
    assert read_invitation(around.format(fragment[:30] + "\u200b" + fragment[30:])) == INVITATION


def test_a_cut_changed_or_newer_invitation_is_refused_by_name():
    fragment = write_invitation(INVITATION)
    changed = (fragment[:at] + "7" + fragment[at + 1 :] for at in range(7, len(fragment) - 2))
    for bad in {*(fragment[:end] for end in range(len(fragment) - 1)), *changed} - {fragment}:
        with pytest.raises(InputError, match="cut short or changed"):
            read_invitation(bad)
    with pytest.raises(InputError, match="newer"):
        read_invitation(fragment.replace("join1", "join2"))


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
    [((PERSON,), "bust"), (("easy", PERSON), "halve"), ((PERSON, PERSON, PERSON), "bust")],
)
def test_a_match_ends_with_one_record_for_all(players, scoring):
    world = World(1)
    record = play_out(world, seated(world, *players, scoring=scoring))
    assert [seat.player for seat in record.seats] == [PERSON, *players]
    assert (record.seats[0].name, record.rules.scoring) == ("Host", scoring)
    leaders = [each.deal.leader for each in record.rounds]
    assert leaders == [(leaders[0] + n) % len(record.seats) for n in range(len(leaders))]


@pytest.mark.parametrize("seed", range(4))
def test_a_match_in_bad_weather_does_too(seed):
    """A slice of `python tests/bench storms`."""
    table, record = stormy_match(seed)
    assert all(player.state.record == record and not player.state.fault for player in table)


def test_a_move_that_everyone_can_work_out_is_not_sent():
    world = World(2)
    table = seated(world, PERSON)
    record = play_out(world, table)
    sent = sum(key[0].isdigit() for facts in table[0].room.logs.values() for key in facts)
    moves = sum(len(each.moves) for each in record.rounds)
    assert moves / 3 < sent < moves * 3 / 4


def test_relays_see_only_ciphertext_that_expires():
    world = World(3)
    table = seated(world, PERSON)
    play_out(world, table)
    frames = [frame for relay in world.relays.values() for frame in relay.frames]
    events = [json.loads(frame)[1] for frame in frames if frame.startswith('["EVENT"')]
    secrets = [table[0].invitation.secret, table[0].invitation.key, table[1].room.saved.secret]
    assert not [
        text for text in ("Guest", *(each.hex() for each in secrets)) if text in "".join(frames)
    ]
    for event in events:
        assert unseal(Device.crypto, bytes(32), read_event(event)) is None
        assert 0 < int(dict(event["tags"])["expiration"]) - EPOCH <= KEPT_DAYS * 86400
    assert len(events) > 20


def test_a_guest_gets_no_other_hand_before_the_reveal():
    world = World(4)
    host, first, second = table = seated(world, PERSON, PERSON)
    play_steps(world, table, 3)
    hands = host.state.rounds[0].dealt
    assert first.state.rounds[0].dealt == {1: hands[1]}
    events = [each[2] for each in map(json.loads, first.device.heard) if each[0] == "EVENT"]
    key = first.invitation.key
    heard = b"".join(zlib.decompress(unseal(Device.crypto, key, read_event(e))) for e in events)
    assert not [n for n in range(9) if host.room.keys.share(n).hex().encode() in heard]
    packet = first.room.logs[host.invitation.host]["deal.0"].split()[2]
    rules = host.state.seating.rules
    assert first.room.keys.open_hand(host.invitation.host, packet, rules) is None
    assert second.room.keys.open_hand(host.invitation.host, packet, rules) == hands[2]


def test_no_share_is_shown_until_every_seat_has_committed():
    world = World(5)
    host = open_table(world, [PERSON, PERSON])
    first = Player(world, "First").join(host.invitation)
    world.run(30)
    assert first.state.own_seat == 1
    assert not [facts for facts in host.room.logs.values() if "share" in facts]


def test_the_deal_depends_on_each_guest_s_chance():
    def first_deal(guest_seed):
        world = World(6)
        host = open_table(world, [PERSON, "easy"])
        world.chance.seed(guest_seed)
        Player(world, "Guest").join(host.invitation)
        world.run(5)
        return host.room.keys.share(), host.state.rounds[0].deal

    shares, deals = zip(*map(first_deal, range(6)), strict=True)
    assert (len(set(shares)), len(set(deals))) == (1, 6)


def test_nobody_needs_to_be_present_at_the_same_time():
    world = World(7, relays=3)
    host = open_table(world, [PERSON, PERSON])
    table = [host, *(Player(world, name).join(host.invitation) for name in "AB")]
    for player in table:
        player.switch_off()
        player.pause = lambda: 0.1
    for navigator in range(600):
        player = table[navigator % 3]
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
    player, step = mover(table), table[0].state.step
    other = table[player is table[0]]
    player.device.lose_network()
    player.move()
    world.run(20)
    assert not player.room.pool.is_delivered
    assert player.room.pool.is_unreachable
    assert other.state.step == step
    player.reload()
    assert not player.room.pool.is_delivered
    world.run(1)
    assert player.room.pool.is_delivered
    assert other.state.step == player.state.step > step


def test_a_line_that_died_in_sleep_is_replaced_within_seconds():
    world = World(9)
    table = seated(world, PERSON)
    sleeper = table[mover(table) is table[0]]
    sleeper.device.lose_network()
    mover(table).move()
    world.run(2)
    sleeper.device.regain_network()
    assert world.run(5, lambda: sleeper.turn)


def test_the_match_goes_on_with_one_relay_and_after_all_are_emptied():
    world = World(10, relays=3)
    table = seated(world, PERSON, PERSON)
    play_steps(world, table, 4)
    relays = list(world.relays.values())
    for relay in relays[:2]:
        relay.stop()
    play_steps(world, table, 4)
    relays[2].stop()
    mover(table).move()
    for relay in relays:
        relay.start(empty=True)
    play_out(world, table)


def test_the_others_pass_on_the_log_of_a_player_who_is_away():
    world = World(11)
    table = seated(world, PERSON, PERSON)
    away, asleep, present = mover(table), *(each for each in table if not each.turn)
    asleep.switch_off()
    away.move()
    world.run(1)
    away.switch_off()
    for relay in world.relays.values():
        relay.stop()
        relay.start(empty=True)
    world.run(10)
    present.switch_off()
    asleep.reload()
    assert world.run(1, lambda: asleep.state.step == away.state.step)


def test_a_quiet_table_ends_up_whole_on_every_relay():
    world = World(12, relays=6)
    table = seated(world, PERSON, PERSON)
    play_steps(world, table, 5)
    world.run(300)
    latest = {event.digest.hex() for event in table[0].room.event_store.events}
    for relay in world.relays.values():
        assert {event["id"] for event in relay.events.values()} == latest


def test_a_move_goes_to_a_relay_that_the_friend_can_reach():
    world = World(13, relays=4)
    host = open_table(world, [PERSON])
    guest = Player(world, "Guest")
    guest.device.blocked = list(world.relays.values())[:3]
    table = [host, guest.join(host.invitation)]
    world.run(10)
    for _ in range(8):
        mover(table).move()
        assert world.run(0.2, lambda: host.state.step == guest.state.step and host.state.turn)


def test_six_strict_relays_carry_a_choice_every_three_seconds():
    world = World(14, relays=6)
    for relay in world.relays.values():
        relay.per_minute = 6
    table = seated(world, PERSON, PERSON)
    for _ in range(50):
        mover(table).move()
        assert world.run(0.3, lambda: len({each.state.step for each in table}) == 1)
        world.run(2.9)


def test_only_relays_that_give_back_what_was_written_go_into_the_invitation():
    world = World(15, relays=5)
    dead, forgetful, closed, *working = world.relays.values()
    dead.stop()
    forgetful.keeps, closed.refusal = False, "restricted: members only"
    assert open_table(world, [PERSON]).invitation.relays == world.urls[3:]
    for relay in working:
        relay.stop()
    host = Player(world, "Host").host([PERSON])
    assert world.run(1, lambda: host.room.status is RoomStatus.NO_RELAY)
    assert not host.storage
    assert not any(line.is_open for line in host.device.lines)


def test_no_more_than_six_relays_are_kept():
    assert len(open_table(World(16, relays=10), [PERSON]).invitation.relays) == 6


@pytest.mark.parametrize("skew", [-300_000, -3600, 900, 7000, 90_000])
def test_a_wrong_clock_is_made_up_for(skew):
    world = World(17)
    host = Player(world, "Host", skew).host([PERSON])
    assert world.run(2, lambda: host.room.status is RoomStatus.JOINED)


def test_a_latecomer_is_told_that_the_table_is_full_or_finished_and_writes_nothing():
    world = World(18)
    table = seated(world, PERSON)
    early = Player(world, "Late").join(table[0].invitation)
    world.run(20)
    assert early.room.status is RoomStatus.FULL
    play_out(world, table)
    late = Player(world, "Later").join(table[0].invitation)
    world.run(20)
    assert late.room.status is RoomStatus.FINISHED
    authors = {author for relay in world.relays.values() for author, _ in relay.events}
    assert len(authors) == 2
    assert not early.storage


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


@pytest.mark.parametrize("steps", range(6))
def test_a_seat_given_to_a_bot_while_its_move_is_on_the_way(steps):
    world = World(20 + steps)
    host, gone, _ = table = seated(world, PERSON, PERSON)
    play_steps(world, table, steps)
    while not gone.turn:
        play_steps(world, table, 1)
    host.device.lose_network()
    gone.move()
    world.run(1)
    if table[2].turn:
        table[2].move()
    host.room.give_to_bot(1)
    host.device.regain_network()
    assert play_out(world, table).seats[1] == Participant("medium")


def test_a_seat_can_go_to_a_bot_before_the_first_deal():
    world = World(27)
    host = open_table(world, [PERSON, PERSON, PERSON])
    gone, guest = (Player(world, name) for name in "AB")
    for each in (gone, guest):
        each.join(host.invitation)
        world.run(2)
    gone.switch_off()
    host.room.give_to_bot(3, "easy")
    world.run(2)
    assert (guest.state.stage, guest.state.awaited) == (Stage.SHARING, [1])
    host.room.give_to_bot(1)
    players = [seat.player for seat in play_out(world, [host, guest]).seats]
    assert players == [PERSON, "medium", PERSON, "easy"]


def test_a_rematch_keeps_the_seats_and_waits_for_whoever_has_not_seen_the_end():
    world = World(28)
    host, guest, _ = table = seated(world, PERSON, PERSON)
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
    world.run(1)
    assert not host.storage
    assert not guest.room.can_rematch
    assert not any(line.is_open for line in host.device.lines)


def test_two_tabs_of_one_player_tell_one_story():
    world = World(29)
    table = seated(world, PERSON, "easy")
    for player in list(table):
        twin = Player(world, player.name, storage=player.storage)
        twin.enter(twin.tables.load(player.invitation)).reopen()
        table.append(twin)
    play_out(world, table)
    assert not any(player.room.event_store.match_logs(0).forks for player in table)


def test_the_stored_sample_still_opens_and_tells_its_match():
    sample = json.loads((SAMPLES / "online-1.json").read_text("utf-8"))
    world = World()
    guest = Player(world, "", storage=FakeStorage(sample["storage"]))
    room = Room(guest.device, guest.tables, guest.tables.load(read_invitation(sample["link"])))
    assert room.logs == sample["facts"]
    assert write_text(room.state.record) == sample["record"]
    assert all(event.is_genuine(Device.crypto) for event in room.event_store.events)
    assert not world.contacted


def test_a_damaged_save_is_refused_whatever_field_is_wrong():
    (text,) = json.loads((SAMPLES / "online-1.json").read_text("utf-8"))["storage"].values()
    for field in ("invitation", "secret", "started", "game", "accepted", "events"):
        for wrong in (None, "00" * 32 + "x" * (field != "secret"), [[]], -1):
            with pytest.raises(InputError):
                read_saved(json.dumps(json.loads(text) | {field: wrong}))
