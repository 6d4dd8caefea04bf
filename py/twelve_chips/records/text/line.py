"""Finds the label and the value in each line of a text record, whatever is around them."""

import json
import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from twelve_chips.records.markup import BREAK, MARKS, without_marks, without_markup
from twelve_chips.records.text.vocabulary import (
    FILLERS,
    LABELS,
    NOTES,
    SCORING_WORDS,
    Label,
    meaning,
    spelled,
)
from twelve_chips.records.validation import InputError, excerpt

TEXT_LINE_LIMIT = 5_000
_FREE_TEXT = (Label.SEAT, Label.TITLE, *NOTES)
_FORMAT = r"(?i)twelve[\W_]{0,9}chips[\W_]{0,9}record[\W_]{0,9}(\d{1,3})(?!\d)"
_WORD = "|".join(f"(?P<{label.name}>{spelled(ways)})" for label, ways in LABELS.items())
# A message's sender; quoting, bullets, emphasis or a time; "2nd"; the label; its number; a colon.
_LABEL = re.compile(
    r"(?i)(?:.{0,80}?[:>\]])??(?P<lead>[\W\d_]*+)(?:(?<=\d|-)(?:st|nd|rd|th|й|я)\s+)?"
    rf"(?:{_WORD})(?![^\W\d_])(?P<index>[\s*_#№]*(?P<place>\d{{1,4}})(?!\d))?"
    r"(?P<colon>[\s*_~`\\]*(?:\([^():]*\)\s*)?[:：=])?"
)
_RUN_ON = (
    r"(?i)(?<=\s)(?<!стартовый )(?<!первый )(?<!first )(?<!hidden )(?<!of )"
    rf"(?=(?:{spelled('|'.join(LABELS.values()))})\s*\d{{0,4}}:|(?:end|конец)\b)"
)


def split_numbers(value: str) -> tuple[list[int], str]:
    """The numbers that it starts with, and the rest from the first word that is no filler."""
    found = re.match(rf"(?i)(?:[\W_]|\d{{1,4}}(?![^\W_])|(?:{FILLERS})\b)*+", value)
    end = found.end() if found else 0
    return list(map(int, re.findall(r"\d+", value[:end]))), value[end:]


class TextLine(NamedTuple):
    number: int
    text: str
    label: Label = Label.NONE
    place: int | None = None
    """The label's own number: 2 in "Trick 2"."""
    value: str = ""

    @property
    def is_play(self) -> bool:
        """A deal or a trick, and not talk of one such as "Trick 3: why?"."""
        is_bare = self.label is Label.ROUND and not any(map(str.isalnum, self.value))
        return is_bare or (self.label in (Label.ROUND, Label.TRICK) and bool(self.numbers))

    @property
    def numbers(self) -> list[int]:
        return split_numbers(self.value)[0]

    def choice(self, words: dict[str, str]) -> str:
        if word := meaning(self.value, words) or meaning(self.value.partition("(")[0], words):
            return word
        raise self.not_one_of(words)

    def not_one_of(self, allowed: Iterable[object]) -> InputError:
        listed = ", ".join(map(str, allowed))
        return InputError("value", line=self.number, value=excerpt(self.value), allowed=listed)

    def instead_of(self, label: str) -> InputError:
        return InputError("expected", line=self.number, label=label, found=excerpt(self.text))


def _needs_no_colon(line: TextLine) -> bool:
    """Without one, "Round 2 was close" is only talk."""
    numbers, rest = split_numbers(line.value)
    fits = {
        Label.END: True,
        Label.SCORING: meaning(line.value, SCORING_WORDS),
        Label.SEAT: line.place and ":" not in line.value,
        Label.LEADER: 0 < len(re.findall(r"[^\W_]+", line.value)) <= 2,
        Label.ROUND: (line.place or numbers) and not rest,
    }
    return bool(fits.get(line.label, numbers and not rest and line.label not in _FREE_TEXT))


def _line(number: int, raw: str) -> TextLine:
    text = without_marks(raw)
    plain = TextLine(number, text.strip(), value=raw)
    if found := _LABEL.match(text):
        label = next(label for label in LABELS if found[label.name])
        is_numbered = found["colon"] or label in (Label.SEAT, Label.ROUND, Label.TRICK)
        end = found.end() if is_numbered else found.end(label.name)
        value = text[end:] if found["colon"] else text[end:].lstrip(" \t\xa0-–—|.,;)")
        if label in _FREE_TEXT:
            # These keep their invisible signs, and lose only the emphasis that the label opened.
            kept = [at for at, sign in enumerate(raw) if sign not in MARKS]
            value = raw[kept[-len(value) - 1] + 1 :]
            closer = found["lead"][len(found["lead"].rstrip("*_~`")) :][::-1]
            if closer not in text[found.end("lead") : end]:
                value = value.rstrip().removeprefix(closer).removesuffix(closer)
        place = int(found["place"]) if found["place"] and is_numbered else None
        line = TextLine(number, plain.text, label, place, value)
        if found["colon"] or _needs_no_colon(line):
            plain = line
    # In mid-sentence, the number may be no version: "my Twelve Chips record 3 days ago".
    if plain.label not in _FREE_TEXT and (named := re.search(_FORMAT, text)):
        is_talk = re.search(r"[^\W\d_]", text[: named.start()]) and re.match(
            r"\s*\w", re.split(_RUN_ON, text[named.end() :])[0]
        )
        return plain if is_talk else TextLine(number, plain.text, Label.FORMAT, int(named[1]))
    return plain


def _lines_in(number: int, raw: str) -> list[TextLine]:
    """One, unless Markdown or a one-line field has run several together."""
    line = _line(number, raw)
    if line.label in (*_FREE_TEXT, Label.NONE, Label.END):
        return [line]
    pieces = [_line(number, piece) for piece in re.split(_RUN_ON, raw)]
    return pieces if sum(bool(piece.label) for piece in pieces) > 1 else [line]


def _unescaped(text: str) -> str:
    """The first lines show how all are wrapped: markup in a name or a comment is only text."""
    first = re.search(
        rf"(?im)^.*?(?:record(?:\s|&nbsp;)+\d|(?:{LABELS[Label.PLAYERS]}):)(.{{0,30}})", text
    )
    if first and re.match(r"\s*\d?(?:\\r)?\\n", first[1]):
        text = re.sub(r"(?:\\u[0-9a-fA-F]{4}|\\/)+", lambda each: json.loads(f'"{each[0]}"'), text)
        return re.sub(r"(?:\\r)?\\n", BREAK, text)
    return without_markup(text) if first and without_markup(first[0]) != first[0] else text


def scan(text: str) -> list[TextLine]:
    """The lines that say something."""
    whole = _unescaped(re.sub("[\x00-\x08\x0e-\x1f]", "", text))
    found = (
        line
        for number, written in enumerate(whole.splitlines(), 1)
        for raw in written.split(BREAK)
        for line in _lines_in(number, raw)
        if re.search(r"[^\W_]|[\u2600-\u27bf\U0001f000-\U0001faff]", line.text)
    )
    if len(lines := list(islice(found, TEXT_LINE_LIMIT + 1))) > TEXT_LINE_LIMIT:
        raise InputError("too-many-lines", limit=TEXT_LINE_LIMIT)
    # What ends the line of a lone number, such as a table's bar, is no part of a name either.
    counts = (line.text for line in lines if line.label is Label.PLAYERS and line.numbers)
    ending = re.split(r"[^\W_]", next(counts, ""))[-1].strip()
    return [line._replace(value=line.value.rstrip().removesuffix(ending)) for line in lines]
