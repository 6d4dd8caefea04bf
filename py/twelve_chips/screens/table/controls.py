"""What a person does at any table: a move, the reason for a refused one, and going on."""

from twelve_chips.engine.memory import recall
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.reactions import speech_of
from twelve_chips.match.scene import Scene
from twelve_chips.match.source import MatchSource
from twelve_chips.services.context import Context, Cue
from twelve_chips.ui.actions import AnyAction, Chip, Continue, SkipReveal


class TableControls:
    def __init__(self, context: Context, controller: MatchController[MatchSource]) -> None:
        self.controller = controller
        self._context = context
        self._refusal: tuple[int, Phrase] | None = None
        """With the position that it answers."""

    def act(self, action: AnyAction) -> bool:
        match action:
            case Chip():
                self._choose(action.value)
            case Continue():
                self.controller.go_on()
            case SkipReveal():
                self.controller.skip_reveal()
            case _:
                return False
        return True

    def refuse(self, reason: Phrase) -> None:
        self._refusal = self.controller.position, reason
        self._context.cues.append(Cue.REFUSAL)

    def clear_refusal(self) -> None:
        self._refusal = None

    def scene(self, scene: Scene | None = None) -> Scene:
        scene = scene or self.controller.scene()
        scene = scene._replace(speech=speech_of(scene))
        if self._context.setting("preview") == "on":
            scene = scene._replace(has_previews=True)
        if scene.open_hands and self._context.setting("memory") == "on":
            scene = scene._replace(memory=recall(scene.view))
        if self._refusal and self._refusal[0] == self.controller.position:
            return scene._replace(prompt=self._refusal[1], is_correction=True, news=None)
        return scene

    def _choose(self, chip: int) -> None:
        view, may_choose = self.controller.view, self.controller.phase.asks_for_a_chip
        is_in_centre = may_choose and view.phase == Phase.TAKE and chip in view.centre
        if not self.controller.choose(chip) and is_in_centre:
            self.refuse(phrase("refusal.red-first", chip=chip))
