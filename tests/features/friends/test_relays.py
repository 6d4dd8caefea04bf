"""Finding relays that can carry a match, judging them as it goes, and sparing them."""

import pytest

from fake_network import World
from relay_faults import FAULTS
from simulation import Player, mover, open_table, play_out, play_steps, seated, timed_choices
from twelve_chips.engine.record import PERSON
from twelve_chips.features.friends.protocol.room import RoomStatus
from twelve_chips.features.friends.relays.conduct import RelayVerdict


def test_the_match_goes_on_with_one_relay_and_after_all_are_emptied():
    world = World(10, relays=3)
    table = seated(world, PERSON, PERSON, quick=True)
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
    world.run(15)
    present.switch_off()
    asleep.reload()
    assert world.run(1, lambda: asleep.state.progress == away.state.progress)


def test_a_move_goes_to_a_relay_that_the_friend_can_reach():
    world = World(13, relays=4)
    host = open_table(world, [PERSON])
    guest = Player(world, "Guest")
    guest.device.blocked = list(world.relays.values())[:3]
    table = [host, guest.join(host.invitation)]
    world.run(10)
    for _ in range(8):
        mover(table).move()
        assert world.run(
            0.2, lambda: host.state.progress == guest.state.progress and host.state.turn
        )


def test_a_quiet_table_ends_up_whole_on_every_relay():
    world = World(12, relays=6)
    table = seated(world, PERSON, PERSON)
    play_steps(world, table, 5)
    world.run(900)
    latest = {
        each.digest.hex() for each in table[0].room.event_store.events if "status" not in each.tag
    }
    for relay in world.relays.values():
        assert {event["id"] for event in relay.events.values()} >= latest


@pytest.mark.parametrize(("faults", "late"), [(FAULTS, 0), (("6-a-minute",) * 6, 2)])
def test_poor_relays_hold_up_few_moves_when_a_choice_comes_every_three_seconds(faults, late):
    world = World(14, relays=faults)
    delays = timed_choices(world, seated(world, PERSON, PERSON), 40)
    assert sum(delay > 1 for delay in delays) <= late


def test_a_table_moves_to_spares_that_were_down_when_it_opened():
    world = World(14, relays=(*FAULTS, "", ""))
    relays = list(world.relays.values())
    for spare in relays[6:]:
        spare.stop()
    table = seated(world, PERSON, PERSON)
    assert table[0].invitation.relays == world.urls[:2] + world.urls[4:6]
    for spare in relays[6:]:
        spare.start()
    timed_choices(world, table, 10)
    for good in relays[:2]:
        good.stop()
    assert max(timed_choices(world, table, 50)[20:]) < 2


def test_a_relay_that_begins_to_drop_events_costs_each_player_one_short_wait():
    world = World(15)
    table = seated(world, PERSON, PERSON)
    timed_choices(world, table, 5)
    world.relays[world.urls[0]].faults.drops = True
    delays = timed_choices(world, table, 30)
    assert max(delays) < 1
    assert 0 < sum(delay > 0.2 for delay in delays) <= 3


def test_only_relays_that_keep_an_event_and_give_it_to_others_go_into_the_invitation():
    world = World(15, relays=["", "", "ban", "drops", "author-only", "", ""])
    dead, forgetful, *_ = relays = list(world.relays.values())
    dead.stop()
    forgetful.keeps = False
    assert open_table(world, [PERSON]).invitation.relays == world.urls[5:]
    for relay in relays[5:]:
        relay.stop()
    host = Player(world, "Host").host([PERSON])
    assert world.run(15, lambda: host.room.status is RoomStatus.NO_RELAY)
    assert not host.storage
    assert not any(line.is_open for line in host.device.lines)


def test_six_relays_go_into_the_invitation_and_the_rest_are_spares():
    world = World(16, relays=10)
    host, guest = seated(world, PERSON)
    assert len(host.invitation.relays) == 6
    assert guest.room.pool.urls == host.room.pool.urls
    assert sorted(guest.room.pool.urls) == list(world.urls)


@pytest.mark.parametrize("skew", [-86_400, -3600, 900, 3600, 7000, 90_000])
def test_a_wrong_clock_is_made_up_for(skew):
    world = World(17)
    for relay in world.relays.values():
        relay.faults.clock_bounds = (-7200 if abs(skew) != 3600 else -600, 600)
    host = Player(world, "Host", skew).host([PERSON])
    assert world.run(3, lambda: host.room.status is RoomStatus.JOINED)


@pytest.mark.parametrize("prefix", ["blocked", "invalid", "error"])
@pytest.mark.parametrize(
    "cause", [RelayVerdict.CLOCK, RelayVerdict.SIZE, RelayVerdict.RATE, RelayVerdict.BAN]
)
def test_the_cause_of_a_refusal_is_found_by_trying_whatever_the_relay_calls_it(cause, prefix):
    world = World(18, relays=["clock"])
    (relay,) = world.relays.values()
    player = mover(seated(world, PERSON))
    world.run(2)
    relay.faults.prefix = prefix
    match cause:
        case RelayVerdict.CLOCK:
            player.device.skew = 3600
        case RelayVerdict.SIZE:
            relay.faults.size_limit = 450
            player.reload()
            world.run(1)
        case RelayVerdict.RATE:
            relay.faults.per_minute = 1
        case RelayVerdict.BAN:
            relay.faults.ban = "no"
    player.move()
    verdicts, conduct = set(), player.room.pool.relays[0].conduct
    is_through = world.run(
        400, lambda: verdicts.add(conduct.verdict) or player.room.pool.is_delivered
    )
    assert verdicts - {RelayVerdict.GOOD} == {cause} | (
        {RelayVerdict.RATE} if cause is RelayVerdict.BAN else set()
    )
    assert is_through == (cause in (RelayVerdict.CLOCK, RelayVerdict.RATE))


def test_a_relay_that_goes_on_refusing_or_stays_down_is_tried_ever_less_often():
    world = World(19, relays=2)
    banning, dead = world.relays.values()
    player = mover(seated(world, PERSON))
    banning.faults.ban = "blocked: no"
    dead.stop()
    player.move()
    world.run(600)
    before = len(banning.frames)
    world.run(1200)
    tries = [each for each in banning.frames[before:] if player.room.event_store.own in each]
    assert 0 < len(tries) <= 12
