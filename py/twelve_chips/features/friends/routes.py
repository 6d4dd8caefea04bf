from twelve_chips.features.friends.last_table import last_table, mark_last_table
from twelve_chips.features.friends.lobby.screen import Lobby
from twelve_chips.features.friends.lobby.unavailable import Unavailable
from twelve_chips.features.friends.protocol.invitation import read_invitation
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.features.friends.protocol.saved_table import SavedTables
from twelve_chips.features.friends.table.screen import FriendsPage
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import JoinTable
from twelve_chips.screens.screen import Page


def _page_for(navigator: Navigator, link: str, *, is_address: bool) -> Page | None:
    """A player who already has a seat at that table goes straight back to it."""
    context = navigator.context
    try:
        invitation = read_invitation(link) if link else None
    except InputError as error:
        context.notify("bad-link", error.phrase)
        if link == last_table(context):
            mark_last_table(context, "")
        return None
    tables = SavedTables(context.store)
    if invitation and (saved := tables.load(invitation)):
        page = FriendsPage(navigator, Room(context.platform.network, tables, saved))
        page.room.reopen()
        return page
    return Lobby(navigator, invitation, is_address=is_address)


def handle(message: object, navigator: Navigator) -> None:
    invitation, is_address = message if isinstance(message, JoinTable) else ("", False)
    has_relays = navigator.context.platform.relays
    page = _page_for(navigator, invitation, is_address=is_address) if has_relays else Unavailable()
    if page and is_address:
        navigator.root = page
    elif page:
        navigator.show(page)
