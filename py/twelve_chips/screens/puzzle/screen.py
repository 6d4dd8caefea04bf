from twelve_chips.coach.puzzle_log import PuzzleLog
from twelve_chips.coach.strategy import LESSON_PUZZLES
from twelve_chips.formats.puzzles import BOOK_FILE, Book, read_position
from twelve_chips.formats.reading import Refusal
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.play import narration
from twelve_chips.play.scene import Badge, PagePhase, Scene
from twelve_chips.screens.puzzle import bookmark, telling, tree
from twelve_chips.screens.puzzle.actions import Skip, StartAgain
from twelve_chips.screens.puzzle.bookmark import Left
from twelve_chips.screens.puzzle.errand import Errand, Way, daily, following, outcome, picked
from twelve_chips.screens.puzzle.solving import ENDS, Solving
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table.actions import AskHint
from twelve_chips.screens.visit import Visit
from twelve_chips.storage.puzzles import PuzzleStore
from twelve_chips.ui.actions import AnyAction, Chip, Close, Continue, RetryData, ScreenKind
from twelve_chips.ui.drawing import Drawing
from twelve_chips.ui.nodes import Child

_SURE_WIN = Badge(100, "win", is_best=False)


class PuzzlePage(Page):
    kind = ScreenKind.PUZZLE

    def __init__(self, visit: Visit, left: Left, book: Book | None = None) -> None:
        self.solving: Solving | None = None
        self._visit, self._context = visit, visit.context
        self._store = PuzzleStore(visit.context.store)
        self._left, self._book = left, book
        self._trouble: Phrase | None = None
        self._can_retry = False
        self._tells_idea = left.errand.is_example and not left.moves
        if book or left.errand.way == Way.MISSED:
            self._lay_table()
        else:
            self._fetch()

    @classmethod
    def opened(cls, visit: Visit, errand: Errand) -> "PuzzlePage":
        return cls(visit, Left(errand))

    @classmethod
    def at_address(cls, visit: Visit, name: str) -> "PuzzlePage":
        today = visit.context.today
        return cls.opened(
            visit, daily(today) if name == "daily" else Errand(Way.RUN, "", int(name))
        )

    @classmethod
    def restored(cls, visit: Visit, text: str) -> "PuzzlePage | None":
        left = bookmark.read(text)
        return cls(visit, left) if left else None

    @property
    def bookmark(self) -> str:
        return bookmark.write(self.solving.left if self.solving else self._left)

    @property
    def errand(self) -> Errand:
        return self._left.errand

    def _fetch(self) -> None:
        def fetched(blob: bytes | None) -> None:
            self._context.changed()
            try:
                self._book = Book((blob or b"").decode(errors="replace"))
            except Refusal:
                self._trouble, self._can_retry = phrase("puzzle.no-data"), True
            else:
                self._lay_table()

        self._trouble, self._can_retry = None, False
        self._context.platform.fetch_data(BOOK_FILE, fetched)

    def _lay_table(self) -> None:
        book, errand, listing = self._book, self.errand, None
        if book and errand.way != Way.MISSED:
            errand = picked(errand, book, self._store.log)
            if errand.number > len(book):
                self._trouble = phrase("puzzle.no-such", number=errand.number, count=len(book))
                return
            self._left = self._left._replace(errand=errand)
            start, listing = book.position(errand.number), book.listing(errand.number)
        else:
            try:
                start = read_position(errand.topic)
                if len(start.legal_moves()) < 2:
                    raise Refusal("damaged")
            except Refusal as refusal:
                self._trouble = refusal.phrase
                self._store.add(outcome(errand, None, self._store.log, "", is_solved=True))
                return
        self.solving = Solving(self._context, self._store, start, listing, self._left)

    @property
    def _phase(self) -> PagePhase:
        if self.solving is None:
            return PagePhase.SETUP if self._trouble else PagePhase.WAIT
        return PagePhase.ROUND_OVER if self._tells_idea else self.solving.attempt.phase

    def resume(self) -> None:
        if self.solving:
            self.sitting = self.solving.attempt.sitting
            self.solving.resume()

    def pause(self) -> None:
        if self.solving:
            self.solving.pause()

    def act(self, action: AnyAction) -> bool:
        solving, phase = self.solving, self._phase
        match action:
            case RetryData() if self._can_retry:
                self._fetch()
            case Continue() if self._tells_idea and solving:
                self._tells_idea = False
            case Continue() if phase == PagePhase.SOLVED or (self._trouble and not self._can_retry):
                self._go_on()
            case Skip() if phase == PagePhase.FAILED:
                self._go_on()
            case Continue() if solving and phase == PagePhase.FAILED:
                solving.start_again()
            case StartAgain() if solving:
                solving.start_again()
            case AskHint() if solving and phase not in (PagePhase.SOLVED, PagePhase.ROUND_OVER):
                solving.show_answer()
            case Chip() if solving and phase.asks_for_a_chip:
                solving.choose(action)
            case _:
                return False
        return True

    def _go_on(self) -> None:
        self.is_done = True
        self._context.announcements.clear()
        log = self._store.log
        if errand := following(self.errand, log):
            if self._book:
                errand = picked(errand, self._book, log, after=self.errand.number)
            self._visit.show(PuzzlePage(self._visit, Left(errand), self._book))

    def scene(self) -> Scene:
        assert self.solving
        solving, attempt, errand = self.solving, self.solving.attempt, self.errand
        scene = telling.with_all_that_is_known(solving.controls.scene())
        rule = phrase(f"puzzle.rule.{scene.view.rules.scoring}")
        news = phrase("puzzle.right" if attempt.moves else "puzzle.goal", rule=rule)
        badges = dict.fromkeys(attempt.winning_moves, _SURE_WIN)
        scene = scene._replace(phase=self._phase, news=news, badges=badges)
        if attempt.slip is not None:
            watch = phrase("puzzle.watch", chip=scene.view.steps[attempt.slip].chip)
            return scene._replace(news=narration.last_move(scene.view, scene.names), prompt=watch)
        if not attempt.moves and errand.is_example:
            return scene._replace(prompt=phrase(f"strategy.{errand.topic}.ask"), news=rule)
        if not attempt.moves and (missed := self._store.log.missed.get(errand.topic)):
            scene = scene._replace(news=phrase("puzzle.played", chip=missed.played, rule=rule))
        if attempt.sitting.phase == PagePhase.PLAY:
            return scene._replace(prompt=phrase("puzzle.play"))
        return scene

    def _ending(self, solving: Solving, scene: Scene, log: PuzzleLog) -> tree.Ending:
        assert scene.result
        attempt, is_solved = solving.attempt, scene.phase == PagePhase.SOLVED
        reasons: list[Phrase | None] = [
            telling.downfall(attempt.course, scene.names),
            narration.why_won(scene.view.rules.scoring, scene.result, scene.names),
            phrase("puzzle.unlucky") if attempt.had_hidden_chips and not is_solved else None,
        ]
        if attempt.slip is not None:
            reasons.insert(0, phrase("puzzle.slip", chip=scene.view.steps[attempt.slip].chip))
        verdict, onward = phrase("puzzle.failed"), phrase("puzzle.again")
        is_lesson = self.errand.way == Way.LESSON
        if is_solved:
            is_last = following(self.errand, log) is None
            verdict = phrase("puzzle.shown" if solving.is_shown else "puzzle.solved")
            verdict = phrase("strategy.done") if is_last and is_lesson else verdict
            onward = phrase("puzzle.finish" if is_last else "puzzle.next")
        return tree.Ending(
            verdict,
            [reason for reason in reasons if reason],
            solving.listing,
            solving.rating,
            onward,
            can_skip=not is_solved and not is_lesson,
        )

    def _title(self, words: Words) -> str:
        way, _, number, step = self.errand
        if way == Way.LESSON:
            return words(
                "strategy.step" if step else "strategy.example", step=step, count=LESSON_PUZZLES
            )
        if way in (Way.DAILY, Way.MISSED):
            return words("puzzles.daily" if way == Way.DAILY else "puzzle.missed")
        return words("puzzle.number", number=number) if number else words("puzzles")

    def _content(self, words: Words) -> tuple[Child, str]:
        """And what a screen reader is told."""
        solving, topic = self.solving, self.errand.topic
        if solving is None:
            message = words.of(self._trouble or phrase("puzzle.loading"))
            can_go_on = bool(self._trouble) and not self._can_retry
            page = tree.no_puzzle(message, words, can_retry=self._can_retry, can_go_on=can_go_on)
            return page, message
        scene = self.scene()
        if self._tells_idea:
            title, idea = words(f"strategy.{topic}"), words(f"strategy.{topic}.idea")
            return tree.idea(scene, title, idea, words), f"{title}. {idea}"
        if scene.phase in ENDS:
            end = self._ending(solving, scene, self._store.log)
            told = " ".join(map(words.of, [end.verdict, *end.reasons]))
            return tree.ending(scene, end, words), told
        has_begun = bool(solving.attempt.moves)
        table = tree.table(scene, words, can_show=not solving.is_guided, can_restart=has_begun)
        said = (None if has_begun else scene.news, scene.prompt, scene.remark)
        is_silent = scene.phase == PagePhase.WAIT and solving.attempt.slip is None
        return table, "" if is_silent else " ".join(words.of(part) for part in said if part)

    def draw(self, words: Words) -> Drawing:
        content, asked = self._content(words)
        return Drawing(
            self._phase, self._title(words), content, Close(), asked=asked, look="puzzle"
        )
