"""The coach's work on one seat's decisions in a record."""

from collections import Counter
from itertools import pairwise

from twelve_chips.coach.analysis import Analysis
from twelve_chips.coach.reasons import Comparison, Reason
from twelve_chips.coach.review import Decision, Report, accuracy_of, percent
from twelve_chips.coach.swings import Swing, swing_of
from twelve_chips.engine.match import views_of
from twelve_chips.engine.record import Record
from twelve_chips.engine.view import Phase, View
from twelve_chips.match.scene import Name
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import WinMissed
from twelve_chips.services.bot_data import BotData
from twelve_chips.services.tasks import Tasks
from twelve_chips.work import Work

Place = tuple[int, int]
"""A round, and a step in it."""
_JUDGED_PER_DRAWING = 3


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
        self.swings: dict[Place, Swing | None] = {}
        """At a decision that has been looked at: how the chance came to jump since the last."""
        self.turning_points: dict[int, Swing | None] = {}
        """Of the rounds whose story has been asked for."""
        self.is_through = False
        self.report: Report | None = None
        self._record, self._seat = record, seat
        self._names, self._data = names, data
        self._tasks = Tasks(context)
        self._rounds_read = 0
        self._analyses: dict[Place, Analysis] = {}
        self._ends: dict[int, tuple[View, bool]] = {}
        """Of each finished round: the seat's last view, and whether it won."""
        self._focus: Place | None = None
        self._story: int | None = None
        self._is_working = False

    @property
    def decisions(self) -> list[Decision]:
        return [self.judged[place] for place in sorted(self.judged)]

    @property
    def progress(self) -> float | None:
        """None once every decision has been judged."""
        return None if self.is_through else len(self.judged) / max(1, len(self.turns))

    def resume(self, focus: Place | None, story: int | None = None) -> None:
        """What the reader is looking at comes first: a decision, or the story of a round."""
        self._focus, self._story = focus, story
        if not self._is_working and (not self.report or self._next_job()):
            self._is_working, tasks = True, self._tasks
            start = tasks.unless_cancelled(lambda: tasks.run(self._work(), self._rest))
            self._data.when_ready(start)

    def pause(self) -> None:
        self._tasks.cancel()
        self._is_working = False

    def _rest(self, _: None) -> None:
        self._is_working = False

    def _work(self) -> Work[None]:
        yield from self._find_turns()
        while job := self._next_job():
            yield from job
        self.is_through = True
        misses = Counter(self.reasons[place].advice.motive.value for place in self._mistakes)
        self.report = Report(*accuracy_of(self.decisions), misses)

    def _next_job(self) -> Work[None] | None:
        """Every decision is judged before any mistake is explained."""
        focus, story, unjudged = self._focus, self._story, self.turns - self.judged.keys()
        if focus in self.turns and focus not in self.swings:
            return self._look_at(focus)
        if story in self._ends and story not in self.turning_points:
            of_the_story = min((place for place in unjudged if place[0] == story), default=None)
            return self._judge(of_the_story) if of_the_story else self._find_turning_point(story)
        if unjudged:
            return self._judge(min(unjudged))
        unexplained = self._mistakes - self.reasons.keys()
        return self._explain(min(unexplained)) if unexplained else None

    def _judge(self, place: Place) -> Work[None]:
        if place in self.judged:
            return
        view, chosen = self.turns[place]
        self._analyses[place] = analysis = Analysis(view)
        verdicts = yield from analysis.run()
        self.judged[place] = decision = Decision(place[0], view, chosen, verdicts)
        if self._is_own and decision.loses_sure_win:
            self._navigator.publish(WinMissed(view, chosen))
        self.is_through = len(self.judged) == len(self.turns)
        if self.is_through or place == self._focus or not len(self.judged) % _JUDGED_PER_DRAWING:
            self._tasks.redraw()

    def _explain(self, place: Place) -> Work[None]:
        if place not in self.reasons:
            comparison = Comparison(self._analyses[place], self._names, self.judged[place].chosen)
            self.reasons[place] = yield from comparison.reason()

    def _look_at(self, place: Place) -> Work[None]:
        yield from self._judge(place)
        yield from self._explain(place)
        self._tasks.redraw()
        swing = None
        if earlier := max((p for p in self.turns if p[0] == place[0] and p < place), default=None):
            yield from self._judge(earlier)
            decision = self.judged[place]
            now = percent(decision.verdicts[decision.best])
            swing = yield from swing_of(self.judged[earlier], decision.view, now)
        self.swings[place] = swing
        if swing:
            self._tasks.redraw()

    def _find_turning_point(self, round_index: int) -> Work[None]:
        """The biggest swing towards how the round ended."""
        end, is_won = self._ends[round_index]
        decisions = [each for each in self.decisions if each.round_index == round_index]
        points = [(each.view, percent(each.verdicts[each.best])) for each in decisions]
        points.append((end, 100 * is_won))
        swing = None
        if decisions:
            gains = [later[1] - earlier[1] for earlier, later in pairwise(points)]
            at = gains.index(max(gains) if is_won else min(gains))
            swing = yield from swing_of(decisions[at], *points[at + 1])
        self.turning_points[round_index] = swing
        self._tasks.redraw()

    @property
    def _mistakes(self) -> list[Place]:
        return [place for place, decision in self.judged.items() if decision.is_mistake]

    def _find_turns(self) -> Work[None]:
        for index in range(self._rounds_read, len(self._record.rounds)):
            yield
            views = views_of(self._record, index, self._seat)
            for view, chosen in zip(views, self._record.rounds[index].moves, strict=False):
                if len(view.legal_moves()) > 1:
                    self.turns[index, len(view.steps)] = view, chosen
            if views[-1].phase == Phase.OVER:
                first, last = views[0], views[-1]
                self._ends[index] = (
                    last._replace(tokens=first.tokens),
                    last.tokens[self._seat] > first.tokens[self._seat],
                )
            self._rounds_read += 1
