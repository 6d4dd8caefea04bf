"""The nostr-relay package, on loopback: `python python_relay.py PORT`."""

import sys
from pathlib import Path

import uvicorn
from nostr_relay.config import Config
from nostr_relay.storage import get_metadata
from nostr_relay.web import create_app
from sqlalchemy import create_engine

from relays import LOOPBACK


def run(port):
    Config.load()
    Config.logging = {"version": 1, "root": {"level": "CRITICAL"}}
    get_metadata().create_all(create_engine(f"sqlite:///{Path.cwd() / 'nostr.sqlite3'}"))
    uvicorn.run(create_app(), host=LOOPBACK, port=port, log_level="critical")


if __name__ == "__main__":
    run(int(sys.argv[1]))
