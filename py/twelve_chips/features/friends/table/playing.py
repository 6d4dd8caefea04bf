"""The shared table screen, with reactions and a line about the relays in the place of hints."""

from twelve_chips.features.friends.protocol.match_state import Stage
from twelve_chips.features.friends.source import RemoteSource
from twelve_chips.features.friends.table import actions, render, status
from twelve_chips.features.friends.table.reactions import Reactions
from twelve_chips.i18n import Words
from twelve_chips.match.controller import MatchController
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.screens.table import render as table
from twelve_chips.screens.table.controls import TableControls
from twelve_chips.services.context import Context
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.drawing import RenderedPage

_SAID_BY_THE_PROMPT = ("online.waiting", "online.awaited", "online.all-sent")


class Playing:
    controller: MatchController[RemoteSource]

    def __init__(self, context: Context, source: RemoteSource, said: Reactions) -> None:
        self.controller = MatchController(context, source)
        self._controls = TableControls(context, self.controller)
        self._room, self._said = source.room, said

    @property
    def can_react(self) -> bool:
        return self.controller.view.seat not in self._said.shown

    def act(self, action: AnyAction) -> bool:
        if not isinstance(action, actions.React):
            return self._controls.act(action)
        if self.can_react:
            self._room.react(action.value)
        return True

    def scene(self) -> Scene:
        return self._controls.scene()

    def draw(self, words: Words) -> RenderedPage:
        room, scene, said = self._room, self._said.spoken_in(self.scene()), self._said.shown
        line, delivery = status.status(room), room.pool.condition
        is_over = scene.phase == PagePhase.MATCH_OVER
        is_held_up = room.state and room.state.stage is Stage.SHUFFLING
        note = line if delivery != "sent" or status.is_own_turn(room) or is_held_up else None
        if is_over:
            note = note or status.rematch_note(room)
        ways = render.result_ways(delivery, words, is_over=is_over, can_rematch=room.can_rematch)
        asked = "" if scene.result else table.asked(scene, words)
        if line.key not in _SAID_BY_THE_PROMPT:
            scene = scene._replace(remark=line)
        content = table.table_page(
            scene,
            words,
            words.of(note) if note else "",
            (ways, render.said_at_trophy(scene, said, words)),
            render.friends_button(delivery, words, "tool"),
        )
        title = table.match_title(self.controller.setup, self.controller.source.round_number, words)
        return RenderedPage(scene.phase, title, content, asked=asked, look="friends")
