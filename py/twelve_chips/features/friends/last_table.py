"""The table that was last on show, so that a reload or a visit tomorrow comes back to it."""

from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import JoinTable
from twelve_chips.services.context import Context

UNSENT_KEY = "unsent-tables"
"""The tables that owe the others something."""


class SendUnsent: ...


def _key(context: Context) -> str:
    return f"at-table:{context.platform.scope}"


def last_table(context: Context) -> str:
    """Its invitation, until it is over or the player goes elsewhere."""
    return context.store.read(_key(context)) or ""


def mark_last_table(context: Context, invitation: str) -> None:
    if invitation != last_table(context):
        context.store.write(_key(context), invitation or None)


def claim_address(navigator: Navigator, fragment: str) -> JoinTable | None:
    """If the address is an invitation, asks for a lobby, or is bare while a table waits."""
    address, context = navigator.address, navigator.context
    invitation = fragment if fragment.upper().replace("%E2%80%8B", "").startswith("#JOIN") else ""
    is_bare = not (address.lineup or address.puzzle or address.day or address.beat or fragment[1:])
    if not invitation and ((is_bare and not address.is_online) or context.platform.embedded):
        invitation = last_table(context)
    if invitation or (address.is_online and not address.problems):
        return JoinTable(invitation, is_address=True)
    if context.store.read(UNSENT_KEY):
        navigator.publish(SendUnsent())
    return None
