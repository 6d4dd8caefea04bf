"""One line of a text record, and the ways to read its value."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from twelve_chips.records.text.vocabulary import FILLERS, SCORING_WORDS, Label, meaning
from twelve_chips.records.validation import InputError, excerpt

_TIME = r"\b\d\d?:\d\d(?::\d\d)?\b|\b\d{1,4}[./-]\d\d?[./-](?:\d{4}|[2-9]\d)\b"


def words_in(value: str) -> list[str]:
    """Without remarks in brackets, fillers and a message's time."""
    value = re.sub(r"\([^()\d]*[^\W\d][^()]*\)|\b\d\d?:\d\d\b", " ", value[:500])
    words = re.findall(r"[^\W_]+", value)
    return [word for word in words if not re.fullmatch(FILLERS, word.lower())]


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= 4


def count_numbers(value: str) -> int:
    """0 if there is anything else."""
    words = words_in(value)
    return len(words) if all(map(_is_number, words)) else 0


class TextLine(NamedTuple):
    number: int
    label: Label
    place: int | None
    """The label's own number: 2 in "Trick 2"."""
    value: str
    text: str
    has_colon: bool = False

    @property
    def is_bare(self) -> bool:
        return not any(map(str.isalnum, self.value))

    @property
    def is_play(self) -> bool:
        """A deal or a trick, and not talk of one such as "Trick 3: why?"."""
        has_chips = self.label in (Label.ROUND, Label.TRICK) and re.match(r"[\W_]*\d", self.value)
        return bool(has_chips) or (self.label is Label.ROUND and self.is_bare)

    @property
    def looks_like_play(self) -> bool:
        """Whatever its label, it holds chips or a scoring, and so must not be passed over."""
        text = re.sub(_TIME, " ", self.text)
        _, colon, value = text.rpartition(":")
        is_labelled = colon and (count_numbers(value) or meaning(value, SCORING_WORDS))
        return bool(is_labelled or re.search(r"\b\d\d?(?:[\W_]{1,5}\d\d?\b){2}", text))

    def numbers(self, enough: int) -> list[int]:
        """Words may follow once there are enough."""
        numbers: list[int] = []
        for word in words_in(self.value):
            if _is_number(word):
                numbers.append(int(word))
            elif len(numbers) >= enough and not word[0].isdecimal():
                break
            else:
                raise InputError("number", line=self.number, value=excerpt(word))
        return numbers

    def choice(self, words: dict[str, str]) -> str:
        if word := meaning(self.value, words) or meaning(self.value.partition("(")[0], words):
            return word
        raise self.not_one_of(words)

    def not_one_of(self, allowed: Iterable[object]) -> InputError:
        listed = ", ".join(map(str, allowed))
        return InputError("value", line=self.number, value=excerpt(self.value), allowed=listed)

    def instead_of(self, label: str) -> InputError:
        return InputError("expected", line=self.number, label=label, found=excerpt(self.text))

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError("in-line", line=self.number, cause=error.phrase) from None
