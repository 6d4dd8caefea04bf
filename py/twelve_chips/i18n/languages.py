"""The languages. Their words are in a file each, in every folder named `words`."""

from collections.abc import Callable
from typing import NamedTuple


class Language(NamedTuple):
    name: str
    plural_form: Callable[[int], int]
    """Which of a pattern's `|` parts goes with this number."""


def _one_few_many(count: int) -> int:
    if 11 <= count % 100 <= 14:
        return 2
    return 0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2


LANGUAGES = {
    "en": Language("English", lambda count: int(count != 1)),
    "ru": Language("Русский", _one_few_many),
}
