from collections.abc import Callable

from twelve_chips.engine.memory import recall
from twelve_chips.features.authoring.question.quiz import Quiz
from twelve_chips.features.authoring.replay import actions, render
from twelve_chips.features.authoring.replay.noted_moves import noted_moves
from twelve_chips.features.authoring.replay.place import KeptPlace
from twelve_chips.i18n import Words
from twelve_chips.match import narration
from twelve_chips.match.autoplay import Autoplay
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.scene import Scene
from twelve_chips.records.link import Link
from twelve_chips.records.notes import Moment
from twelve_chips.records.validation import excerpt
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import EditRecord, ReviewRecord, ShareLink
from twelve_chips.screens.screen import Dialog, Page
from twelve_chips.screens.table.render import asked
from twelve_chips.ui.actions import AnyAction, Close, Continue, GoToStep, Open, Share, StepBy
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import dialog, no_data, stepper

_MILLISECONDS_A_LETTER = 60


class Replay(Page):
    def __init__(
        self, navigator: Navigator, link: Link, *, preview_at: Moment | None = None
    ) -> None:
        """An author's preview keeps nothing, and tells the post nothing."""
        self.kind = "question" if link.notes.questions else "replay"
        self.title = link.notes.title
        self.cursor = cursor = Cursor(link.record)
        self._navigator, self._link = navigator, link
        self._quizzes: dict[Moment, Quiz] = {}
        self._autoplay = Autoplay(
            navigator.context, cursor, lambda: len(self.text) * _MILLISECONDS_A_LETTER
        )
        self._place = None if preview_at else KeptPlace(navigator.context.platform, link)
        opening = cursor.places.index(preview_at or link.notes.opening)
        step, answer = (self._place and self._place.left()) or (opening, None)
        cursor.go_to(step)
        if self.quiz:
            self.quiz.restore(answer)

    @property
    def _moment(self) -> Moment:
        return Moment(self.cursor.round_index, self.cursor.step)

    def _quiz_at(self, at: Moment) -> Quiz:
        if at not in self._quizzes:
            record, question = self._link.record.until(*at), self._link.notes.questions[at]
            self._quizzes[at] = Quiz(self._navigator, record, question, is_preview=not self._place)
        return self._quizzes[at]

    @property
    def _coming(self) -> Moment | None:
        """The round's next question. Until then, the reader sees only what its seat does."""
        here = self._moment
        asked = self._link.notes.questions
        return min((at for at in asked if at[0] == here[0] and at >= here), default=None)

    @property
    def quiz(self) -> Quiz | None:
        return self._quiz_at(self._moment) if self._coming == self._moment else None

    @property
    def text(self) -> str:
        """The author's."""
        comment, quiz = self._link.notes.comments.get(self._moment, ""), self.quiz
        if quiz and quiz.answer:
            return quiz.question.answers.get(quiz.answer, "")
        return "\n".join(filter(None, (comment, quiz.question.text if quiz else "")))

    @property
    def table_scene(self) -> Callable[[], Scene]:
        return self.scene

    def resume(self) -> None:
        if quiz := self.quiz:
            self._autoplay.switch(on=False)
            quiz.resume()
        self._autoplay.resume()
        if self._place:
            self._place.keep(self.cursor.index, quiz.answer if quiz else None)

    def pause(self) -> None:
        self._autoplay.pause()
        if self.quiz:
            self.quiz.pause()

    def _can_step(self, by: int) -> bool:
        return self.cursor.can_step(by) and (by < 0 or not self.quiz or bool(self.quiz.answer))

    def act(self, action: AnyAction) -> bool:
        cursor, quiz = self.cursor, self.quiz
        match action:
            case Continue() if quiz and not cursor.can_step(1):
                quiz.play_on(lambda: setattr(self, "is_landing", False))
            case Continue() if quiz:
                self.act(StepBy(1))
            case StepBy() if self._can_step(action.value):
                self.pause()
                self._autoplay.switch(on=False)
                self._navigator.context.cues += cursor.step_by(action.value)
            case StepBy():
                pass
            case GoToStep():
                self.pause()
                self._autoplay.switch(on=False)
                cursor.go_to(action.value)
            case actions.SetAutoplay():
                self._autoplay.switch(on=action.value)
                if action.value and not cursor.can_step(1):
                    cursor.go_to(0)
            case Continue():
                self.is_done = True
            case _:
                return bool(quiz and quiz.act(action)) or self._open(action)
        return True

    def _open(self, action: AnyAction) -> bool:
        navigator, link, index = self._navigator, self._link, self.cursor.index
        match action:
            case actions.ShowContents():
                navigator.show(Contents(self))
            case Open(value="review"):
                navigator.send(ReviewRecord(link.record, seat=link.notes.seat or 0, at=index))
            case actions.EditCopy():
                navigator.send(EditRecord(link, index))
            case Share():
                self.share()
            case _:
                return False
        return True

    def share(self) -> None:
        """The picture is of this place, as it was before any answer."""
        navigator, link = self._navigator, self._link
        here = Replay(navigator, link, preview_at=self._moment)
        first = Replay(navigator, link, preview_at=link.notes.opening)
        navigator.send(
            ShareLink(link, here.scene(), here.text, lambda words: first.draw(words).content)
        )

    def scene(self) -> Scene:
        if self.quiz:
            return self.quiz.scene()
        if not self._coming:
            names = narration.names_of(self._link.record.seats, own=False)
            return self.cursor.scene(self._link.notes.seat or 0, names)
        posed = self._quiz_at(self._coming).posed
        scene = self.cursor.scene(posed.view.seat, posed.names)
        view = scene.view
        return scene._replace(open_hands={view.seat: view.hand}, memory=recall(view))

    def told(self, words: Words) -> Child:
        return render.told(self.scene(), self.text, words)

    def contents(self, words: Words) -> Child:
        state, coming, notes = self.cursor.cursor_state(), self._coming, self._link.notes
        if coming:
            state = state._replace(steps=state.steps[: coming.moves])
        ways = render.ways_on(words, is_open=all(at < self._moment for at in notes.questions))
        return ways if self._place else None, noted_moves(
            self.scene(), state, notes, words, is_own=False
        )

    def _controls(self, words: Words) -> Node:
        quiz = self.quiz
        if quiz and quiz.answer:
            return render.after_answer(
                words, has_reason=quiz.has_reason, is_last=not self.cursor.can_step(1)
            )
        watch = render.watch_button(words, is_playing=self._autoplay.is_on)
        can_step = {by: self._can_step(by) for by in (-1, 1)}
        return stepper(
            words, can_step, h("p.about", words("question")) if quiz else watch, has_focus=not quiz
        )

    def draw(self, words: Words) -> RenderedPage:
        scene, quiz, (_, record, notes) = self.scene(), self.quiz, self._link
        said = no_data(words) if quiz and quiz.lacks_data else None, self.told(words)
        content = render.replay_page(
            scene, said, self._controls(words), self.contents(words), words
        )
        number = self.cursor.round_index + 1
        title = excerpt(notes.title) or words(
            "review.round-of", number=number, count=len(record.rounds)
        )
        leave: AnyAction | None = Continue()
        if notes.questions:
            leave = None if self.is_landing else Close()
        spoken = f"{self.text} {asked(scene, words)}".strip()
        return RenderedPage(scene.phase, title, content, leave, asked=spoken, look="titled")


class Contents(Dialog):
    """What a small frame has no room for."""

    kind = "contents"

    def __init__(self, page: Replay) -> None:
        self._page = page

    def act(self, action: AnyAction) -> bool:
        self.is_done = isinstance(action, GoToStep | Open | Share | actions.EditCopy)
        return self.is_done and self._page.act(action)

    def draw(self, words: Words) -> Node:
        said, contents = h("div.all", self._page.told(words)), self._page.contents(words)
        title = h("h3", self._page.title, dir="auto") if self._page.title else None
        return dialog(words, "contents", words("replay.contents"), title, said, contents)
