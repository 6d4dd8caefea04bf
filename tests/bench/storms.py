"""Seeded matches on faulty relays in memory, with wrong clocks: `storms [count] [first]`."""

import sys

from harness import Targets
from simulation import stormy_match

count, first = (int(each) for each in [*sys.argv[1:], *["1000", "0"][len(sys.argv) - 1 :]])
failed, longest = [], 0
for seed in range(first, first + count):
    try:
        table, _ = stormy_match(seed)
        frames = (frame for relay in table[0].world.relays.values() for frame in relay.frames)
        longest = max(longest, *map(len, frames))
    except AssertionError as error:
        failed.append(seed)
        print(f"seed {seed}: {error}", flush=True)
    if seed % 50 == 49:
        print(f"{seed + 1 - first} played", flush=True)
targets = Targets()
targets.check(f"the longest message had {longest} characters, of 2,000", longest < 2000)
targets.check(f"{count - len(failed)} of {count} matches ended with one record for all", not failed)
targets.finish()
