"""The coach's work on one seat's decisions in a record."""

from collections import Counter

from twelve_chips.coach.analysis import Analysis
from twelve_chips.coach.reasons import Reason, explain, rival_of
from twelve_chips.coach.review import Decision, Report, accuracy_of
from twelve_chips.engine.match import views_of
from twelve_chips.engine.record import Record
from twelve_chips.engine.view import View
from twelve_chips.match.scene import Name
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import WinMissed
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.tasks import Tasks
from twelve_chips.work import Work

Place = tuple[int, int]
"""A round, and a step in it."""


def reason_for(decision: Decision, names: list[Name]) -> Work[Reason]:
    """Why the best move beats the one made, or the one made beats the next most tempting."""
    _, view, chosen, verdicts = decision
    worse = rival_of(verdicts, chosen) if decision.best == chosen else chosen
    return explain(view, verdicts, decision.best, worse, names)


class SeatReview:
    def __init__(
        self,
        navigator: Navigator,
        record: Record,
        seat: int,
        names: list[Name],
        data: BotData,
        *,
        is_own: bool,
    ) -> None:
        """`is_own`: the seat is this player's, so a missed win becomes a puzzle for them."""
        self._navigator, self._is_own, context = navigator, is_own, navigator.context
        self.judged: dict[Place, Decision] = {}
        self.reasons: dict[Place, Reason] = {}
        self.turns: dict[Place, tuple[View, int]] = {}
        """Those with a choice, and the move made. Filled when the work starts."""
        self.is_through = False
        self.report: Report | None = None
        self._context, self._record, self._seat = context, record, seat
        self._names, self._data = names, data
        self._tasks = Tasks(context)
        self._rounds_read = 0
        self._focus: Place | None = None
        self._is_working = False

    @property
    def decisions(self) -> list[Decision]:
        return [self.judged[place] for place in sorted(self.judged)]

    @property
    def progress(self) -> float | None:
        """None once every decision has been judged."""
        return None if self.is_through else len(self.judged) / max(1, len(self.turns))

    def resume(self, focus: Place | None) -> None:
        """The decision that the reader is looking at comes first, with its reason."""
        self._focus = focus
        if not self._is_working and (not self.report or self._lacks_reason()):
            self._is_working, tasks = True, self._tasks
            start = tasks.unless_cancelled(lambda: tasks.run(self._work(), self._rest))
            self._data.when_ready(start)

    def pause(self) -> None:
        self._tasks.cancel()
        self._is_working = False

    def _rest(self, _: None) -> None:
        self._is_working = False

    def _lacks_reason(self) -> Place | None:
        focus = self._focus
        return focus if focus in self.turns and focus not in self.reasons else None

    def _work(self) -> Work[None]:
        yield from self._find_turns()
        while place := self._lacks_reason() or self._next_place():
            if place in self.judged:
                self.reasons[place] = yield from reason_for(self.judged[place], self._names)
            else:
                view, chosen = self.turns[place]
                verdicts = yield from Analysis(view).run()
                self.judged[place] = decision = Decision(place[0], view, chosen, verdicts)
                if self._is_own and decision.loses_sure_win:
                    self._navigator.publish(WinMissed(view, chosen))
            self._context.changed()
        misses = Counter(self.reasons[place].motive.value for place in self._mistakes)
        self.report = Report(*accuracy_of(self.decisions), misses)

    @property
    def _mistakes(self) -> list[Place]:
        return [place for place, decision in self.judged.items() if decision.is_mistake]

    def _next_place(self) -> Place | None:
        """Every decision is judged before any mistake is explained."""
        unjudged = self.turns - self.judged.keys()
        self.is_through = not unjudged
        return min(unjudged or self._mistakes - self.reasons.keys(), default=None)

    def _find_turns(self) -> Work[None]:
        for index in range(self._rounds_read, len(self._record.rounds)):
            yield
            views = views_of(self._record, index, self._seat)
            for view, chosen in zip(views, self._record.rounds[index].moves, strict=False):
                if len(view.legal_moves()) > 1:
                    self.turns[index, len(view.steps)] = view, chosen
            self._rounds_read += 1
