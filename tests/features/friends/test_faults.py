"""Bad messages are dropped, a seat that breaks the rules is named, and the match stays."""

import json
import zlib

import pytest

from fake_network import Device, World
from forgery import event_of, packed, publish
from simulation import Player, open_table, play_out, seated
from twelve_chips.engine.record import PERSON
from twelve_chips.engine.rules import is_red
from twelve_chips.features.friends.protocol.automatic_facts import move_page
from twelve_chips.features.friends.protocol.event_store import CANDIDATE_LIMIT
from twelve_chips.features.friends.protocol.events import write_event
from twelve_chips.features.friends.protocol.match_state import Fault, Offence, Stage
from twelve_chips.features.friends.protocol.page import SEAT
from twelve_chips.features.friends.relays.relay import CHECKS_A_SECOND

CRYPTO = Device.crypto
NAMED = {"name": "", "face": "0", "commit": "0" * 32}


def moved(player, turn, chip, **options):
    ((name, facts),) = move_page(turn, chip, player.room.own_log).items()
    return event_of(player.room, name, packed(facts), **options)


def shout(world, *frames):
    for frame in frames:
        next(iter(world.relays.values())).shout(frame)
    world.run(1)


def until_turn(world, table, player):
    while not player.turn:
        next(each for each in table if each.turn).move()
        world.run(1.5)
    return player.turn


def play_on(world, table):
    for player in table:
        player.play()
    world.run(600, lambda: all(player.state and player.state.fault for player in table))


def test_frames_of_any_shape_change_nothing():
    world = World(1)
    table = seated(world, PERSON, quick=True)
    world.run(1)
    good = write_event(table[1].room.event_store.events[0])
    odd = [None, True, -1, 1e400, 10**30, "", "\ud800", "x" * 9000, [], [[]], [["d"], [], 1], {}]
    events = [good | {field: value} for field in good for value in odd]
    events += [good | {"tags": [*good["tags"], ["copy", *[value] * 5]]} for value in odd]
    messages = [
        [kind, a, b] for kind in ("EVENT", "OK", "EOSE", "NOTICE") for a in odd for b in odd
    ]
    messages += [["EVENT", "1", event] for event in events] + odd
    frames = ["", "{", "[" * 9000, "9" * 5000, " " * 100_000, *map(json.dumps, messages)]
    before = [player.room.event_store.events for player in table]
    for start in range(0, len(frames), 100):
        shout(world, *frames[start : start + 100])
    assert [player.room.event_store.events for player in table] == before
    assert all(relay.is_ready for relay in table[0].room.pool.relays)
    play_out(world, table)


def test_only_a_seat_s_own_key_can_move_for_it():
    world = World(2)
    host, first, second = table = seated(world, PERSON, PERSON, quick=True)
    turn, step = until_turn(world, table, first), host.state.progress
    chip = turn.view.legal_moves()[0]
    forged = moved(first, turn, chip, signer=second.room.saved.secret)
    shout(world, json.dumps(["EVENT", "1", write_event(forged)]))
    publish(world, moved(second, turn, chip))
    publish(world, moved(host, turn, chip))
    assert not second.room.move(turn, chip)
    assert [player.state.progress for player in table] == [step] * 3
    play_out(world, table)


def test_a_log_cannot_be_passed_off_under_another_key():
    world = World(3)
    host = open_table(world, [PERSON])
    secret = bytes([7] * 32)
    copy = host.room.event_store.events[0]._replace(author=CRYPTO.public_key(secret).hex())
    publish(world, copy.signed(CRYPTO, secret))
    assert host.state.seating.vacant == [1]


def test_old_events_repeated_in_any_order_change_nothing():
    world = World(4)
    table = seated(world, PERSON, quick=True)
    for player in table:
        player.play()
    world.run(2)
    old = [text for text in table[0].device.heard if text.startswith('["EVENT"')] * 3
    world.chance.shuffle(old)
    shout(world, *old)
    play_out(world, table)


