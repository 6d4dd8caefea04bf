"""Seeded matches with loss, delay, repeats, restarts and bad clocks: `storms [count] [first]`."""

import sys

from harness import Targets
from simulation import stormy_match

count, first = (int(each) for each in [*sys.argv[1:], *["1000", "0"][len(sys.argv) - 1 :]])
failed, longest = [], 0
for seed in range(first, first + count):
    try:
        table, _ = stormy_match(seed)
        longest = max(longest, *(len(event.content) for event in table[0].room.event_store.events))
    except AssertionError as error:
        failed.append(seed)
        print(f"seed {seed}: {error}", flush=True)
print(f"The longest log was {longest} characters.")
targets = Targets()
targets.check(f"{count - len(failed)} of {count} matches ended with one record for all", not failed)
targets.finish()
