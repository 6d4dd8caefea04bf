"""The unfinished tables, for the history."""

from functools import partial

from twelve_chips.engine.match import Match
from twelve_chips.features.friends.carrying_on import finished_rounds
from twelve_chips.features.friends.last_table import last_table, mark_last_table
from twelve_chips.features.friends.open_tables import open_tables
from twelve_chips.features.friends.protocol.migration import OldTable
from twelve_chips.features.friends.protocol.saved_table import SavedTable
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import JoinTable, UnfinishedTable
from twelve_chips.services.context import Context


def unfinished(context: Context) -> list[SavedTable | OldTable]:
    """The latest begun first."""
    return [
        saved
        for saved in open_tables(context).saved.all()
        if not saved.is_over and (isinstance(saved, OldTable) or not saved.has_left)
    ]


def _delete(context: Context, saved: SavedTable | OldTable) -> None:
    """The friends are told, so that they do not wait."""
    tables = open_tables(context)
    if saved.link == last_table(context):
        mark_last_table(context, "")
    if isinstance(saved, OldTable):
        tables.saved.drop(saved.invitation.topic)
    else:
        room = tables.enter(saved).room
        room.reopen()
        room.leave()


def listed_tables(navigator: Navigator) -> list[UnfinishedTable]:
    return [
        UnfinishedTable(
            saved.invitation.topic,
            saved.started,
            record._replace(rounds=()),
            finished_rounds(record) + 1,
            Match.from_record(record).tokens if record.rounds else list(record.head_start),
            JoinTable(saved.link),
            partial(_delete, navigator.context, saved),
        )
        for saved in unfinished(navigator.context)
        if (record := saved.record)
    ]