@pytest.mark.parametrize(
    "content",
    [
        b"\x02",
        packed({})[:12] + b"not zlib",
        packed({})[:12] + zlib.compress(b" " * 500_000, wbits=-15),
        packed({})[:12] + zlib.compress(b"\xff", wbits=-15),
        packed({}),
        packed(NAMED | {"name": "x" * 21}),
        packed(NAMED | {"chat": "hello"}),
    ],
    ids=range(7),
)
def test_an_unreadable_page_is_named_and_its_seat_can_go_on(content):
    world = World(5)
    host, guest = table = seated(world, PERSON, quick=True)
    shout(world, json.dumps(["EVENT", "1", write_event(event_of(guest.room, SEAT, content))]))
    assert host.room.event_store.unreadable == {guest.room.event_store.own: False}
    play_out(world, table)
    assert not host.room.event_store.unreadable


def test_a_flood_costs_a_bounded_number_of_checks(monkeypatch):
    world = World(7, relays=1)
    host, guest = table = seated(world, PERSON, quick=True)
    page = packed(guest.room.own_log[SEAT])
    flood = [
        write_event(event_of(guest.room, SEAT, page, ahead=-n, signer=bytes([9] * 32)))
        for n in range(300)
    ]
    guest.switch_off()
    checks, verify = [], CRYPTO.verify
    monkeypatch.setattr(CRYPTO, "verify", lambda *given: checks.append(1) or verify(*given))
    shout(world, *(json.dumps(["EVENT", "1", event]) for event in flood))
    assert 0 < len(checks) <= 2 * CHECKS_A_SECOND
    shout(world, *["[]"] * 2000)
    assert not host.room.pool.is_connected
    guest.reload()
    play_out(world, table)


def test_a_crowd_in_the_lobby_is_cut_off_at_the_limit():
    world = World(8, relays=1)
    host = open_table(world, [PERSON, PERSON])
    host.switch_off()
    crowd = [Player(world, "Guest").join(host.invitation) for _ in range(CANDIDATE_LIMIT + 2)]
    world.run(2)
    assert len(crowd[0].room.logs.logs) == CANDIDATE_LIMIT


@pytest.mark.parametrize("seed", range(8))
def test_a_guest_who_plays_a_chip_that_they_do_not_hold_is_named_by_all(seed):
    """The cheat's page goes on as an honest one would, and so shows its secret when asked."""
    world = World(seed)
    host, cheat, honest = table = seated(world, PERSON, PERSON)
    while (turn := until_turn(world, table, cheat)).view.phase != "play":
        cheat.move()
        world.run(1.5)
    false = world.chance.choice([n for n in range(14) if n not in turn.view.hand])
    ((name, facts),) = move_page(turn, false, cheat.room.own_log).items()
    cheat.switch_off()
    publish(world, event_of(cheat.room, name, packed(facts)))
    seed_shown = facts | {"seed": cheat.room.secrets.seed(turn.deal)}
    publish(world, event_of(cheat.room, name, packed(seed_shown), ahead=2))
    assert host.state.fault == honest.state.fault == Fault(1, Offence.MOVE)


def test_a_host_who_plays_their_own_chip_for_a_bot_is_named_once_it_shows():
    world = World(9)
    host, guest = table = seated(world, PERSON, "easy")
    while not (turn := until_turn(world, table, host)).bot:
        host.move()
        world.run(1.5)
    false = next(chip for chip in host.state.rounds[0].dealt[0] if is_red(chip))
    ((name, facts),) = move_page(turn, false, host.room.own_log).items()
    host.switch_off()
    told = facts | {"seed": host.room.secrets.seed(turn.deal), "dispute": "9"}
    publish(world, event_of(host.room, name, packed(told)))
    assert guest.state.fault == Fault(0, Offence.MOVE)


def test_whoever_stops_a_true_round_is_named():
    world = World(10)
    host, crier, other = seated(world, PERSON, PERSON)
    crier.switch_off()
    told = {"seed": crier.room.secrets.seed("0.3"), "dispute": "0"}
    publish(world, event_of(crier.room, "0.3.play", packed(told)))
    assert host.state.fault == other.state.fault == Fault(1, Offence.MOVE)


