"""Real relay software, each in a process of its own, on loopback only."""

import asyncio
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
KINDS = ("nostr-sdk", "nostr-relay")
# The browser can then resolve nothing else, whatever a page asks for.
ONLY_LOOPBACK = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}, EXCLUDE localhost"


def is_loopback(url):
    return urlsplit(url).hostname == LOOPBACK


def _free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


class Relay:
    def __init__(self, kind, per_minute=0):
        """`per_minute` limits the events of all its clients together."""
        self._port = _free_port()
        self._command = [sys.executable, __file__, kind, str(self._port), str(per_minute)]
        self.url = f"ws://{LOOPBACK}:{self._port}"
        self.start()

    def start(self):
        """Always empty."""
        self._folder = tempfile.TemporaryDirectory()
        self._process = subprocess.Popen(self._command, cwd=self._folder.name)

    def ready(self):
        for _ in range(1200):
            assert self._process.poll() is None, "the relay stopped by itself"
            with socket.socket() as probe:
                if probe.connect_ex((LOOPBACK, self._port)) == 0:
                    return self
            time.sleep(0.05)
        raise TimeoutError(f"{self.url} did not start")

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()


def address_of(relays):
    return ",".join(relay.ready().url for relay in relays)


async def _run_sdk(port, per_minute):
    import nostr_sdk as sdk

    class Strict(sdk.WritePolicy):
        """Its own limit is for each connection, and lets a burst through."""

        def __init__(self):
            self.times = []

        async def admit_event(self, event, socket_addr):
            if sum(at > time.monotonic() - 60 for at in self.times) >= per_minute:
                return sdk.WritePolicyResult.REJECT("rate-limited: slow down")
            self.times.append(time.monotonic())
            return sdk.WritePolicyResult.ACCEPT()

    sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    builder = sdk.LocalRelayBuilder().addr(LOOPBACK).port(port)
    builder = builder.rate_limit(sdk.RateLimit(max_reqs=100, notes_per_minute=100_000))
    relay = (builder.write_policy(Strict()) if per_minute else builder).build()
    await relay.run()
    await asyncio.Event().wait()


def _run_python_relay(port, per_minute):
    import uvicorn
    from nostr_relay.config import Config
    from nostr_relay.storage import get_metadata
    from nostr_relay.web import create_app
    from sqlalchemy import create_engine

    Config.load()
    Config.logging = {"version": 1, "root": {"level": "CRITICAL"}}
    if per_minute:
        Config.rate_limits = {"global": {"EVENT": f"{per_minute}/minute"}}
    get_metadata().create_all(create_engine(f"sqlite:///{Path.cwd() / 'nostr.sqlite3'}"))
    uvicorn.run(create_app(), host=LOOPBACK, port=port, log_level="critical")


if __name__ == "__main__":
    name, *numbers = sys.argv[1:]
    if name == "nostr-sdk":
        asyncio.run(_run_sdk(*map(int, numbers)))
    else:
        _run_python_relay(*map(int, numbers))
