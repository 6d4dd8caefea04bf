"""What to try after a run of wins or of losses."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import islice

from twelve_chips.features.history.progress.outcomes import (
    LOSSES,
    WINS,
    Outcome,
    is_losing_run,
    stronger_table,
)
from twelve_chips.features.history.progress.reports import counted, counts, outcome_of
from twelve_chips.i18n import Words
from twelve_chips.records.history_file import entry_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import StudyMotive
from twelve_chips.screens.screen import ResultPanel
from twelve_chips.storage.history import Texts, key_of
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction, Command
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button

_DAYS_BACK = 14


def _read_recent(navigator: Navigator, done: Callable[[Texts], None]) -> None:
    """Of this month and of a fortnight ago: a long history is not read after each match."""
    history, today = navigator.context.history, navigator.context.today
    earlier = (date.fromisoformat(today) - timedelta(_DAYS_BACK)).isoformat()
    history.begun_in(
        today[:7], lambda new: history.begun_in(earlier[:7], lambda old: done(old | new))
    )


class StepUp(Command):
    is_once_only = True


class TakeLesson(Command):
    is_once_only = True


class Suggestion(ResultPanel):
    def __init__(self, navigator: Navigator, save: Save) -> None:
        self._navigator, self._scoring = navigator, save.match.rules.scoring
        self._latest: list[Outcome] = []
        entry = entry_of(save.match, save.started)

        def read(texts: Texts) -> None:
            # The match just ended may have been begun long ago, so it goes first whatever its key.
            others = (
                each
                for key, each in counted(texts)
                if each and key != key_of(entry) and not each.setup.rules.quick
            )
            own = outcome_of(entry)._replace(seats=save.match.setup.seats)
            self._latest = [own, *map(outcome_of, islice(others, max(WINS, LOSSES)))]
            navigator.context.changed()

        # One round says too little of a player's level.
        is_telling = counts(entry) and not save.is_practice and not save.match.rules.quick
        if is_telling and not navigator.context.platform.embedded:
            _read_recent(navigator, read)

    def act(self, action: AnyAction) -> bool:
        navigator = self._navigator
        if isinstance(action, StepUp) and (seats := stronger_table(self._latest)):
            navigator.lineup = Lineup(seats, self._scoring)
            navigator.leave_for(navigator.start_chosen_table)
        elif isinstance(action, TakeLesson):
            navigator.send(StudyMotive())
        else:
            return False
        return True

    def draw(self, words: Words) -> Node | None:
        if stronger_table(self._latest):
            return h("div.offer", button(words("suggest.step-up"), StepUp(), picture="next"))
        if is_losing_run(self._latest) and "puzzles" in words and "journey" in words:
            return h("div.offer", button(words("suggest.lesson"), TakeLesson(), picture="rules"))
        return None
