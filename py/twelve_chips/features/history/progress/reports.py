"""The matches that count for progress, and each one's report, kept as a note beside it."""

from collections.abc import Callable, Iterator

from twelve_chips.coach.review import Report
from twelve_chips.features.history.progress.outcomes import Outcome
from twelve_chips.records.history_file import Entry, read_entry
from twelve_chips.records.validation import InputError
from twelve_chips.storage.history import History, Texts, replays_among
from twelve_chips.storage.store import HISTORY

VERSION = 1
_ENDING = "/report"
_MOST_DECISIONS = 1000


def counts(entry: Entry) -> bool:
    return len(entry.setup.people) == 1 and not entry.setup.assisted


def counted(texts: Texts) -> Iterator[tuple[str, Entry | None]]:
    """Every key, the latest first, with its match if that counts."""
    replays = replays_among(texts)
    for key in sorted(texts, reverse=True):
        try:
            entry = read_entry(texts[key])
        except InputError:
            continue
        yield key, entry if counts(entry) and key not in replays else None


def outcome_of(entry: Entry) -> Outcome:
    rivals = list(entry.tokens)
    own = rivals.pop(entry.setup.people[0])
    return Outcome(entry.setup.seats, own, max(rivals))


def keep_report(history: History, key: str, report: Report) -> None:
    history.add_note(key + _ENDING, {"version": VERSION, **report._asdict()})


def _report(note: object) -> Report | None:
    """A note may come from any file. One that cannot be read is simply worked out again."""
    match note:
        case {"version": 1, "good": int(good), "mattered": int(mattered), "misses": dict(misses)}:
            is_sound = all(type(n) is int and 0 < n <= mattered for n in misses.values())
            if is_sound and 0 <= good <= mattered <= _MOST_DECISIONS:
                return Report(good, mattered, misses)
    return None


def read_reports(history: History, done: Callable[[dict[str, Report]], None]) -> None:
    """Gives them by their match's key."""

    def read(notes: dict[str, object]) -> None:
        ours = ((name, _report(note)) for name, note in notes.items() if name.endswith(_ENDING))
        done({name.removesuffix(_ENDING): report for name, report in ours if report})

    history.notes(HISTORY, read)
