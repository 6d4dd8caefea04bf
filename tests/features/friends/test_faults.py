"""Bad messages are dropped, a seat that breaks the rules is named, and the match stays."""

import json
import zlib

import pytest

from fake_network import EPOCH, Device, World
from simulation import Player, open_table, play_out, seated
from twelve_chips.engine.record import PERSON
from twelve_chips.engine.rules import is_red
from twelve_chips.features.friends.protocol import automatic_facts, dealing
from twelve_chips.features.friends.protocol.encoding import to_base64
from twelve_chips.features.friends.protocol.event_store import CANDIDATE_LIMIT
from twelve_chips.features.friends.protocol.events import Event, write_event
from twelve_chips.features.friends.protocol.log import Log, read_log, seal, write_log
from twelve_chips.features.friends.protocol.match_state import Fault, Offence, Stage
from twelve_chips.features.friends.relays.relay import CHECKS_A_SECOND

CRYPTO = Device.crypto


def facts_of(player):
    return player.room.logs[player.room.event_store.own]


def event_of(player, packed, ahead=1, secret=None):
    """Any bytes, sealed and signed as this player's log."""
    own = player.room.event_store.own_entry(0).event
    context = f"{own.author}/{own.tag}".encode()
    sealed = bytes(12) + CRYPTO.encrypt(player.invitation.key, bytes(12), packed, context)
    event = own._replace(content=to_base64(sealed), time=own.time + ahead)
    return event.signed(CRYPTO, secret or player.room.saved.secret)


def log_of(facts, **fields):
    return zlib.compress(
        json.dumps(json.loads(zlib.decompress(write_log(Log(facts)))) | fields).encode()
    )


def publish(world, event):
    for relay in world.relays.values():
        relay.put(write_event(event))
    world.run(1)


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
    table = seated(world, PERSON)
    good = write_event(table[1].room.event_store.own_entry(0).event)
    odd = [None, True, -1, 1e400, 10**30, "", "\ud800", "x" * 9000, [], [[]], [["d"], [], 1], {}]
    events = [good | {field: value} for field in good for value in odd]
    events += [good | {"tags": [*good["tags"], ["copy", *[value] * 4]]} for value in odd]
    messages = [
        [kind, a, b] for kind in ("EVENT", "OK", "EOSE", "NOTICE") for a in odd for b in odd
    ]
    messages += [["EVENT", "1", event] for event in events] + odd
    frames = ["", "{", "[" * 9000, "9" * 5000, " " * 100_000, *map(json.dumps, messages)]
    before = [player.room.logs for player in table]
    for start in range(0, len(frames), 100):
        shout(world, *frames[start : start + 100])
    assert [player.room.logs for player in table] == before
    assert all(relay.is_ready for relay in table[0].room.pool.relays)
    play_out(world, table)


def test_only_a_seat_s_own_key_can_move_for_it():
    world = World(2)
    host, first, second = table = seated(world, PERSON, PERSON)
    turn, step = until_turn(world, table, first), host.state.step
    move = {turn.key: str(turn.view.legal_moves()[0])}
    forged = event_of(first, log_of(facts_of(first) | move), secret=second.room.saved.secret)
    shout(world, json.dumps(["EVENT", "1", write_event(forged)]))
    publish(world, event_of(second, log_of(facts_of(second) | move)))
    publish(world, event_of(host, log_of(facts_of(host) | move)))
    assert not second.room.move(turn.key, turn.view.legal_moves()[0])
    assert [player.state.step for player in table] == [step] * 3
    play_out(world, table)


def test_a_log_cannot_be_passed_off_under_another_key():
    world = World(3)
    host = open_table(world, [PERSON])
    secret = bytes([7] * 32)
    copy = host.room.event_store.own_entry(0).event._replace(author=CRYPTO.public_key(secret).hex())
    publish(world, copy.signed(CRYPTO, secret))
    assert host.state.seating.vacant == [1]


def test_old_events_repeated_in_any_order_change_nothing():
    world = World(4)
    table = seated(world, PERSON)
    for player in table:
        player.play()
    world.run(4)
    old = [text for text in table[0].device.heard if text.startswith('["EVENT"')] * 3
    world.chance.shuffle(old)
    shout(world, *old)
    play_out(world, table)


