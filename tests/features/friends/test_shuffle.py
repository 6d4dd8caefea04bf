"""The deal without a dealer: what a browser can open, and what happens to whoever bends it."""

import json
import re
from collections import Counter

import pytest

from fake_network import Device, World
from simulation import Player, open_table, play_steps, seated
from twelve_chips.engine.record import PERSON
from twelve_chips.engine.rules import Rules
from twelve_chips.features.friends.protocol.curve import ORDER, Curve
from twelve_chips.features.friends.protocol.events import Event, read_event
from twelve_chips.features.friends.protocol.match_state import Fault, Offence, Stage
from twelve_chips.features.friends.protocol.page import read_page, unseal
from twelve_chips.features.friends.protocol.shuffle import Secrets, Shuffle, scalar_of

CRYPTO = Device.crypto


def all_it_has(player):
    """Every text that the device has received or stored, with each event decrypted."""
    frames = [json.loads(text) for text in player.device.heard]
    events = [read_event(frame[2]) for frame in frames if frame[0] == "EVENT"]
    (stored,) = map(json.loads, player.storage.named("table:").values())
    events += [Event(*each) for each in stored["events"]]
    pages = [
        read_page(each.tag.split("/")[1], unseal(CRYPTO, player.invitation.key, *where))
        for each in events
        for where in [(each.address, each.content)]
    ]
    return json.dumps([frames, stored, pages])


def opened_by(player, seats):
    """The chips that it reaches from any point that it has, with any secret that it has.

    A secret is anything that looks like one, and anything that its own key gives.
    """
    text, rules = all_it_has(player), Rules(seats)
    chips = dict(
        zip(Curve(player.device, None).chips(rules), rules.reds + rules.blues, strict=True)
    )
    lists = re.findall(r'"points": "([0-9a-f]+)"', text)
    points = {bytes.fromhex(each[at : at + 64]) for each in lists for at in range(0, len(each), 64)}
    seeds = {*re.findall(r'"([0-9a-f]{32})"', text)}
    people = len(player.state.seating.keys)
    seeds |= {player.room.secrets.seed(f"0.{people}")}
    scalars = {pow(scalar_of(seed), -1, ORDER) for seed in seeds} | {1}
    # The first to shuffle can undo that step, which tells nothing of where a chip went.
    last = [step for step in player.state.shuffle.steps if step.part == "unlock"]
    dealt = {point for step in last for point in step.made}
    assert dealt <= points
    found = (CRYPTO.multiply(k.to_bytes(32), point) for k in scalars for point in dealt)
    return text, sorted(chips[point] for point in {*found} if point in chips)


@pytest.mark.parametrize("others", [[PERSON], [PERSON] * 2, [PERSON] * 3, [PERSON, "easy"]])
def test_nothing_that_a_browser_receives_or_stores_opens_another_person_s_chips(others):
    world = World(4)
    table = seated(world, *others)
    play_steps(world, table, 5)
    world.run(30)
    for seat, player in enumerate(table):
        text, opened = opened_by(player, len(others) + 1)
        known = player.state.rounds[0].dealt
        assert set(known) == {seat} | ({2} if "easy" in others and seat == 0 else set())
        assert opened == sorted(chip for hand in known.values() for chip in hand)
        for other in {*table} - {player}:
            deals = (f"{index}.{len(table)}" for index in range(9))
            secrets = [other.room.saved.secret.hex(), *map(other.room.secrets.seed, deals)]
            assert not [each for each in secrets if each in text]


def test_one_honest_player_is_enough_to_make_a_hand_any_hand(monkeypatch):
    """The others keep their secrets from table to table, as if they had agreed on them."""
    hands, leaders, honest_seed = Counter(), set(), Secrets.seed
    fixed = {}
    monkeypatch.setattr(
        Secrets, "seed", lambda self, deal: fixed.get(self.key) or honest_seed(self, deal)
    )
    for seed in range(45):
        world = World(seed, relays=1)
        host = open_table(world, [PERSON, PERSON], quick=True)
        table = [host, *(Player(world, name).join(host.invitation) for name in "AB")]
        fixed |= {each.room.saved.secret: "0" * 32 for each in table if each is not table[seed % 3]}
        assert world.run(5, lambda: host.state.rounds)  # noqa: B023
        hands.update(host.state.rounds[0].dealt[0])
        leaders.add(host.state.rounds[0].leader)
    # Each chip is expected 15 times, with a deviation of about 3.
    assert len(hands) == 12
    assert all(5 <= count <= 25 for count in hands.values())
    assert leaders == {0, 1, 2}


def swap(points, first, second):
    points[first], points[second] = points[second], points[first]


TRICKS = {
    "another order": ("shuffle", lambda points: swap(points, 0, 5)),
    "a red for a blue": ("shuffle", lambda points: swap(points, 0, 11)),
    "a chip twice": ("shuffle", lambda points: points.__setitem__(0, points[1])),
    "a chip short": ("shuffle", lambda points: points.pop()),
    "no point": ("shuffle", lambda points: points.__setitem__(0, b"\xff" * 32)),
    "places swapped": ("unlock", lambda points: swap(points, 0, 1)),
    "a false unlock": ("unlock", lambda p: p.__setitem__(0, CRYPTO.multiply(b"\7" * 32, p[0]))),
}


@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize("trick", TRICKS)
def test_whoever_bends_a_step_of_the_deal_is_named_by_the_others(monkeypatch, trick, seat):
    world, (part, bend), honest = World(5), TRICKS[trick], Shuffle.result_of
    host = open_table(world, [PERSON, PERSON], quick=True)
    table = [host, Player(world, "A").join(host.invitation)]
    world.run(1)
    table.append(Player(world, "B").join(host.invitation))
    cheat = table.pop(seat)

    def result_of(self, step, seed):
        points = honest(self, step, seed)
        if points and self._logs is cheat.room.logs and step.part == part and not step.made:
            bend(points := list(points))
        return points and tuple(points)

    monkeypatch.setattr(Shuffle, "result_of", result_of)
    for player in (cheat, *table):
        player.play()
    world.run(60, lambda: all(each.state and each.state.fault for each in table))
    assert [each.state.fault for each in table] == [Fault(seat, Offence.DEAL)] * 2


def test_a_round_is_not_over_for_anyone_until_every_secret_is_shown():
    world = World(6)
    host, guest = table = seated(world, PERSON, quick=True)
    for player in table:
        player.play()
    world.run(60, lambda: Stage.SHOWING in (host.state.stage, guest.state.stage))
    first, second = table if host.state.stage is Stage.SHOWING else table[::-1]
    second.switch_off()
    world.run(60)
    assert (first.state.awaited, first.state.finished) == ([second.state.own_seat], [])
