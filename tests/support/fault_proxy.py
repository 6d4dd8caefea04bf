"""A small proxy on loopback that makes a real relay misbehave."""

import json
import threading
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from relay_faults import Faults
from relays import LOOPBACK, is_loopback


class FaultProxy:
    def __init__(self, relay, fault=""):
        assert is_loopback(relay.url)
        self.faults = Faults(fault)
        self._relay, self._clients = relay, set()
        self._server = serve(self._serve, LOOPBACK, 0, compression=None)
        self.url = f"ws://{LOOPBACK}:{self._server.socket.getsockname()[1]}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def ready(self):
        self._relay.ready()
        return self

    def stop(self):
        self._server.shutdown()
        for client in list(self._clients):
            client.close()

    def _serve(self, client):
        authors = set()
        self._clients.add(client)
        with suppress(ConnectionClosed, OSError), connect(self._relay.url, proxy=None) as relay:
            threading.Thread(
                target=self._answer, args=(relay, client, authors), daemon=True
            ).start()
            for text in client:
                match json.loads(text):
                    case ["EVENT", event]:
                        authors.add(event["pubkey"])
                        refusal = self.faults.refusal(event, time.time())
                        if refusal or self.faults.drops:
                            client.send(json.dumps(["OK", event["id"], not refusal, refusal]))
                            continue
                relay.send(text)

    def _answer(self, relay, client, authors):
        with suppress(ConnectionClosed):
            for text in relay:
                match json.loads(text):
                    case ["EVENT", _, event] if self.faults.is_private:
                        if event["pubkey"] not in authors:
                            continue
                client.send(text)
        client.close()