@pytest.mark.parametrize(
    "packed",
    [
        b"not zlib",
        zlib.compress(b"[" * 20_000),
        zlib.compress(b" " * 5_000_000),
        zlib.compress(b"\xff"),
        log_of({}),
        log_of({"name": "x" * 21, "face": "0", "commit": "0" * 64}),
        log_of({"name": "", "face": "0", "commit": "0" * 64, "chat": "hello"}),
        log_of({"name": "", "face": "0", "commit": "0" * 64}, moves="03abc"),
    ],
    ids=range(8),
)
def test_an_unreadable_log_is_named_and_its_seat_can_go_on(packed):
    world = World(5)
    host, guest = table = seated(world, PERSON)
    shout(world, json.dumps(["EVENT", "1", write_event(event_of(guest, packed, ahead=0))]))
    assert host.room.event_store.unreadable == {guest.room.event_store.own: False}
    play_out(world, table)
    assert not host.room.event_store.unreadable


def test_a_newer_version_is_named():
    world = World(6)
    host, guest = seated(world, PERSON)
    publish(world, event_of(host, log_of({"anything": []}, version=3)))
    assert guest.room.event_store.unreadable == {host.room.event_store.own: True}
    assert guest.state.stage is Stage.PLAYING


def test_a_flood_costs_a_bounded_number_of_checks(monkeypatch):
    world = World(7, relays=1)
    host, guest = table = seated(world, PERSON)
    log = log_of(facts_of(guest))
    flood = [
        write_event(event_of(guest, log, ahead=-n, secret=bytes([9] * 32))) for n in range(300)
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
    guest = Player(world, "Guest").join(host.invitation)
    world.run(1)
    tag, log = host.room.event_store.tag(0), Log(facts_of(guest))
    for number in range(1, 30):
        secret = bytes([number] * 32)
        author = CRYPTO.public_key(secret).hex()
        content = seal(CRYPTO, host.invitation.key, bytes(12), author, tag, log)
        publish(world, Event(author, tag, EPOCH, content).signed(CRYPTO, secret))
    assert len(guest.room.logs) == CANDIDATE_LIMIT


@pytest.mark.parametrize("seed", range(6))
def test_a_guest_who_plays_a_chip_that_they_do_not_hold_is_named_by_all(seed):
    world = World(seed)
    host, cheat, honest = table = seated(world, PERSON, PERSON)
    while (turn := until_turn(world, table, cheat)).view.phase != "play":
        cheat.move()
        world.run(1.5)
    false = world.chance.choice([n for n in range(0, 14) if n not in turn.view.hand])
    cheat.switch_off()
    publish(world, event_of(cheat, log_of(facts_of(cheat) | {turn.key: str(false)})))
    assert host.state.fault == honest.state.fault == Fault(1, Offence.MOVE)


def test_a_host_whose_bot_plays_a_false_chip_is_named_at_the_reveal():
    world = World(9)
    host, guest = table = seated(world, PERSON, "easy")
    while not (turn := until_turn(world, table, host)).bot:
        host.move()
        world.run(1.5)
    false = next(chip for chip in host.state.rounds[0].dealt[0] if is_red(chip))
    assert false not in turn.view.legal_moves()
    host.room.event_store.write(Log(facts_of(host) | {turn.key: str(false)}))
    play_on(world, table)
    assert guest.state.fault == Fault(0, Offence.MOVE)


@pytest.mark.parametrize("trick", ["share", "hands", "leader"])
def test_a_host_who_steers_the_deal_is_named_at_the_reveal(monkeypatch, trick):
    world = World(10)
    host = open_table(world, [PERSON, PERSON])
    honest_deal, honest_facts = dealing.deal_of, automatic_facts.pending_facts

    def steered(*given):
        deal = honest_deal(*given)
        if trick == "leader":
            return deal._replace(leader=(deal.leader + 1) % 3)
        return deal._replace(hands=deal.hands[::-1]) if trick == "hands" else deal

    def pending_facts(state, *given):
        facts = honest_facts(state, *given)
        if trick == "share" and "show.0" in facts:
            return {"show.0": facts["show.0"][:-64] + "0" * 64}
        return facts

    guests = [Player(world, name) for name in "AB"]
    host_refresh = host.room.pool._changed

    def crooked_refresh():
        with monkeypatch.context() as patch:
            patch.setattr(dealing, "deal_of", steered)
            host_refresh()

    def crooked_move(turn=None, move=host.move):
        with monkeypatch.context() as patch:
            patch.setattr(dealing, "deal_of", steered)
            return move(turn)

    host.room.pool._changed, host.move = crooked_refresh, crooked_move
    monkeypatch.setattr(automatic_facts, "pending_facts", pending_facts)
    for guest in guests:
        guest.join(host.invitation)
    host.play()
    play_on(world, guests)
    assert [guest.state.fault for guest in guests] == [Fault(0, Offence.DEAL)] * 2
    assert "show.0" in facts_of(host)


def test_a_guest_whose_share_is_not_the_committed_one_is_named():
    world = World(11)
    host = open_table(world, [PERSON, PERSON])
    cheat, honest = Player(world, "A").join(host.invitation), Player(world, "B")
    world.run(2)
    cheat.switch_off()
    honest.join(host.invitation)
    world.run(2)
    publish(world, event_of(cheat, log_of(facts_of(cheat) | {"share": "ab" * 32})))
    assert host.state.fault == honest.state.fault == Fault(1, Offence.DEAL)


def test_a_fork_is_named_even_by_a_player_who_slept_through_the_first():
    world = World(12)
    host, liar, sleeper = table = seated(world, PERSON, PERSON)
    turn = until_turn(world, table, liar)
    liar.switch_off()
    sleeper.switch_off()
    for ahead, chip in enumerate(turn.view.legal_moves()[:2], start=1):
        publish(world, event_of(liar, log_of(facts_of(liar) | {turn.key: str(chip)}), ahead))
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
    before = facts_of(sly)
    sleeper.switch_off()
    sly.move()
    world.run(1)
    sly.switch_off()
    publish(world, event_of(sly, log_of(before)))
    sleeper.reload()
    assert world.run(1, lambda: sleeper.state.step == host.state.step)


def test_a_host_cannot_undo_moves_by_giving_a_seat_away_in_the_past():
    world = World(14)
    host, guest, _ = table = seated(world, PERSON, PERSON)
    for _ in range(2):
        until_turn(world, table, host)
        host.move()
        world.run(1)
    host.switch_off()
    publish(world, event_of(host, log_of(facts_of(host) | {"bot.2": "0 easy"})))
    assert guest.state.fault == Fault(0, Offence.FORK)


def test_no_well_formed_facts_can_crash_a_table():
    """A seat's own key signs facts that are each in shape, and together nonsense."""
    for seed in range(16):
        world = World(seed)
        table = seated(world, PERSON, PERSON)
        chance, liar = world.chance, table[seed % 2]
        for player in table:
            player.play()
        world.run(chance.uniform(0, 8))
        liar.switch_off()
        key, step = chance.choice(table).room.event_store.own, chance.randrange(40)
        nonsense = {
            "table": chance.choice(["bust person", "halve easy person person"]),
            f"seat.{chance.randint(1, 3)}": chance.choice(["easy", f"{key} {key}"]),
            f"deal.{chance.randrange(2)}": "3" + chance.choice([" -", f" {'0' * 112} -"]),
            f"show.{chance.randrange(2)}": f"{step} {liar.room.keys.share(seed // 2 % 2).hex()}",
            f"bot.{chance.randint(1, 3)}": f"{step} easy",
            "face": "99",
        }
        facts = facts_of(liar) | dict(chance.sample(sorted(nonsense.items()), 2))
        assert read_log(log_of(facts)).facts == facts
        publish(world, event_of(liar, log_of(facts)))
        newcomer = Player(world, "New").join(liar.invitation)
        world.run(20)
        for player in (table[2], newcomer):
            assert player.state.fault is None or player.state.fault.seat == seed % 2
            assert len(player.state.record.seats) in (2, 3, 4)
