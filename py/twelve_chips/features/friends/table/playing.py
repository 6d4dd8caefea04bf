"""The shared table screen, with a line about the relays in the place of hints and take-backs."""

from twelve_chips.engine.view import Phase
from twelve_chips.features.friends.protocol.log import REACTIONS
from twelve_chips.features.friends.protocol.room import Room
from twelve_chips.features.friends.source import FriendsSitting
from twelve_chips.features.friends.table import actions, render, status
from twelve_chips.features.friends.table.dialogs import Overlay
from twelve_chips.features.friends.table.reactions import Reactions
from twelve_chips.features.table.last_trick.render import last_trick_dialog
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table import render as table
from twelve_chips.services.context import Cue
from twelve_chips.ui.actions import AnyAction, Chip, Continue, Open, ScreenKind
from twelve_chips.ui.drawing import RenderedPage


class Playing(Page):
    kind = ScreenKind.TABLE

    def __init__(
        self, navigator: Navigator, room: Room, table: FriendsSitting, said: Reactions
    ) -> None:
        self.table = table
        self._navigator = navigator
        self._room = room
        self._said = said
        self._offers_reactions = False
        self._refusal: tuple[object, Phrase] | None = None
        """With the view that it answers."""

    def resume(self) -> None:
        self.table.resume()

    def pause(self) -> None:
        self.table.pause()

    def act(self, action: AnyAction) -> bool:
        was_offering, self._offers_reactions = self._offers_reactions, False
        match action:
            case Chip():
                self._choose(action.value)
            case Continue():
                self.table.go_on()
            case actions.ShowReactions():
                self._offers_reactions = not was_offering
            case actions.React():
                self._room.react(action.value)
            case Open():
                return self._open(action.value)
            case _:
                return False
        return True

    def _choose(self, chip: int) -> None:
        view, may_choose = self.table.view, self.table.phase.asks_for_a_chip
        is_in_centre = may_choose and view.phase == Phase.TAKE and chip in view.centre
        if not self.table.choose(chip) and is_in_centre:
            self._refusal = view, phrase("refusal.red-first", chip=chip)
            self._navigator.context.cues.append(Cue.REFUSAL)

    def _open(self, kind: ScreenKind) -> bool:
        navigator, is_shown = self._navigator, self.table.phase.shows_all_chips
        if kind == ScreenKind.LAST_TRICK:
            navigator.show(
                Overlay(kind, self, lambda words: last_trick_dialog(self.scene(), words))
            )
        elif kind == ScreenKind.REVIEW and is_shown:
            from twelve_chips.features.review.screen import Review

            review = Review(navigator, self.table.record)
            review.seat = self.table.view.seat
            navigator.show(review)
        else:
            return False
        return True

    def scene(self) -> Scene:
        scene = self.table.scene()
        if self._navigator.context.setting("memory") == "on":
            from twelve_chips.engine.memory import recall

            scene = scene._replace(memory=recall(scene.view))
        if self._refusal and self._refusal[0] == scene.view:
            return scene._replace(prompt=self._refusal[1])
        return scene

    def draw(self, words: Words) -> RenderedPage:
        room, scene, said = self._room, self.scene(), self._said.shown
        line, delivery = status.status(room), status.delivery(room)
        offered = REACTIONS if self._offers_reactions else ()
        say = render.say(offered, words, is_off=scene.view.seat in said)
        is_over = scene.phase == PagePhase.MATCH_OVER
        note = line if delivery != "sent" or status.is_own_turn(room.state) else None
        if is_over:
            note = note or status.rematch_note(room)
        ways = render.result_ways(say, words, is_over=is_over, can_rematch=room.can_rematch)
        content = (
            table.table_page(scene, words, words.of(note) if note else "", ways),
            None if scene.result else render.strip(line, delivery, say, words),
            render.bubbles(status.company(room), said, words) if said else None,
        )
        title = table.match_title(self.table.state.record, self.table.round_index + 1, words)
        asked = "" if scene.result else table.asked(scene, words)
        return RenderedPage(scene.phase, title, content, asked=asked, look="friends")
