"""Keeps a table's hint in step with its position."""

from twelve_chips.features.hint.hint import Hint
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.scene import Scene
from twelve_chips.screens.coaching.line.screen import LinePage
from twelve_chips.screens.navigator import Navigator
from twelve_chips.ui.actions import AnyAction, AskHint, ShowMe


class HintAdviser:
    """Someone who has asked for one hint will ask again, so it thinks ahead from then on."""

    def __init__(self, navigator: Navigator, controller: MatchController[LocalSource]) -> None:
        self._navigator, self._controller = navigator, controller
        self._position = controller.position
        self._hint: Hint | None = None

    @property
    def has_reason(self) -> bool:
        return bool(self._hint and self._hint.is_asked and self._hint.reason)

    def act(self, action: AnyAction) -> bool:
        navigator, hint = self._navigator, self._hint
        if isinstance(action, AskHint) and self._controller.phase.asks_for_a_chip:
            (hint or self._begin()).ask()
        elif isinstance(action, ShowMe) and hint and hint.is_asked and hint.reason:
            navigator.show(LinePage(navigator.context, self._controller.scene(), hint.reason))
        else:
            return False
        return True

    def resume(self) -> None:
        if self._position != self._controller.position:
            self._position = self._controller.position
            self._drop()
        if not self._hint and self._controller.phase.asks_for_a_chip:
            self._begin()

    def pause(self) -> None:
        if self._hint and not self._hint.reason:
            self._drop()

    def shown_on(self, scene: Scene) -> Scene:
        return self._hint.shown_on(scene) if self._hint and self._hint.is_asked else scene

    def _begin(self) -> Hint:
        view, source = self._controller.view, self._controller.source
        self._hint = Hint(
            self._navigator.context, view, source.names, source.bot_data, source.mark_assisted
        )
        return self._hint

    def _drop(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None
