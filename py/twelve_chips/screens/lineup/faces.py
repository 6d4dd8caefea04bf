"""Picking a person's face."""

from twelve_chips.i18n import Words
from twelve_chips.match.cast import CAST, cast_of
from twelve_chips.screens.lineup.actions import SetFace
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.art import face
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import dialog


class FacePicker(Dialog):
    kind = "face"

    def __init__(self, navigator: Navigator, seat: int) -> None:
        self._navigator, self._seat = navigator, seat

    def act(self, action: AnyAction) -> bool:
        if not isinstance(action, SetFace):
            return False
        seats = list(self._navigator.lineup.seats)
        seats[self._seat] = seats[self._seat]._replace(face=action.value)
        self._navigator.lineup = self._navigator.lineup._replace(seats=tuple(seats))
        self.is_done = True
        return True

    def draw(self, words: Words) -> Node:
        worn = cast_of(self._navigator.lineup.seats)[self._seat]
        choices = (
            h(
                "button.pick",
                face(animal),
                type="button",
                aria_label=words(f"animal.{animal}"),
                aria_pressed=str(animal == worn).lower(),
                does=SetFace(number),
            )
            for number, animal in enumerate(CAST, 1)
        )
        return dialog(words, "faces", words("face.pick"), h("div.gallery", choices))
