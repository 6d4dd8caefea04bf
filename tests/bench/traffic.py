"""Bytes sent in seeded matches of three on faulty relays in memory: `traffic [count]`."""

import sys
from collections import defaultdict

from fake_network import World
from harness import Targets
from relay_faults import FAULTS
from simulation import play_out, seated
from twelve_chips.engine.record import PERSON

by_rounds = defaultdict(list)
for seed in range(int(sys.argv[1]) if sys.argv[1:] else 20):
    world = World(seed, relays=FAULTS)
    table = seated(world, PERSON, PERSON)
    for player in table:
        player.play(lambda: 3)
    rounds = len(play_out(world, table).rounds)
    by_rounds[rounds].append(round(max(player.device.sent for player in table) / 1000))
targets = Targets()
for rounds, sent in sorted(by_rounds.items()):
    targets.check(f"{rounds} rounds: the busiest player sent {sorted(sent)} kB", max(sent) <= 70)
targets.finish()
