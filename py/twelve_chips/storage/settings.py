"""The player's settings, and the table that they last chose."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple

from twelve_chips.engine.record import FACES, Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.i18n import LANGUAGES
from twelve_chips.records.validation import (
    NAME_LIMIT,
    PLAYERS,
    InputError,
    clean_name,
    compact_json,
    versioned_json,
)

VERSION = 1
Setting = Literal["lang", "theme", "speed", "sound", "embed-sound", "memory", "keys", "tutorial"]
CHOICES: dict[Setting, tuple[str, ...]] = {
    "lang": ("", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "speed": ("slow", "normal", "fast", "instant"),
    "sound": ("on", "off"),
    "embed-sound": ("off", "on"),
    "memory": ("off", "on"),
    "keys": ("on", "off"),
    "tutorial": ("offer", "seen"),
}
DEFAULTS: dict[Setting, str] = {name: values[0] for name, values in CHOICES.items()}
DEFAULTS["speed"] = "normal"
_LINEUP_FIELDS = ("seats", "scoring", "faces")


class Lineup(NamedTuple):
    seats: tuple[Participant, ...] = (Participant(), Participant("easy"), Participant("medium"))
    scoring: str = "bust"

    @property
    def rules(self) -> Rules:
        return Rules(len(self.seats), self.scoring)


class Settings(NamedTuple):
    choices: dict[Setting, str]
    lineup: Lineup
    unknown: dict[str, object]
    """Fields that this version cannot use. They are written back as they came."""

    def with_choice(self, name: Setting, value: str) -> "Settings":
        unknown = {key: each for key, each in self.unknown.items() if key != name}
        return Settings(self.choices | {name: value}, self.lineup, unknown)

    def with_lineup(self, lineup: Lineup) -> "Settings":
        unknown = {key: each for key, each in self.unknown.items() if key not in _LINEUP_FIELDS}
        return Settings(self.choices, lineup, unknown)


def default_settings() -> Settings:
    return Settings(dict(DEFAULTS), Lineup(), {})


def read_lineup(data: dict[str, Any]) -> Lineup:
    try:
        seats = tuple(Participant(player, clean_name(name)) for player, name in data["seats"])
        rules = Rules(len(seats), data["scoring"])
    except (AttributeError, KeyError, TypeError, ValueError):
        raise InputError("damaged") from None
    if any(seat.player not in PLAYERS or len(seat.name) > NAME_LIMIT for seat in seats):
        raise InputError("damaged")
    faces = data.get("faces")
    if isinstance(faces, list) and len(faces) == len(seats):
        seats = tuple(
            seat._replace(face=face) if type(face) is int and 0 < face <= FACES else seat
            for seat, face in zip(seats, faces, strict=True)
        )
    return Lineup(seats, rules.scoring)


def lineup_fields(lineup: Lineup) -> dict[str, object]:
    """Faces have a field of their own, which the first release passes over."""
    seats, faces = [seat[:2] for seat in lineup.seats], [seat.face for seat in lineup.seats]
    return {"seats": seats, "scoring": lineup.scoring, **({"faces": faces} if any(faces) else {})}


def read_settings(text: str) -> Settings:
    data = versioned_json(text, VERSION)
    del data["version"]
    known = {name: data.pop(name) for name, values in CHOICES.items() if data.get(name) in values}
    settings = Settings(DEFAULTS | known, Lineup(), data)
    with suppress(InputError):
        return settings.with_lineup(read_lineup(data))
    return settings


def write_settings(settings: Settings) -> str:
    choices = {str(name): value for name, value in settings.choices.items()}
    return compact_json(
        {"version": VERSION, **choices, **lineup_fields(settings.lineup), **settings.unknown}
    )
