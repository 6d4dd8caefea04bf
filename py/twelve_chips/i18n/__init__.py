"""The game speaks in phrases, put into words only when they are shown."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from unicodedata import bidirectional

from twelve_chips.i18n.files import read_words
from twelve_chips.i18n.languages import LANGUAGES

FALLBACK = "en"


@cache
def catalogue(lang: str) -> dict[str, str]:
    """The patterns by their keys. In a page, each bundle adds its own."""
    return read_words(lang)


def first_spoken(tags: Iterable[str]) -> str | None:
    """The first language that we have among tags such as `ru`, `ru-RU` and `RU_ru`."""
    codes = (tag.strip().lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), None)


class Phrase(NamedTuple):
    key: str
    args: dict[str, object]


def phrase(key: str, /, **args: object) -> Phrase:
    """An argument is text, a number, a phrase or a list of them. `n` picks the plural form."""
    return Phrase(key, args)


YOU = phrase("you")
"""As the argument `who`, this picks the key's second-person wording, `key.you`."""


def _isolated(text: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    if max(text, default="") < "\u0590" or "\u2068" in text:
        return text
    if any(bidirectional(letter) in ("R", "AL", "AN") for letter in text):
        return f"\u2068{text}\u2069"
    return text


class Words:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._language = LANGUAGES[lang]
        self._catalogue = catalogue(lang)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and other.lang == self.lang

    def __hash__(self) -> int:
        return hash(self.lang)

    def __contains__(self, key: str) -> bool:
        return key in self._catalogue

    def __call__(self, key: str, /, **args: object) -> str:
        if not args:
            return self._catalogue[key].format()
        if args.get("who") == YOU and f"{key}.you" in self._catalogue:
            key += ".you"
        pattern = self._catalogue[key]
        if isinstance(count := args.get("n"), int) and "|" in pattern:
            pattern = pattern.split("|")[self._language.plural_form(count)]
        return pattern.format_map(
            {
                name: _isolated(arg) if isinstance(arg, str) else self.of(arg)
                for name, arg in args.items()
            }
        )

    def of(self, thing: object) -> str:
        if isinstance(thing, Phrase):
            return self(thing.key, **thing.args)
        if isinstance(thing, list):
            *most, last = (_isolated(self.of(each)) for each in thing)
            return self("and", most=", ".join(most), last=last) if most else last
        if isinstance(thing, float):
            return f"{thing:g}".replace(".", self("decimal-mark"))
        return str(thing)
