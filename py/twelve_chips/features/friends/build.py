"""What this feature adds to the site. It runs in the build, and never in the page."""

import os

from twelve_chips.features.friends.protocol.invitation import read_relays
from twelve_chips.records.validation import InputError

VARIABLE = "TWELVE_CHIPS_RELAYS"
# Those of which other projects report well, and then some of Trystero 0.26.0's. We have tried
# none: the page judges them, and `python3 build.py relays` makes a list of those that work.
PUBLIC_RELAYS = (
    "relay.primal.net purplerelay.com relay.mostr.pub nostr.data.haus nostr-01.yakihonne.com "
    "relay.nostrmap.net nostr.stakey.net relay.degmods.com nostr.red5d.dev relay.layer.systems"
)


def site_relays() -> tuple[str, ...]:
    given = os.environ.get(VARIABLE, "").strip() or PUBLIC_RELAYS
    try:
        return () if given.lower() == "none" else read_relays(given)
    except InputError as error:
        raise ValueError(f"{VARIABLE}: {error}") from None


def values() -> dict[str, object]:
    return {"relays": site_relays()}