def test_a_secret_that_is_shown_early_makes_nobody_else_show_theirs():
    world = World(10)
    host, hasty, _ = seated(world, PERSON, PERSON)
    hasty.switch_off()
    told = {"seed": hasty.room.secrets.seed("0.3")}
    publish(world, event_of(hasty.room, "0.3.play", packed(told)))
    assert host.state.stage is Stage.PLAYING
    assert "seed" not in host.room.own_log.get("0.3.play", {})


def test_a_fork_is_named_even_by_a_player_who_slept_through_the_first():
    world = World(12)
    host, liar, sleeper = table = seated(world, PERSON, PERSON)
    turn = until_turn(world, table, liar)
    liar.switch_off()
    sleeper.switch_off()
    for ahead, chip in enumerate(turn.view.legal_moves()[:2], start=1):
        publish(world, moved(liar, turn, chip, ahead=ahead))
    host.switch_off()
    sleeper.reload()
    world.run(1)
    assert host.state.fault == sleeper.state.fault == Fault(1, Offence.FORK)
    sleeper.reload()
    assert sleeper.state.fault == Fault(1, Offence.FORK)


def test_a_move_taken_off_the_relays_still_reaches_everyone():
    world = World(13)
    host, sly, sleeper = table = seated(world, PERSON, PERSON)
    until_turn(world, table, sly)
    sleeper.switch_off()
    sly.move()
    world.run(1)
    sly.switch_off()
    publish(world, event_of(sly.room, "0.3.play", packed({})))
    sleeper.reload()
    assert world.run(1, lambda: sleeper.state.progress == host.state.progress)


def test_a_host_cannot_undo_a_round_by_giving_a_seat_away_in_the_past():
    world = World(14)
    host, guest, _ = table = seated(world, PERSON, PERSON)
    for player in table:
        player.play()
    world.run(100, lambda: guest.room.logs.facts(host.invitation.host, "1.3.play"))
    host.switch_off()
    facts = host.room.own_log[SEAT] | {"bot.2": "0 easy again"}
    publish(world, event_of(host.room, SEAT, packed(facts)))
    assert guest.state.fault == Fault(0, Offence.FORK)


def test_no_well_formed_facts_can_crash_a_table():
    """A seat's own key signs facts that are each in shape, and together nonsense."""
    for seed in range(24):
        world = World(seed)
        table = seated(world, PERSON, PERSON)
        chance, liar = world.chance, table[seed % 2]
        for player in table:
            player.play()
        world.run(chance.uniform(0, 4))
        liar.switch_off()
        key, deal = chance.choice(table).room.event_store.own, chance.choice(["0.3", "1.3", "0.2"])
        points = {"points": chance.choice(["", key * 12, "f" * 64 * 12])}
        nonsense = [
            (SEAT, {"table": chance.choice(["bust full person", "halve resumed easy person"])}),
            (SEAT, {f"seat.{chance.randint(1, 3)}": chance.choice(["easy", key])}),
            (SEAT, {f"bot.{chance.randint(1, 3)}": f"{chance.randrange(3)} easy again"}),
            ("spares", {"relays": "<b>"}),
            ("past", {"round.0": "0" * 20}),
            (f"{deal}.shuffle", points),
            (f"{deal}.unlock", points | {"coin": "0" * 32}),
            (f"{deal}.play", {"seed": "0" * 32, "dispute": str(chance.randrange(99))}),
        ]
        for name, facts in chance.sample(nonsense, 2):
            whole = liar.room.own_log.get(name, {}) | facts
            publish(world, event_of(liar.room, name, packed(whole)))
        newcomer = Player(world, "New").join(liar.invitation)
        world.run(5)
        for player in (table[2], newcomer):
            assert not player.room.event_store.unreadable
            assert player.state.fault is None or player.state.fault.seat == seed % 2
