"""Settings for every test."""

import gc
import os

pytest_plugins = ["luck", "browser_fixtures", "shared_fixtures", "every_word", "thorough"]

# No test may try a public relay, so no site built here lists one. Nothing listens on this port.
os.environ["TWELVE_CHIPS_RELAYS"] = "ws://127.0.0.1:9"
# Each full collection walks all of numba and matplotlib.
gc.set_threshold(50_000)
