"""What this feature adds to the site. It runs in the build, and never in the page."""

import os

from twelve_chips.features.friends.protocol.invitation import read_relays
from twelve_chips.records.validation import InputError

VARIABLE = "TWELVE_CHIPS_RELAYS"
# From Trystero's list of July 2026. None has been tried: the page finds out which work.
PUBLIC_RELAYS = (
    "nos.lol relay.damus.io purplerelay.com nostr.data.haus nostr.vulpem.com relay.mostr.pub "
    "strfry.openhoofd.nl nostr-01.yakihonne.com relay.nostr.place schnorr.me"
)


def values() -> dict[str, object]:
    given = os.environ.get(VARIABLE, "").strip() or PUBLIC_RELAYS
    try:
        return {"relays": () if given.lower() == "none" else read_relays(given)}
    except InputError as error:
        raise ValueError(f"{VARIABLE}: {error}") from None
