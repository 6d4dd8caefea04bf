from collections import Counter

from twelve_chips.coach.motives import Motive
from twelve_chips.coach.review import Report
from twelve_chips.features.history.progress import render
from twelve_chips.features.history.progress.outcomes import total_of
from twelve_chips.features.history.progress.reports import (
    counted,
    keep_report,
    read_reports,
)
from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of
from twelve_chips.records.history_file import Entry
from twelve_chips.records.link import read_code
from twelve_chips.records.validation import InputError
from twelve_chips.screens.coaching.seat_review import SeatReview
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import ProgressPart, StudyMotive
from twelve_chips.screens.screen import Screen
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.tasks import Tasks
from twelve_chips.storage.history import Texts
from twelve_chips.ui.actions import AnyAction, RetryData
from twelve_chips.ui.nodes import Child
from twelve_chips.work import Work

LATEST = 10
"""These are reviewed here if they have not been, and give the accuracy and the misses."""
_GRAPHED = 60
_NO_LESSON = (Motive.EQUAL, Motive.GENERIC)


class ProgressTab(Screen):
    """A part of the history's dialog, which runs it while it is on show."""

    def __init__(self, navigator: Navigator, parts: list[ProgressPart]) -> None:
        self.reports: dict[str, Report] = {}
        self._navigator, self._context = navigator, navigator.context
        self._tasks = Tasks(navigator.context)
        self._parts = parts
        self._keys: list[str] = []
        """Of the matches that count, the latest first."""
        self._unreviewed: list[tuple[str, Entry]] = []
        self._seat_review: SeatReview | None = None
        self._data: BotData | None = None
        self._is_reading = self._is_read = False

    def resume(self) -> None:
        if not self._is_read and not self._is_reading:
            self._is_reading = True
            read_reports(self._context.history, self._read_matches)
        elif self._is_read:
            self._review()

    def forget(self) -> None:
        """Matches may be deleted or added while it is not on show."""
        self.pause()
        self._tasks.cancel()
        self._keys, self._unreviewed, self._seat_review = [], [], None
        self._is_reading = self._is_read = False

    def pause(self) -> None:
        if self._seat_review:
            self._seat_review.pause()

    def _read_matches(self, reports: dict[str, Report]) -> None:
        self.reports = reports
        self._context.history.matches(lambda texts, _: self._begin_count(texts))

    def _begin_count(self, texts: Texts) -> None:
        self._tasks.cancel()
        self._keys, self._unreviewed, self._seat_review, self._is_read = [], [], None, False
        self._tasks.run(self._count(texts), self._counted)

    def _count(self, texts: Texts) -> Work[None]:
        for key, entry in counted(texts):
            if self.is_done:
                return
            if entry:
                if len(self._keys) < LATEST and key not in self.reports:
                    self._unreviewed.append((key, entry))
                self._keys.append(key)
            yield

    def _counted(self, _: None) -> None:
        self._is_read = True

    def _review(self) -> None:
        context = self._context
        while self._unreviewed:
            key, entry = self._unreviewed[0]
            if not self._seat_review:
                try:
                    record = read_code(entry.code)
                except InputError:
                    del self._unreviewed[0]
                    continue
                self._data, names = BotData(context, record.rules), names_of(record.seats)
                self._seat_review = SeatReview(
                    self._navigator, record, record.people[0], names, self._data, is_own=True
                )
            if not (report := self._seat_review.report):
                self._seat_review.resume(None)
                return
            self.reports[key] = report
            keep_report(context.history, key, report)
            del self._unreviewed[0]
            self._seat_review = None

    def act(self, action: AnyAction) -> bool:
        match action:
            case render.Learn():
                self._navigator.send(StudyMotive(action.value))
            case RetryData() if self._data:
                self._data.retry()
            case _:
                return False
        return True

    def figures(self) -> render.Figures:
        reports = [self.reports[key] for key in self._keys if key in self.reports]
        latest = reports[:LATEST]
        total = total_of(latest)
        misses = Counter(
            {each: total.misses.get(each, 0) for each in Motive if each not in _NO_LESSON}
        )
        for part in self._parts:
            misses.update({Motive(motive): count for motive, count in part.misses().items()})
        ((motive, count),) = misses.most_common(1)
        to_review = min(LATEST, len(self._keys))
        share = 1 - len(self._unreviewed) / max(1, to_review) if self._is_read else 0
        return render.Figures(
            accuracies=[
                round(100 * each.good / each.mattered)
                for each in reversed(reports[:_GRAPHED])
                if each.mattered
            ],
            latest=total,
            latest_count=len(latest),
            most_missed=(motive, count) if count else None,
            progress=share if self._unreviewed or not self._is_read else None,
            lacks_data=bool(self._data and self._data.is_lacking),
        )

    def draw(self, words: Words) -> Child:
        others = {words.of(part.title): part.draw(words) for part in self._parts}
        return render.progress_sections(self.figures(), others, words)
