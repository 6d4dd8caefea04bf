"""`python3 build.py relays`: plays a quick game of three on each relay, as the page would."""

import asyncio
import sys
from collections.abc import Callable

from twelve_chips.engine.record import Participant
from twelve_chips.features.friends import build
from twelve_chips.features.friends.protocol.invitation import RELAY_LIMIT, read_relays
from twelve_chips.features.friends.protocol.room import Room, RoomStatus, new_guest, new_table
from twelve_chips.features.friends.protocol.saved_table import SavedTable, SavedTables
from twelve_chips.features.friends.relays.conduct import RelayVerdict
from twelve_chips.features.friends.tools.native_network import NativeTransport
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.store import Store

PLAYERS = 3
# In seconds.
PAUSE, PATIENCE = 0.2, 15
_STARTED = "2000-01-01T00:00:00"
_REASONS = {
    RelayVerdict.GOOD: "it is too slow",
    RelayVerdict.CLOCK: "it refuses the events' dates",
    RelayVerdict.SIZE: "it refuses events of this size",
    RelayVerdict.RATE: "it limits how often one may write",
    RelayVerdict.BAN: "it refuses all events from here",
    RelayVerdict.DROPS: "it does not pass events on to other players",
    RelayVerdict.FORGETS: "it does not keep events",
}


class MemoryStorage:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self._texts.get(key)

    def write(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._texts if key.startswith(prefix)]


async def _comes_true(condition: Callable[[], object]) -> bool:
    ends = asyncio.get_running_loop().time() + PATIENCE
    while not condition() and asyncio.get_running_loop().time() < ends:
        await asyncio.sleep(0.02)
    return bool(condition())


def _reason(rooms: list[Room]) -> str:
    relays = [room.pool.relays[0] for room in rooms]
    if any(relay.has_failed for relay in relays):
        return "it cannot be reached, or will not be read"
    verdicts = [
        each.conduct.verdict for each in relays if each.conduct.verdict is not RelayVerdict.GOOD
    ]
    verdict = verdicts[0] if verdicts else RelayVerdict.GOOD
    has_carried = any(relay.has_carried for relay in relays)
    return _REASONS[
        RelayVerdict.BAN if verdict is RelayVerdict.RATE and not has_carried else verdict
    ]


async def _play(rooms: list[Room]) -> bool:
    def is_over() -> bool:
        return all(room.state and room.state.winners for room in rooms)

    while await _comes_true(lambda: is_over() or any(room.turn for room in rooms)):
        if is_over():
            return len({room.state and room.state.record for room in rooms}) == 1
        await asyncio.sleep(PAUSE)
        for seat, room in enumerate(rooms):
            if turn := room.turn:
                # The host keeps high chips and the others low ones, which makes for a short game.
                room.move(turn, turn.view.legal_moves()[-1 if seat == 0 else 0])
    return False


async def fault_of(url: str) -> str:
    """Empty if the relay has carried the match."""
    network, rooms = NativeTransport(), list[Room]()

    def enter(saved: SavedTable) -> Room:
        tables = SavedTables(Store(MemoryStorage(), lambda _: None), network.crypto)
        rooms.append(Room(network, tables, saved))
        return rooms[-1]

    host = enter(new_table(network, (url,), _STARTED))
    host.host(Lineup((Participant(),) * PLAYERS, quick=True))
    await _comes_true(lambda: host.status is not RoomStatus.PROBING)
    is_carried = host.status is RoomStatus.JOINED
    if is_carried:
        for _ in range(PLAYERS - 1):
            enter(new_guest(network, host.saved.invitation, _STARTED)).join(Participant())
        is_carried = await _play(rooms)
    reason = "" if is_carried else _reason(rooms)
    for room in rooms:
        room.pool.shut()
    return reason


async def _carriers(urls: list[str]) -> list[str]:
    """The first to finish comes first."""
    found = []

    async def check(url: str) -> None:
        if fault := await fault_of(url):
            print(f"{url} failed: {fault}.", file=sys.stderr, flush=True)
        else:
            print(f"{url} carried the match.", flush=True)
            found.append(url)

    await asyncio.gather(*map(check, urls))
    return found


def main(arguments: list[str]) -> None:
    try:
        given = " ".join(arguments).replace(",", " ").split()
        urls = [url for each in given for url in read_relays(each)] or build.site_relays()
    except ValueError as error:
        sys.exit(str(error))
    if not (found := asyncio.run(_carriers(list(dict.fromkeys(urls))))):
        sys.exit("No relay carried the match.")
    print(f"\nBuild with:\n{build.VARIABLE}={','.join(found[:RELAY_LIMIT])}")


if __name__ == "__main__":
    main(sys.argv[1:])
