"""Real relay software, each in a process of its own, on loopback only."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
_SCRIPTS = {"nostr-sdk": "sdk_relay.py", "nostr-relay": "python_relay.py"}
KINDS = tuple(_SCRIPTS)
# The browser can then resolve nothing else, whatever a page asks for.
ONLY_LOOPBACK = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}, EXCLUDE localhost"


def is_loopback(url):
    return urlsplit(url).hostname == LOOPBACK


def _free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


class Relay:
    def __init__(self, kind):
        self._port = _free_port()
        script = Path(__file__).resolve().with_name(_SCRIPTS[kind])
        self._command = [sys.executable, script, str(self._port)]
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
