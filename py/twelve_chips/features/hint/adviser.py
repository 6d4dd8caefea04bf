"""Keeps a table's hint in step with its position."""

from twelve_chips.coach.reasons import Reason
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
        self._last_hint: Hint | None = None

    @property
    def has_reason(self) -> bool:
        return bool(self._hint and self._hint.is_asked and self._hint.advice)

    def act(self, action: AnyAction) -> bool:
        hint = self._hint
        if isinstance(action, AskHint) and self._controller.phase.asks_for_a_chip:
            (hint or self._begin()).ask()
        elif isinstance(action, ShowMe) and hint and self.has_reason:
            if hint.reason:
                self._show(hint.reason)
            else:
                hint.on_reason = self._show
        else:
            return False
        return True

    def _show(self, reason: Reason) -> None:
        context = self._navigator.context
        self._navigator.show(LinePage(context, self._controller.scene(), reason))
        context.changed()

    def resume(self) -> None:
        if self._position != self._controller.position:
            self._position = self._controller.position
            self._last_hint = self._hint or self._last_hint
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
        earlier = self._last_hint.decision_before(view) if self._last_hint else None
        self._hint = Hint(
            self._navigator.context,
            view,
            source.names,
            source.bot_data,
            source.mark_assisted,
            earlier,
        )
        return self._hint

    def _drop(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None
