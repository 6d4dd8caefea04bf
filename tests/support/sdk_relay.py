"""The relay of nostr-sdk, on loopback: `python sdk_relay.py PORT`."""

import asyncio
import sys

import nostr_sdk as sdk

from relays import LOOPBACK


async def run(port):
    sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    builder = sdk.LocalRelayBuilder().addr(LOOPBACK).port(port)
    builder = builder.rate_limit(sdk.RateLimit(max_reqs=100, notes_per_minute=100_000))
    relay = builder.build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(run(int(sys.argv[1])))
