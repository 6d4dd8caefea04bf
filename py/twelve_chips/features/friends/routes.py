from twelve_chips.features.friends.last_table import SendUnsent, last_table, mark_last_table
from twelve_chips.features.friends.listing import listed_tables
from twelve_chips.features.friends.lobby.old_table import OldTablePage
from twelve_chips.features.friends.lobby.screen import Lobby
from twelve_chips.features.friends.lobby.unavailable import Unavailable
from twelve_chips.features.friends.open_tables import open_tables
from twelve_chips.features.friends.protocol.invitation import OldInvitationError, read_table_link
from twelve_chips.features.friends.protocol.migration import OldTable
from twelve_chips.features.friends.protocol.saved_table import SavedTable
from twelve_chips.features.friends.table.screen import show_table
from twelve_chips.i18n import phrase
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectTables, JoinTable
from twelve_chips.screens.screen import Page


def _refuse(navigator: Navigator, link: str, error: InputError) -> Page | None:
    """Unless it is the link of a table that an earlier release has stored here."""
    context = navigator.context
    if isinstance(error, OldInvitationError):
        old = open_tables(context).saved.load(error.invitation.topic)
        if isinstance(old, OldTable):
            return OldTablePage(navigator, old)
    context.notify("bad-link", error.phrase)
    if link == last_table(context):
        mark_last_table(context, "")
    return None


def _page_for(navigator: Navigator, message: JoinTable) -> Page | None:
    """A player who already has a seat at that table goes straight back to it."""
    context, link = navigator.context, message.invitation
    if not link:
        return Lobby(navigator, message)
    try:
        invitation, seat = read_table_link(link)
    except InputError as error:
        return _refuse(navigator, link, error)
    tables = open_tables(context)
    saved = tables.saved.load(invitation.topic)
    if tables.saved.has_left(invitation.topic):
        return Unavailable(phrase("online.end.left"))
    if not isinstance(saved, SavedTable) or saved.has_left:
        return Lobby(navigator, message, invitation, seat)
    room = show_table(navigator, tables.enter(saved), is_address=message.is_address)
    if seat and seat.secret == saved.secret:
        room.take_seat()
    else:
        room.reopen()
        if seat:
            context.notify("news", phrase("online.other-seat"))
    return None


def handle(message: object, navigator: Navigator) -> None:
    context = navigator.context
    if isinstance(message, CollectTables):
        message.tables.extend(listed_tables(navigator))
        return
    if not isinstance(message, SendUnsent):
        asked = message if isinstance(message, JoinTable) else JoinTable("")
        is_old = asked.invitation.startswith("#join1=")
        can_open = context.platform.relays or is_old
        page = _page_for(navigator, asked) if can_open else Unavailable(phrase("lobby.absent"))
        if page and asked.is_address:
            navigator.root = page
        elif page:
            navigator.show(page)
    if context.platform.relays:
        open_tables(context).send_unsent()
