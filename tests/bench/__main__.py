"""Runs a benchmark: `python tests/bench NAME [numbers]`."""

import os
import runpy
import sys
from pathlib import Path

NAMES = ("start", "thinking", "hint", "history", "memory", "soak", "other_browsers", "pictures")
NAMES += ("friends", "storms", "traffic", "motion", "workshop", "importing")
ROOT = Path(__file__).resolve().parents[2]

if len(sys.argv) < 2 or sys.argv[1] not in NAMES:
    sys.exit(f"usage: python tests/bench {{{','.join(NAMES)}}} [arguments]")
sys.path += [str(ROOT / folder) for folder in ("py", "assets/vendor", "tests/support")]
# As in tests/conftest.py: no site built here lists a public relay.
os.environ["TWELVE_CHIPS_RELAYS"] = "ws://127.0.0.1:9"
runpy.run_module(sys.argv.pop(1), run_name="__main__")
