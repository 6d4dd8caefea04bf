"""Pages that no honest page would write, signed with a player's own key."""

from fake_network import Device
from twelve_chips.features.friends.protocol.events import Event, write_event
from twelve_chips.features.friends.protocol.page import LogPage, round_of, seal, write_page


def packed(facts):
    return write_page(LogPage(facts, serial=1000))


def event_of(room, name, content, ahead=1, signer=None):
    """Any bytes as this player's page, of which their own room knows nothing."""
    store, crypto = room.event_store, Device.crypto
    last = room.logs.entries.get((store.own, name))
    time = last.event.time if last else room.network.time() - store.lag
    address = store.own, f"0/{name}/0"
    sealed = seal(crypto, room.saved.invitation.key, bytes(12), address, content)
    event = Event(*address, store.topic(0, round_of(name)), time + ahead, sealed)
    return event.signed(crypto, signer or room.saved.secret)


def publish(world, event):
    for relay in world.relays.values():
        relay.put(write_event(event))
    world.run(1)
