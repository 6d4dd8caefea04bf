"""The player's settings, and the table that they last chose."""

from contextlib import suppress
from typing import Literal, NamedTuple

from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.records.address import SPEEDS
from twelve_chips.records.lineup import Lineup, lineup_fields, read_lineup
from twelve_chips.records.validation import (
    InputError,
    compact_json,
    versioned_json,
)

VERSION = 1
Setting = Literal[
    "lang",
    "theme",
    "speed",
    "sound",
    "embed-sound",
    "vibration",
    "memory",
    "preview",
    "gauges",
    "keys",
    "cloth",
    "big-button",
]
CHOICES: dict[Setting, tuple[str, ...]] = {
    "lang": ("", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "speed": SPEEDS,
    "sound": ("on", "off"),
    "embed-sound": ("off", "on"),
    "vibration": ("on", "off"),
    "memory": ("off", "on"),
    "preview": ("off", "on"),
    "gauges": ("off", "on"),
    "keys": ("on", "off"),
    "cloth": ("mint", "berry", "dots", "sailor", "harlequin", "waves"),
    "big-button": ("journey", "match"),
}
DEFAULTS: dict[Setting, str] = {name: values[0] for name, values in CHOICES.items()}
DEFAULTS["speed"] = "normal"
_LINEUP_FIELDS = ("seats", "scoring", "faces", "quick")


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


def read_settings(text: str) -> Settings:
    data = versioned_json(text, VERSION)
    del data["version"]
    known = {name: data.pop(name) for name, values in CHOICES.items() if data.get(name) in values}
    # Settings that say nothing of the big button were stored when it could only begin a match.
    settings = Settings({**DEFAULTS, "big-button": "match", **known}, Lineup(), data)
    with suppress(InputError):
        return settings.with_lineup(read_lineup(data))
    return settings


def write_settings(settings: Settings) -> str:
    choices = {str(name): value for name, value in settings.choices.items()}
    return compact_json(
        {"version": VERSION, **choices, **lineup_fields(settings.lineup), **settings.unknown}
    )
