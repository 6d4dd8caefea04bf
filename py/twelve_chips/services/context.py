"""What every part of the session shares: storage, settings, and ways to tell the player."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.platform import Platform
from twelve_chips.records.lineup import Lineup
from twelve_chips.services.bundles import Bundles
from twelve_chips.storage.history import History
from twelve_chips.storage.settings import (
    CHOICES,
    Setting,
    Settings,
    default_settings,
    read_settings,
    write_settings,
)
from twelve_chips.storage.store import HISTORY, NOTES, Store

SETTINGS_KEY = "settings"
ANNOUNCEMENTS_KEPT = 40
# Milliseconds for a chip to travel; the pauses between moves are shares of it.
GLIDE = {"slow": 900, "normal": 520, "fast": 240, "instant": 0}


class Cue(StrEnum):
    PLAY = "play"
    TAKE = "take"
    DEAL = "deal"
    REFUSAL = "refusal"
    GATHER = "gather"
    COUNT = "count"
    SURPRISE = "surprise"
    BUST = "bust"
    TOKEN = "token"
    VICTORY = "victory"
    DEFEAT = "defeat"


class Context:
    def __init__(self, platform: Platform, overrides: dict[str, str]) -> None:
        self.platform = platform
        self.is_stale = True
        """The page needs drawing again."""
        self.notices: dict[str, Phrase] = {}
        self.announcements: list[tuple[int, str]] = []
        """For screen readers, already in words, so that a new language does not repeat them."""
        self.cues: list[Cue] = []
        """What just happened, for motion and sound."""
        self._announced = 0
        self._warned_cannot_save = False
        self._overrides = dict(overrides)
        self.store = Store(platform.storage, self._report_storage)
        self.settings = default_settings()
        self.settings = self._stored_settings()
        self.bundles = Bundles(platform)
        self._follow_language()

    @cached_property
    def history(self) -> History:
        return History(self.platform, self.store)

    def move_history(self) -> None:
        """Sends on whatever waits for the database; with nothing waiting, it is not opened."""
        if self.store.keys(HISTORY) or self.store.keys(NOTES):
            self.history.move()

    def download_kept(self, more: Iterable[str] = ()) -> None:
        text = "\n".join([*self.store.kept_aside(), *more])
        if not self.platform.download("twelve-chips-kept.txt", text):
            self.notify("news", phrase("notice.no-download"))

    @property
    def today(self) -> str:
        return self.platform.now()[:10]

    def changed(self) -> None:
        self.is_stale = True

    def _report_storage(self, kind: str) -> None:
        if kind == "saved":
            self._warned_cannot_save = False
            self.dismiss("cannot-save")
            return
        if kind == "cannot-save":
            if self._warned_cannot_save:
                return
            self._warned_cannot_save = True
        self.notify(kind, phrase(f"notice.{kind}"))

    def notify(self, kind: str, message: Phrase) -> None:
        self.notices[kind] = message
        self.changed()

    def dismiss(self, kind: str) -> None:
        if self.notices.pop(kind, None):
            self.changed()

    def announce(self, message: Phrase) -> None:
        self._announced += 1
        self.announcements.append((self._announced, self.words.of(message)))
        del self.announcements[:-ANNOUNCEMENTS_KEPT]

    def _stored_settings(self) -> Settings:
        return self.store.load(SETTINGS_KEY, read_settings) or self.settings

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
        self._save(self._stored_settings().with_choice(self._stored_name(name), value))

    def remember_lineup(self, lineup: Lineup) -> None:
        self._save(self._stored_settings().with_lineup(lineup))

    def _save(self, settings: Settings) -> None:
        self.settings = settings
        self.store.write(SETTINGS_KEY, write_settings(settings))
        self._follow_language()

    def _follow_language(self) -> None:
        def switched(worked: bool) -> None:
            self.changed()
            if worked:
                self.dismiss("no-language")
            else:
                self.notify("no-language", phrase("notice.no-language"))

        self.bundles.switch_language(self.setting("lang") or self.platform.browser_lang, switched)

    @property
    def words(self) -> Words:
        return Words(self.bundles.lang)

    @property
    def shows_gauges(self) -> bool:
        """Chances are shown as gauges and words, with no percentage."""
        return self.setting("gauges") == "on"

    @property
    def glide(self) -> int:
        return GLIDE[self.setting("speed")]
