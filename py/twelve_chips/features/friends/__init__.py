"""A table on several devices, over Nostr relays. docs/online.md describes it."""

from twelve_chips.features.friends.last_table import SendUnsent, claim_address
from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import CollectTables, JoinTable
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("lobby",),
    handles=(JoinTable, CollectTables, SendUnsent),
    menu=(MenuItem("lobby", ("home",), needs="relays"),),
    claim=claim_address,
)
