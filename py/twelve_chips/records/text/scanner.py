"""Finds the label and the value in each line of a text record, whatever is around them."""

import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from twelve_chips.records.markup import BREAK, MARKS, without_marks, without_markup
from twelve_chips.records.text.line import TextLine, count_numbers, words_in
from twelve_chips.records.text.vocabulary import (
    LABELS,
    NOTES,
    SCORING_WORDS,
    Label,
    meaning,
    spelled,
)
from twelve_chips.records.validation import InputError

TEXT_LINE_LIMIT = 5_000
_FREE_TEXT = (Label.SEAT, *NOTES)
_NUMBERED = (Label.SEAT, Label.ROUND, Label.TRICK, Label.COMMENT, Label.ANSWER)
_TITLE = re.compile(r"(?i)twelve[\W_]{0,9}chips[\W_]{0,9}record[\W_]{0,9}(\d{1,3})(?!\d)")
_WORD = "|".join(f"(?P<{label.name}>{spelled(ways)})" for label, ways in LABELS.items())
# Quoting, bullets, emphasis, a line's number or a message's time; then perhaps "2nd".
_LABEL = re.compile(rf"(?i)[\W\d_]*+(?:(?<=\d|-)(?:st|nd|rd|th|й|я)\s+)?(?:{_WORD})(?![^\W\d_])")
_INDEX = re.compile(r"[\s*_#№]*(\d{1,4})(?!\d)")
_COLON = re.compile(r"[\s*_~`\\]*(?:\([^():]*\)\s*)?[:：=]")
_SENDER = re.compile(r"[:>\]]")
_RUN_ON = re.compile(
    rf"(?i)(?<=\s)(?<!стартовый )(?<!первый )(?<!first )(?<!hidden )(?<!of )"
    rf"(?:(?:{spelled('|'.join(LABELS.values()))})\s*\d{{0,4}}:|(?:end|конец)\b)"
)
_JSON_ESCAPES = r"(?:\\u[0-9a-fA-F]{4}|\\/)+"
_EMPHASIS = "*_~`"


def _fits(label: Label, place: int | None, value: str) -> bool:
    """Without a colon, "Round 2 was close" is only talk."""
    if label is Label.SCORING:
        return bool(meaning(value, SCORING_WORDS))
    if label is Label.ROUND and not words_in(value):
        return place is not None
    if label is Label.END:
        return True
    if label is Label.SEAT:
        return place is not None and ":" not in value
    if label is Label.LEADER:
        return 0 < len(words_in(value)) <= 2
    return label not in NOTES and count_numbers(value) > 0


def _without_emphasis(head: str, value: str) -> str:
    """Takes off what closes the marks that the label opened."""
    opened = re.match(r"[\W\d_]*", head)
    before = opened[0] if opened else ""
    closer = before[len(before.rstrip(_EMPHASIS)) :][::-1]
    if not closer or closer in head[len(before) :]:
        return value
    return value[len(closer) :] if value.startswith(closer) else value.rstrip().removesuffix(closer)


def _labelled(number: int, raw: str, text: str, start: int) -> TextLine | None:
    found = _LABEL.match(text, start)
    if not found or not found.lastgroup:
        return None
    label, end, place = Label[found.lastgroup], found.end(), None
    if label in _NUMBERED and (index := _INDEX.match(text, end)):
        place, end = int(index[1]), index.end()
    colon = _COLON.match(text, end)
    if not colon and not _fits(label, place, text[end:]):
        return None
    end = colon.end() if colon else end
    value = text[end:]
    if label in _FREE_TEXT:
        kept = [at for at, sign in enumerate(raw) if sign not in MARKS]
        value = _without_emphasis(text[start:end], raw[kept[end - 1] + 1 :])
    if not colon:
        value = value.lstrip(" \t\xa0-–—|.,;)")
    return TextLine(number, label, place, value, text.strip(), bool(colon))


def _line(number: int, raw: str) -> TextLine:
    text = without_marks(raw)
    if line := _labelled(number, raw, text, 0):
        return line
    if title := _TITLE.search(text):
        before, after = text[: title.start()], _RUN_ON.split(text[title.end() :], maxsplit=1)[0]
        # In mid-sentence, the number may be no version: "my Twelve Chips record 3 days ago".
        if not any(map(str.isalpha, before)) or not re.match(r"\s*\w", after):
            return TextLine(number, Label.TITLE, int(title[1]), "", text.strip())
    for sender in _SENDER.finditer(text, 0, 80):
        if line := _labelled(number, raw, text, sender.end()):
            return line
    return TextLine(number, Label.NONE, None, raw, text.strip())


def _lines_in(number: int, raw: str) -> list[TextLine]:
    """One, unless Markdown or a one-line field has run several together."""
    line = _line(number, raw)
    if line.label in (*_FREE_TEXT, Label.NONE, Label.END):
        return [line]
    cuts = [0, *(found.start() for found in _RUN_ON.finditer(raw)), len(raw)]
    pieces = [_line(number, raw[start:end]) for start, end in pairwise(cuts)]
    labelled = [piece for piece in pieces if piece.label]
    return labelled if len(labelled) > 1 else [line]


def _unwrapped(text: str) -> str:
    """The first lines show how all are wrapped: markup in a name or a comment is only text."""
    first = re.search(rf"(?i)record(?:\s|&nbsp;)+\d|(?:{LABELS[Label.PLAYERS]}):", text)
    if not first:
        return text
    before = text[: first.start()].rpartition("\n")[2]
    after = text[first.end() : first.end() + 30]
    if re.match(r"\s*\d?(?:\\r)?\\n", after):
        text = re.sub(_JSON_ESCAPES, lambda found: json.loads(f'"{found[0]}"'), text)
        return re.sub(r"(?:\\r)?\\n", BREAK, text)
    sample = before + first[0] + after
    return text if without_markup(sample) == sample else without_markup(text)


def _each_line(text: str) -> Iterator[TextLine]:
    whole = _unwrapped(re.sub("[\x00-\x08\x0e-\x1f]", "", text))
    for number, written in enumerate(whole.splitlines(), 1):
        for raw in written.split(BREAK):
            if re.search(r"[^\W_]|[\u2600-\u27bf\U0001f000-\U0001faff]", raw):
                yield from _lines_in(number, raw)


def scan(text: str) -> list[TextLine]:
    """The lines that say something."""
    lines = list(islice(_each_line(text), TEXT_LINE_LIMIT + 1))
    if len(lines) > TEXT_LINE_LIMIT:
        raise InputError("too-many-lines", limit=TEXT_LINE_LIMIT)
    # What ends the line of a lone number, such as a table's bar, is no part of a name either.
    plain = (line for line in lines if line.label is Label.PLAYERS and count_numbers(line.value))
    ending = next((re.split(r"[^\W_]", line.text)[-1].strip() for line in plain), "")
    if not ending:
        return lines
    return [line._replace(value=line.value.rstrip().removesuffix(ending)) for line in lines]
