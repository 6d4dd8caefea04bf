"""A table on several devices, over Nostr relays. docs/online.md describes it."""

from twelve_chips.features.friends.last_table import claim_address
from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import JoinTable
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("lobby",),
    handles=(JoinTable,),
    menu=(MenuItem("lobby", ("home",), needs="relays"),),
    claim=claim_address,
)
