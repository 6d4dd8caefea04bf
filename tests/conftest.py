"""No test may try a public relay, so no site that a test builds has one on its list."""

import os

# Nothing listens on the discard port.
os.environ["TWELVE_CHIPS_RELAYS"] = "ws://127.0.0.1:9"
