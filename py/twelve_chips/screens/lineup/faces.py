"""Picking a person's animal from the whole cast, or a rival from those that play a level."""

from twelve_chips.engine.record import Participant
from twelve_chips.i18n import Words
from twelve_chips.match.cast import CAST, animals_of, cast_of
from twelve_chips.screens.lineup.actions import SetFace, SetRival
from twelve_chips.screens.lineup.render import character, levels_for
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.art import figure
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import dialog


class FacePicker(Dialog):
    kind = "face"

    def __init__(self, navigator: Navigator, seat: int, locked: dict[str, int]) -> None:
        """`locked` has the stars that open each animal which a person cannot choose yet."""
        self._navigator, self._seat, self._locked = navigator, seat, locked

    @property
    def seats(self) -> tuple[Participant, ...]:
        return self._navigator.lineup.seats

    def keep(self, seats: tuple[Participant, ...]) -> None:
        self._navigator.lineup = self._navigator.lineup._replace(seats=seats)

    def act(self, action: AnyAction) -> bool:
        seats = list(self.seats)
        match action:
            case SetFace():
                seats[self._seat] = seats[self._seat]._replace(face=action.value)
            case SetRival(value=(level, face)):
                seats[self._seat] = Participant(level, face=face)
            case _:
                return False
        self.keep(tuple(seats))
        self.is_done = True
        return True

    def _choice(self, animal: str, action: AnyAction, *caption: Child) -> Node:
        """One that was picked for another seat is off; any other seat gives its animal up."""
        seats = self.seats
        wearer = dict(zip(cast_of(seats), range(len(seats)), strict=True)).get(animal)
        is_own = wearer == self._seat
        is_off = wearer is not None and not is_own and seats[wearer].face
        return h(
            "button.cast-choice",
            h("span.window", figure(animal, "cheering" if is_own else "idle")),
            caption,
            type="button",
            aria_pressed=str(is_own).lower(),
            aria_disabled="true" if is_off else None,
            does=action,
        )

    def _rivals(self, level: str, words: Words) -> Node:
        bots = {each: Participant(level, face=CAST.index(each) + 1) for each in animals_of(level)}
        choices = (
            self._choice(
                animal,
                SetRival((level, bot.face)),
                h("b", words(f"animal.{animal}")),
                h("small", character(bot, self._seat, animal, words)),
            )
            for animal, bot in bots.items()
        )
        heading = h("h3", words(f"level.{level}")), h("p.about", words(f"about.{level}"))
        return h("div.level-group", heading, h("div.gallery.of-level", choices), key=level)

    def _face(self, number: int, animal: str, words: Words) -> Node:
        """One that a person has chosen stays open, whatever the stars."""
        navigator, name = self._navigator, h("b", words(f"animal.{animal}"))
        seats = *self.seats, *navigator.context.settings.lineup.seats
        is_chosen = any(seat.is_person and seat.face == number for seat in seats)
        if is_chosen or animal not in self._locked:
            return self._choice(animal, SetFace(number), name)
        price = h("small", words("face.price", n=self._locked[animal]))
        window = h("span.window", figure(animal))
        return h("button.cast-choice", window, name, price, type="button", aria_disabled="true")

    def draw(self, words: Words) -> Node:
        seat = self.seats[self._seat]
        if not seat.is_person:
            groups = (self._rivals(level, words) for level in levels_for(seat))
            return dialog(words, "faces", words("rival.pick"), groups)
        choices = (self._face(number, animal, words) for number, animal in enumerate(CAST, 1))
        return dialog(words, "faces", words("face.pick"), h("div.gallery", choices))
