from twelve_chips.features.puzzles.book import BOOK_FILE, Book, read_position
from twelve_chips.features.puzzles.log import PuzzleLog
from twelve_chips.features.puzzles.solving import bookmark, render, scenes
from twelve_chips.features.puzzles.solving.actions import Skip, StartAgain
from twelve_chips.features.puzzles.solving.bookmark import PuzzleBookmark
from twelve_chips.features.puzzles.solving.request import (
    PuzzleMode,
    PuzzleRequest,
    daily,
    following,
    outcome,
    picked,
)
from twelve_chips.features.puzzles.solving.solver import ENDS, Solver
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match import narration
from twelve_chips.match.scene import Badge, PagePhase, Scene
from twelve_chips.records.validation import InputError
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import PosePuzzle
from twelve_chips.screens.screen import Page
from twelve_chips.ui.actions import AnyAction, AskHint, Chip, Close, Continue, RetryData, SkipReveal
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Node

_SURE_WIN = Badge(100, "win", is_best=False)
_SURE_WIN_IN_WORDS = _SURE_WIN._replace(gauge=(5, phrase("chip.sure-win")))


class PuzzlePage(Page):
    kind = "puzzle"

    def __init__(
        self,
        navigator: Navigator,
        place: PuzzleBookmark,
        book: Book | None = None,
        posed: PosePuzzle | None = None,
    ) -> None:
        self.solver: Solver | None = None
        self._navigator, self._context = navigator, navigator.context
        self._store = PuzzleStore(navigator.context.store)
        self._place, self._book, self._posed = place, book, posed
        self._trouble: Phrase | None = None
        self._can_retry = False
        if book or place.request.way == PuzzleMode.MISSED:
            self._build_table()
        else:
            self._fetch()

    @classmethod
    def opened(cls, navigator: Navigator, request: PuzzleRequest) -> "PuzzlePage":
        return cls(navigator, PuzzleBookmark(request))

    @classmethod
    def for_lesson(cls, navigator: Navigator, posed: PosePuzzle) -> "PuzzlePage":
        request = PuzzleRequest(PuzzleMode.LESSON, posed.motive, posed.number, int(not posed.ask))
        return cls(navigator, PuzzleBookmark(request), posed=posed)

    @classmethod
    def at_address(cls, navigator: Navigator, name: str) -> "PuzzlePage":
        today = navigator.context.today
        return cls.opened(
            navigator,
            daily(today) if name == "daily" else PuzzleRequest(PuzzleMode.RUN, "", int(name)),
        )

    @classmethod
    def restored(cls, navigator: Navigator, text: str) -> "PuzzlePage | None":
        place = bookmark.read(text)
        return cls(navigator, place) if place else None

    @property
    def bookmark(self) -> str:
        return bookmark.write(self.solver.place if self.solver else self._place)

    @property
    def request(self) -> PuzzleRequest:
        return self._place.request

    def _fetch(self) -> None:
        def fetched(blob: bytes | None) -> None:
            self._context.changed()
            try:
                self._book = Book((blob or b"").decode(errors="replace"))
            except InputError:
                self._trouble, self._can_retry = phrase("puzzle.no-data"), True
            else:
                self._build_table()

        self._trouble, self._can_retry = None, False
        self._context.platform.fetch_data(BOOK_FILE, fetched)

    def _build_table(self) -> None:
        book, request, listing = self._book, self.request, None
        if book and request.way != PuzzleMode.MISSED:
            request = picked(request, book, self._store.log)
            if request.number > len(book):
                self._trouble = phrase("puzzle.no-such", number=request.number, count=len(book))
                return
            self._place = self._place._replace(request=request)
            start, listing = book.position(request.number), book.listing(request.number)
        else:
            try:
                start = read_position(request.topic)
                if len(start.legal_moves()) < 2:
                    raise InputError("damaged")
            except InputError as error:
                self._trouble = error.phrase
                self._store.add(outcome(request, None, self._store.log, "", is_solved=True))
                return
        self.solver = Solver(self._context, self._store, start, listing, self._place)
        if self._posed:
            self.solver.on_won = self._posed.solved

    @property
    def _phase(self) -> PagePhase:
        if self.solver is None:
            return PagePhase.SETUP if self._trouble else PagePhase.WAIT
        return self.solver.attempt.phase

    def resume(self) -> None:
        if self.solver:
            self.controller = self.solver.attempt.controller
            self.solver.resume()

    def pause(self) -> None:
        if self.solver:
            self.solver.pause()

    def act(self, action: AnyAction) -> bool:
        solver, phase = self.solver, self._phase
        match action:
            case RetryData() if self._can_retry:
                self._fetch()
            case Continue() if phase == PagePhase.SOLVED or (self._trouble and not self._can_retry):
                self._go_on()
            case Skip() if phase == PagePhase.FAILED:
                self._go_on()
            case Continue() if solver and phase == PagePhase.FAILED:
                solver.start_again()
            case StartAgain() if solver:
                solver.start_again()
            case AskHint() if solver and phase != PagePhase.SOLVED:
                solver.show_answer()
            case Chip() if solver and phase.asks_for_a_chip:
                solver.choose(action)
            case SkipReveal() if solver:
                solver.controls.act(action)
            case _:
                return False
        return True

    def _go_on(self) -> None:
        self.is_done = True
        self._context.announcements.clear()
        log = self._store.log
        if request := following(self.request, log):
            if self._book:
                request = picked(request, self._book, log, after=self.request.number)
            self._navigator.show(PuzzlePage(self._navigator, PuzzleBookmark(request), self._book))

    def scene(self) -> Scene:
        assert self.solver
        solver, attempt, request = self.solver, self.solver.attempt, self.request
        scene = scenes.with_all_that_is_known(solver.controls.scene())
        rule = phrase(f"puzzle.rule.{scene.view.rules.scoring}")
        news = phrase("puzzle.right" if attempt.moves else "puzzle.goal", rule=rule)
        in_words = request.way == PuzzleMode.LESSON or self._context.shows_gauges
        badges = dict.fromkeys(attempt.winning_moves, _SURE_WIN_IN_WORDS if in_words else _SURE_WIN)
        scene = scene._replace(phase=self._phase, news=news, badges=badges, speech=None)
        if attempt.slip is not None:
            watch = phrase("puzzle.watch", chip=scene.view.steps[attempt.slip].chip)
            return scene._replace(news=narration.last_move(scene.view, scene.names), prompt=watch)
        if not attempt.moves and self._posed and self._posed.ask:
            return scene._replace(prompt=self._posed.ask, news=rule)
        if not attempt.moves and (missed := self._store.log.missed.get(request.topic)):
            scene = scene._replace(news=phrase("puzzle.played", chip=missed.played, rule=rule))
        if attempt.controller.phase == PagePhase.PLAY:
            return scene._replace(prompt=phrase("puzzle.play"))
        return scene

    def _ending(self, solver: Solver, scene: Scene, log: PuzzleLog) -> render.Ending:
        attempt, is_solved = solver.attempt, scene.phase == PagePhase.SOLVED
        reasons: list[Phrase | None] = [
            attempt.reason,
            phrase("puzzle.unlucky") if attempt.had_hidden_chips and not is_solved else None,
        ]
        if attempt.slip is not None:
            reasons.insert(0, phrase("puzzle.slip", chip=scene.view.steps[attempt.slip].chip))
        verdict, onward = phrase("puzzle.failed"), phrase("puzzle.again")
        is_lesson = self.request.way == PuzzleMode.LESSON
        if is_solved:
            is_last = following(self.request, log) is None
            verdict = phrase("puzzle.shown" if solver.is_shown else "puzzle.solved")
            onward = phrase("puzzle.finish" if is_last else "puzzle.next")
        return render.Ending(
            verdict,
            [reason for reason in reasons if reason],
            solver.listing,
            solver.rating,
            onward,
            can_skip=not is_solved and not is_lesson,
        )

    def _title(self, words: Words) -> str:
        way, _, number, _ = self.request
        if self._posed:
            return words.of(self._posed.title)
        if way in (PuzzleMode.DAILY, PuzzleMode.MISSED):
            return words("puzzles.daily" if way == PuzzleMode.DAILY else "puzzle.missed")
        return words("puzzle.number", number=number) if number else words("puzzles")

    def _content(self, words: Words) -> tuple[Node, str]:
        """And what a screen reader is told."""
        solver = self.solver
        if solver is None:
            message = words.of(self._trouble or phrase("puzzle.loading"))
            can_go_on = bool(self._trouble) and not self._can_retry
            page = render.no_puzzle(message, words, can_retry=self._can_retry, can_go_on=can_go_on)
            return page, message
        scene = self.scene()
        if scene.phase in ENDS:
            end = self._ending(solver, scene, self._store.log)
            told = " ".join(map(words.of, [end.verdict, *end.reasons]))
            return render.ending(scene, end, words), told
        has_begun = bool(solver.attempt.moves)
        table = render.table(scene, words, can_show=not solver.is_guided, can_restart=has_begun)
        said = (None if has_begun else scene.news, scene.prompt, scene.remark)
        is_silent = scene.phase == PagePhase.WAIT and solver.attempt.slip is None
        return table, "" if is_silent else " ".join(words.of(part) for part in said if part)

    def draw(self, words: Words) -> RenderedPage:
        content, asked = self._content(words)
        return RenderedPage(
            self._phase, self._title(words), content, Close(), asked=asked, look="puzzle"
        )
