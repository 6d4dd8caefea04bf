"""The bots that this browser keeps. Each has a key of its own, and is saved at every change."""

from twelve_chips.engine.match import fresh_seed
from twelve_chips.features.workshop.bot_text import bot_name
from twelve_chips.features.workshop.shelved_bot import LadderResult, ShelvedBot
from twelve_chips.records.validation import NAME_LIMIT, InputError, compact_json, versioned_json
from twelve_chips.storage.store import Store

_VERSION = 1
_BOT, _OPEN = "workshop:bot:", "workshop:open"


def _read(text: str) -> ShelvedBot:
    data = versioned_json(text, _VERSION)
    try:
        results = {
            level: LadderResult(float(share), float(margin), str(fingerprint))
            for level, (share, margin, fingerprint) in data["results"].items()
        }
        if not all(0 <= each.share <= 1 and 0 <= each.margin <= 1 for each in results.values()):
            raise InputError("damaged")
        return ShelvedBot(bot_name(data["name"]), data["code"] + "", results)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise InputError("damaged") from None


class BotShelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, str | None] = {}
        self.bots: dict[str, ShelvedBot] = {}
        for key in store.keys(_BOT):
            self._load(key.removeprefix(_BOT))
        last = store.read(_OPEN) or ""
        self.key = last if last in self.bots else next(iter(self.bots), "")
        """Of the open bot."""

    def _load(self, key: str) -> None:
        self._seen[key] = self._store.read(_BOT + key)
        if bot := self._store.load(_BOT + key, _read):
            self.bots[key] = bot
        else:
            self.bots.pop(key, None)

    @property
    def bot(self) -> ShelvedBot:
        return self.bots[self.key]

    def open(self, key: str) -> None:
        self.key = key
        self._store.write(_OPEN, key)

    def add(self, name: str, code: str) -> None:
        """And opens it. The same file or link again opens the bot that it made before."""
        twins = (key for key, bot in self.bots.items() if bot[:2] == (name, code))
        if twin := next(twins, None):
            self.open(twin)
        else:
            self.add_copy(ShelvedBot(name, code, {}))

    def add_copy(self, bot: ShelvedBot) -> None:
        taken, name, number = {each.name for each in self.bots.values()}, bot.name, 1
        while name in taken:
            number += 1
            name = f"{bot.name[: NAME_LIMIT - 4].strip()} {number}"
        self.open(f"{fresh_seed() % 10**12:012}")
        self._write(bot._replace(name=name))

    def change(self, bot: ShelvedBot) -> bool:
        """False if another tab had changed the open bot. Both are then kept."""
        if self._store.read(_BOT + self.key) in (None, self._seen[self.key]):
            self._write(bot)
            return True
        self._load(self.key)
        self.add_copy(bot)
        return False

    def _write(self, bot: ShelvedBot) -> None:
        text = compact_json({"version": _VERSION, **bot._asdict()})
        self.bots[self.key], self._seen[self.key] = bot, text
        self._store.write(_BOT + self.key, text)

    def remove(self) -> None:
        self._store.write(_BOT + self.key, None)
        del self.bots[self.key]
        self.open(next(iter(self.bots), ""))
