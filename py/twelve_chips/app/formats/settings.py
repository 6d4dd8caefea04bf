"""The player's settings, and the table that they last chose."""

from typing import Any, NamedTuple

from twelve_chips.app.formats.checks import (
    NAME_LIMIT,
    PLAYERS,
    Refusal,
    clean_name,
    compact_json,
    versioned_json,
)
from twelve_chips.engine.record import Seat
from twelve_chips.engine.rules import Rules
from twelve_chips.i18n import LANGUAGES

VERSION = 1
# The first choice is the default.
CHOICES = {
    "lang": ("", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "speed": ("normal", "fast", "instant"),
    "sound": ("on", "off"),
    "embed-sound": ("off", "on"),
    "memory": ("off", "on"),
    "keys": ("on", "off"),
    "tutorial": ("offer", "seen"),
}


class Lineup(NamedTuple):
    seats: tuple[Seat, ...] = (Seat(), Seat("easy"), Seat("medium"))
    scoring: str = "bust"

    @property
    def rules(self) -> Rules:
        return Rules(len(self.seats), self.scoring)


class Settings(NamedTuple):
    choices: dict[str, str]
    lineup: Lineup


def default_settings() -> Settings:
    return Settings({name: values[0] for name, values in CHOICES.items()}, Lineup())


def read_lineup(data: dict[str, Any]) -> Lineup:
    try:
        seats = tuple(Seat(player, clean_name(name)) for player, name in data["seats"])
        rules = Rules(len(seats), data["scoring"])
    except (AttributeError, KeyError, TypeError, ValueError):
        raise Refusal("damaged") from None
    if any(seat.player not in PLAYERS or len(seat.name) > NAME_LIMIT for seat in seats):
        raise Refusal("damaged")
    return Lineup(seats, rules.scoring)


def read_settings(text: str) -> Settings:
    data = versioned_json(text, VERSION)
    choices = {name: data.get(name, values[0]) for name, values in CHOICES.items()}
    if any(value not in CHOICES[name] for name, value in choices.items()):
        raise Refusal("damaged")
    return Settings(choices, read_lineup(data) if "seats" in data else Lineup())


def write_settings(settings: Settings) -> str:
    return compact_json({"version": VERSION, **settings.choices, **settings.lineup._asdict()})
