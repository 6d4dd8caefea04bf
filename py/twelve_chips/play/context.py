"""What every part of the session shares: storage, settings, and ways to tell the player."""

from enum import StrEnum

from twelve_chips.formats.settings import (
    CHOICES,
    Lineup,
    Setting,
    Settings,
    default_settings,
    read_settings,
    write_settings,
)
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.platform import Platform
from twelve_chips.storage.store import Store

SETTINGS_KEY = "settings"
ANNOUNCEMENTS_KEPT = 40
# Milliseconds for a chip to travel; the pauses between moves are shares of it.
GLIDE = {"slow": 900, "normal": 520, "fast": 240, "instant": 0}


class Cue(StrEnum):
    PLAY = "play"
    TAKE = "take"
    DEAL = "deal"
    REFUSAL = "refusal"
    REVEAL = "reveal"
    BUST = "bust"
    TOKEN = "token"
    VICTORY = "victory"


class Context:
    def __init__(self, platform: Platform, overrides: dict[Setting, str]) -> None:
        self.platform = platform
        self.is_stale = True
        """The page needs drawing again."""
        self.notices: dict[str, Phrase] = {}
        self.announcements: list[tuple[int, str]] = []
        """For screen readers, already in words, so that a new language does not repeat them."""
        self.cues: list[Cue] = []
        """What just happened, for motion and sound."""
        self._announced = 0
        self._told_cannot_save = False
        self._overrides = dict(overrides)
        self.store = Store(platform.storage, self._report_storage)
        self.settings = self._stored_settings()

    def changed(self) -> None:
        self.is_stale = True

    def _report_storage(self, kind: str) -> None:
        if kind == "cannot-save":
            if self._told_cannot_save:
                return
            self._told_cannot_save = True
        self.notify(kind, phrase(f"notice.{kind}"))

    def notify(self, kind: str, message: Phrase) -> None:
        self.notices[kind] = message
        self.changed()

    def announce(self, message: Phrase) -> None:
        self._announced += 1
        self.announcements.append((self._announced, self.words.of(message)))
        del self.announcements[:-ANNOUNCEMENTS_KEPT]

    def _stored_settings(self) -> Settings:
        return self.store.load(SETTINGS_KEY, read_settings) or default_settings()

    def _stored_name(self, name: Setting) -> Setting:
        return "embed-sound" if name == "sound" and self.platform.embedded else name

    def setting(self, name: Setting) -> str:
        return self._overrides.get(name) or self.settings.choices[self._stored_name(name)]

    def choose(self, name: Setting, value: str) -> None:
        if value not in CHOICES[name]:
            return
        if self._overrides.pop(name, None):
            # Or a reload would bring the address's value back.
            self.platform.set_parameter(name, value)
        stored = self._stored_settings()
        self._save(stored._replace(choices=stored.choices | {self._stored_name(name): value}))

    def remember_lineup(self, lineup: Lineup) -> None:
        self._save(self._stored_settings()._replace(lineup=lineup))

    def _save(self, settings: Settings) -> None:
        self.settings = settings
        self.store.write(SETTINGS_KEY, write_settings(settings))

    @property
    def words(self) -> Words:
        return Words(self.setting("lang") or self.platform.browser_lang)

    @property
    def glide(self) -> int:
        return GLIDE[self.setting("speed")]
