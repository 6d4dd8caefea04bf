"""What one feature can ask of another, or tell it. None imports another, so they send these.

The router gives a message to each feature that lists its type, and to none if there is none.
"""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.scene import Scene
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.link import Link
from twelve_chips.screens.screen import ResultPanel
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.nodes import Child

if TYPE_CHECKING:
    from twelve_chips.coach.review import Report
    from twelve_chips.records.challenge import Challenge


class Restore(NamedTuple):
    """A screen that was open before a reload. The text comes from storage, and may be anything."""

    screen: str
    bookmark: str


class OpenLink(NamedTuple):
    link: Link | str
    """Or else the address's fragment, which may hold one."""


class ShowNotes(NamedTuple):
    """An author's question or replay."""

    link: Link


class ReviewRecord(NamedTuple):
    record: Record
    is_own: bool = False
    seat: int | None = None
    at: int | None = None
    history_key: str = ""


class EditRecord(NamedTuple):
    link: Link
    at: int


class ShareLink(NamedTuple):
    link: Link
    pictured: Scene | None = None
    caption: str = ""
    """The author's words in the picture."""
    preview: Callable[[Words], Child] | None = None
    """Draws what a reader first sees."""


class OfferFiles(NamedTuple):
    """Texts that the browser would not save, to be copied or sent instead."""

    texts: list[str]


class SharePosition(NamedTuple):
    view: View
    seats: tuple[Participant, ...]


class JoinTable(NamedTuple):
    invitation: str
    """Empty for a new table."""
    is_address: bool = False
    lineup: Lineup | None = None
    relays: str = ""
    """These two are from a pasted address."""


class OpenPuzzle(NamedTuple):
    name: str
    """A number, or "daily"."""


class StudyMotive(NamedTuple):
    motive: str = ""
    """Empty for the first lesson that is not finished."""


class PractiseMotive(NamedTuple):
    motive: str


class PosePuzzle(NamedTuple):
    """One puzzle, as a step of a lesson."""

    motive: str
    title: Phrase
    solved: Callable[[], None]
    number: int = 0
    """0 for an easy one of the motive."""
    ask: Phrase | None = None
    """For a worked example: the words that lead to its first move."""


class StartDay(NamedTuple):
    day: str


class StartChallenge(NamedTuple):
    challenge: "Challenge | str"
    """Or else its code."""
    notice: Phrase | None = None


class RecordShown(NamedTuple):
    """With all its hands."""

    record: Record


class WinMissed(NamedTuple):
    view: View
    played: int


class MatchReviewed(NamedTuple):
    history_key: str
    report: "Report"


# Each feature that gets one of the rest adds its part to the list or the dict in it.


class MatchEnded(NamedTuple):
    save: Save
    panels: list[ResultPanel]


class CollectShareLines(NamedTuple):
    save: Save
    lines: dict[str, str]
    """By topic."""


class BackupPart(NamedTuple):
    """A feature's own note in the history file."""

    export: Callable[[], object]
    """None if there is nothing to keep."""
    check: Callable[[object], Callable[[], object]]
    """Raises an InputError, or gives the step that merges the note, and may return a Phrase."""


class CollectBackups(NamedTuple):
    parts: dict[str, BackupPart]


class UnfinishedTable(NamedTuple):
    """With friends."""

    name: str
    started: str
    setup: Record
    round_number: int
    tokens: list[int]
    resume: JoinTable
    delete: Callable[[], None]


class CollectTables(NamedTuple):
    tables: list[UnfinishedTable]


class ProgressPart(NamedTuple):
    title: Phrase
    draw: Callable[[Words], Child]
    misses: Callable[[], Counter[str]] = Counter
    """By motive."""


class CollectProgress(NamedTuple):
    parts: list[ProgressPart]


class CollectLockedFaces(NamedTuple):
    stars: dict[str, int]
    """By animal, how many it takes to open it."""


class TodayStatus(NamedTuple):
    days: set[str]
    """On which it was done."""
    text: Phrase


class TodayPart(NamedTuple):
    """Something to do each day."""

    name: str
    title: Phrase
    draw: Callable[[Words], Child]
    """Its picture."""
    read: Callable[[Callable[[TodayStatus], None]], None]
    start: object
    """The message that opens it."""


class CollectToday(NamedTuple):
    parts: list[TodayPart]
