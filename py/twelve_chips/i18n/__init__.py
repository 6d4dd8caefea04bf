"""Russian and English. The game speaks in phrases, put into words only when they are shown."""

from typing import NamedTuple

from twelve_chips.i18n.en import WORDS as ENGLISH
from twelve_chips.i18n.ru import WORDS as RUSSIAN

LANGUAGES = ("en", "ru")
CATALOGUES = {"en": ENGLISH, "ru": RUSSIAN}


class Phrase(NamedTuple):
    key: str
    args: dict[str, object]


def phrase(key: str, /, **args: object) -> Phrase:
    """An argument is text, a number, a phrase or a list of them. `n` picks the plural form."""
    return Phrase(key, args)


YOU = phrase("you")
"""As the argument `who`, this picks the key's second-person wording, `key.you`."""


def plural_form(lang: str, count: int) -> int:
    if lang == "en":
        return int(count != 1)
    if 11 <= count % 100 <= 14:
        return 2
    return 0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2


def _isolated(text: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    if any("\u0590" <= letter <= "\u08ff" or "\ufb1d" <= letter <= "\ufdff" for letter in text):
        return f"\u2068{text}\u2069"
    return text


class Words:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._catalogue = CATALOGUES[lang]

    def __call__(self, key: str, /, **args: object) -> str:
        if args.get("who") == YOU and f"{key}.you" in self._catalogue:
            key += ".you"
        pattern = self._catalogue[key]
        if isinstance(count := args.get("n"), int) and "|" in pattern:
            pattern = pattern.split("|")[plural_form(self.lang, count)]
        return pattern.format_map({name: _isolated(self.of(arg)) for name, arg in args.items()})

    def of(self, thing: object) -> str:
        if isinstance(thing, Phrase):
            return self(thing.key, **thing.args)
        if isinstance(thing, list):
            *most, last = map(self.of, thing)
            return self("and", most=", ".join(most), last=last) if most else last
        if isinstance(thing, float):
            return f"{thing:g}".replace(".", self("decimal-mark"))
        return str(thing)
