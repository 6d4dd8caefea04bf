"""A puzzle from its first move to its verdict, over as many attempts as it takes."""

from collections.abc import Callable

from twelve_chips.engine.view import Phase, View
from twelve_chips.features.puzzles.book import read_position, write_chips, write_position
from twelve_chips.features.puzzles.puzzle import Listing
from twelve_chips.features.puzzles.solving.attempt import Attempt
from twelve_chips.features.puzzles.solving.bookmark import PuzzleBookmark
from twelve_chips.features.puzzles.solving.request import PuzzleMode, outcome, showing, was_shown
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.validation import InputError, compact_json
from twelve_chips.screens.table.controls import TableControls
from twelve_chips.services.context import Context, Cue
from twelve_chips.ui.actions import Chip

ENDS = (PagePhase.SOLVED, PagePhase.FAILED)


class Solver:
    def __init__(
        self,
        context: Context,
        store: PuzzleStore,
        start: View,
        listing: Listing | None,
        place: PuzzleBookmark,
    ) -> None:
        self.request, self.listing, self._is_shown = place.request, listing, place.is_shown
        self.rating: tuple[int, int] | None = None
        """After this puzzle, and its change, if it has just been rated."""
        self.on_won: Callable[[], None] = lambda: None
        self._context, self._store, self._start = context, store, start
        try:
            reached = read_position(write_position(start) + write_chips(place.moves))
        except InputError:
            reached = start
        has_slipped = place.slip in range(len(start.steps), len(reached.steps))
        self._begin(reached, place.slip if has_slipped else None)

    def _begin(self, reached: View, slip: int | None = None) -> None:
        self.attempt = Attempt(self._context, self._start, reached, slip)
        self.controls = TableControls(self._context, self.attempt.controller)
        self._is_slip_logged = self._has_ended = False
        self._is_news = reached.phase != Phase.OVER
        """Not if a reload has brought back its end."""

    @property
    def place(self) -> PuzzleBookmark:
        return PuzzleBookmark(self.request, self.attempt.moves, self.attempt.slip, self.is_shown)

    @property
    def is_shown(self) -> bool:
        """The answer has been asked for: here, at an earlier visit or in another tab."""
        return self._is_shown or was_shown(self.request, self._store.log)

    @property
    def is_guided(self) -> bool:
        """In an example the lesson's words lead to the first move, and marks to the others."""
        return self.is_shown or (self.request.is_example and bool(self.attempt.moves))

    def resume(self) -> None:
        attempt = self.attempt
        attempt.controller.resume()
        attempt.explain()
        if self.is_guided:
            attempt.find_winning_moves()
        # At once, or starting again in mid-refutation would hide the miss.
        if attempt.slip is not None and not self._is_slip_logged:
            self._is_slip_logged = True
            self._log(is_solved=False)
        if not self._has_ended and attempt.phase in ENDS:
            self._has_ended = True
            self._end(is_won=attempt.phase == PagePhase.SOLVED)

    def pause(self) -> None:
        self.attempt.controller.pause()
        self.attempt.pause()

    def choose(self, chip: Chip) -> None:
        if chip.value in self.attempt.controller.view.legal_moves():
            self.attempt.choose(chip.value)
        else:
            self.controls.act(chip)

    def start_again(self) -> None:
        self.pause()
        self.rating = None
        self._context.announcements.clear()
        self._context.cues.append(Cue.DEAL)
        self._begin(self._start)

    def show_answer(self) -> None:
        self._is_shown = True
        self._store.add(showing(self.request, self._store.log, self._context.today))
        self._log(is_solved=False)
        if self.attempt.slip is not None or self._has_ended:
            self.start_again()

    def _log(self, *, is_solved: bool) -> None:
        before, now = self._store.log, self._context.platform.now()
        news = outcome(self.request, self.listing, before, now, is_solved=is_solved)
        self._store.add(news)
        if any(each.is_rated for each in news.tries.values()):
            rating = self._store.log.rating
            self.rating = rating, rating - before.rating

    def _end(self, *, is_won: bool) -> None:
        request = self.request
        # A missed win counts for nothing, so once it is played through it need not wait any more.
        self._log(is_solved=is_won and (not self.is_shown or request.way == PuzzleMode.MISSED))
        if is_won:
            self.on_won()
        if request.number and self._is_news:
            summary = {"puzzle": request.number, "solved": is_won, "assisted": self.is_shown}
            self._context.platform.puzzle_ended(compact_json(summary))
