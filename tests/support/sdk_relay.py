"""The relay of nostr-sdk, on loopback: `python sdk_relay.py PORT EVENTS_PER_MINUTE`."""

import asyncio
import sys
import time

import nostr_sdk as sdk

from relays import LOOPBACK


class Strict(sdk.WritePolicy):
    """Its own limit is for each connection, and lets a burst through."""

    def __init__(self, per_minute):
        self.per_minute, self.times = per_minute, []

    async def admit_event(self, event, socket_addr):
        if sum(at > time.monotonic() - 60 for at in self.times) >= self.per_minute:
            return sdk.WritePolicyResult.REJECT("rate-limited: slow down")
        self.times.append(time.monotonic())
        return sdk.WritePolicyResult.ACCEPT()


async def run(port, per_minute):
    sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    builder = sdk.LocalRelayBuilder().addr(LOOPBACK).port(port)
    builder = builder.rate_limit(sdk.RateLimit(max_reqs=100, notes_per_minute=100_000))
    relay = (builder.write_policy(Strict(per_minute)) if per_minute else builder).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(run(*map(int, sys.argv[1:])))
