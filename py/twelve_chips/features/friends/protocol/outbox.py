"""Which events the relays have to hold, and which this device has to ask them for."""

from twelve_chips.features.friends.protocol.event_store import EventStore
from twelve_chips.features.friends.protocol.match_logs import LogEntry
from twelve_chips.features.friends.protocol.page import MOST_ROUNDS, STATUS, round_of
from twelve_chips.features.friends.relays.distribution import Outbox


def outbox_of(store: EventStore, playing: list[str], checked: int, rounds: int) -> Outbox:
    """A round's pages are wanted until all those `playing` have checked it.

    This device has `checked` so many rounds, of a match that may have `rounds`.
    """
    game, friends = store.game, [key for key in playing if key != store.own]
    wanted: list[LogEntry] = []
    topics = [store.topic(game + 1)]
    behind = [key for key in friends if key not in store.current.logs] if game else []
    for each, keys in ((game, friends), (game - 1, behind)):
        if each < 0:
            continue
        logs = store.match_logs(each)
        counts = [logs.latest[key].checked if key in logs.latest else 0 for key in keys]
        first = min([*counts, checked if each == game else MOST_ROUNDS])
        topics += [store.topic(each), *(store.topic(each, index) for index in range(first, rounds))]
        wanted += [
            entry
            for entry in logs.entries.values()
            if (keys or each == game)
            and entry.name != STATUS
            and ((index := round_of(entry.name)) is None or index >= first)
        ]
    own = [entry for entry in wanted if entry.event.author == store.own]
    latest, status = store.current.latest, store.current.entries.get((store.own, STATUS))
    return Outbox(
        [*(entry.event for entry in own), *store.copies.values()],
        [entry.event for entry in wanted if entry.event.author in friends],
        [latest[key].hears for key in friends if key in latest],
        topics,
        [status.event] if status else [],
    )
