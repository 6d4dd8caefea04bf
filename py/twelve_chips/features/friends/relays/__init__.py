"""Getting events to and from the relays."""
