from twelve_chips.features.authoring.editor.screen import Editor
from twelve_chips.features.authoring.replay.actions import SetAutoplay
from twelve_chips.features.authoring.replay.render import replay_page
from twelve_chips.i18n import Words
from twelve_chips.match import narration
from twelve_chips.match.autoplay import Autoplay
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.scene import Scene
from twelve_chips.records.link import Link
from twelve_chips.records.notes import Moment
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import ReviewRecord, ShareLink
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table.render import asked
from twelve_chips.ui.actions import AnyAction, Continue, GoToStep, Open, Share, StepBy
from twelve_chips.ui.drawing import RenderedPage

_MILLISECONDS_A_LETTER = 60


class Replay(Page):
    kind = "replay"

    def __init__(self, navigator: Navigator, link: Link) -> None:
        self.cursor = Cursor(link.record)
        self._navigator, self._link = navigator, link
        self._seat = link.notes.seat or 0
        self._names = narration.names_of(link.record.seats, own=False)
        if link.notes.start:
            self.cursor.go_to(self.cursor.places.index(link.notes.start))
        self._autoplay = Autoplay(
            navigator.context, self.cursor, lambda: len(self.comment) * _MILLISECONDS_A_LETTER
        )

    @property
    def comment(self) -> str:
        return self._link.notes.comments.get(Moment(self.cursor.round_index, self.cursor.step), "")

    def resume(self) -> None:
        self._autoplay.resume()

    def pause(self) -> None:
        self._autoplay.pause()

    def act(self, action: AnyAction) -> bool:
        navigator, cursor = self._navigator, self.cursor
        match action:
            case StepBy():
                self._autoplay.switch(on=False)
                navigator.context.cues += cursor.step_by(action.value)
            case GoToStep():
                self._autoplay.switch(on=False)
                cursor.go_to(action.value)
            case SetAutoplay():
                self._autoplay.switch(on=action.value)
                if action.value and not cursor.can_step(1):
                    cursor.go_to(0)
            case Continue():
                self.is_done = True
            case _:
                return self._open(action)
        return True

    def _open(self, action: AnyAction) -> bool:
        navigator, link = self._navigator, self._link
        match action:
            case Open(value="review"):
                navigator.send(ReviewRecord(link.record, seat=self._seat, at=self.cursor.index))
            case Open(value="editor") if navigator.screens[-1] is self:
                navigator.show(Editor(navigator, link, self.cursor.index))
            case Share():
                navigator.send(ShareLink(link, self.scene()))
            case _:
                return False
        return True

    def scene(self) -> Scene:
        return self.cursor.scene(self._seat, self._names)

    def draw(self, words: Words) -> RenderedPage:
        scene, index = self.scene(), self.cursor.round_index
        commented = {moves - 1 for at, moves in self._link.notes.comments if at == index}
        content = replay_page(
            scene,
            self.cursor.cursor_state(),
            self.comment,
            commented,
            words,
            is_playing=self._autoplay.is_on,
        )
        title = words("review.round-of", number=index + 1, count=len(self._link.record.rounds))
        said = f"{asked(scene, words)} {self.comment}".strip()
        return RenderedPage(scene.phase, title, content, Continue(), asked=said)
