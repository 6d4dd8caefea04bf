"""The lines of a text record that hold its notes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from twelve_chips.engine.record import Record
from twelve_chips.records import notes
from twelve_chips.records.notes import Moment, Notes, Question
from twelve_chips.records.text.heading import Heading, read_seat
from twelve_chips.records.text.line import TextLine
from twelve_chips.records.text.vocabulary import HANDS_WORDS, KEPT, LABELS, MOVE, NOTES, Label
from twelve_chips.records.validation import InputError

Placed = dict[tuple[Moment, Label, int], list[TextLine]]
"""Each note's lines, by its moment, its label and the chip that it answers."""
_START = (
    rf"(?i)\W*(?:{LABELS[Label.ROUND]})\W*(\d{{1,4}})"
    rf"(?:\W*(?:{LABELS[Label.TRICK]})\W*([1-9]\d?)\W*(?:{MOVE})\W*([1-9]))?\W*"
)


@contextmanager
def named_in_errors(line: TextLine) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("in-line", line=line.number, cause=error.phrase) from None


def with_whole_notes(lines: list[TextLine]) -> list[TextLine]:
    """A note runs on to a blank line, or to one that can only be the record's own."""
    last_end = max((line.number for line in lines if line.label is Label.END), default=0)
    joined, below = lines[:1], lines[0].number + 1
    for line in lines[1:]:
        words = re.sub(r"^[\s>]+", "", line.text if line.label else line.value)
        # A record's labels start alike, so among capitals a small letter is a sentence's.
        is_small = words.lstrip("*_")[:1].islower() and not joined[-1].text.islower()
        if line.label is Label.END:
            is_own = len(words.split()) < 3 and not (is_small and line.number < last_end)
        elif line.label in (*NOTES, Label.HANDS, Label.FORMAT) or (line.is_play and line.numbers):
            is_own = True
        else:
            is_own = bool(line.label) and not is_small and (line.is_play or ":" in words)
        if joined[-1].label in NOTES and line.number == below and not is_own:
            joined[-1] = joined[-1]._replace(value=f"{joined[-1].value} {words}")
        else:
            joined.append(line)
        below = line.number + 1
    return joined


def _read_start(line: TextLine, record: Record) -> Moment:
    found, whole = re.fullmatch(_START, line.value), 2 * record.rules.players
    if not found or int(found[3] or 0) > whole:
        raise line.not_one_of(["round 2, trick 1, move 3"])
    moment = Moment(int(found[1]) - 1, (int(found[2] or 1) - 1) * whole + int(found[3] or 0))
    with named_in_errors(line):
        notes.check_moment(moment, record)
    return moment


def read_notes(placed: Placed, heading: Heading, record: Record) -> Notes:
    comments: dict[Moment, str] = {}
    questions: dict[Moment, Question] = {}
    for (moment, label, chip), lines in placed.items():
        text = "\n".join(line.value.removeprefix(" ") for line in lines)
        asked = questions.get(moment, Question())
        if label is Label.HANDS:
            asked = asked._replace(keeps_hands=lines[-1].choice(HANDS_WORDS) == KEPT)
        elif label is Label.ANSWER:
            asked = asked._replace(answers={**asked.answers, chip: text})
        elif label is Label.QUESTION:
            asked = asked._replace(text=text)
        with named_in_errors(lines[0]):
            if label is not Label.COMMENT:
                questions[moment] = notes.checked_question(asked, moment, record)
            elif comment := notes.checked_note(text):
                comments[moment] = comment
            notes.check_amount(Notes(comments, questions=questions).texts)
    start, view, title = map(heading.get, (Label.START, Label.VIEW, Label.TITLE))
    seat = read_seat(view, record.seats, range(record.rules.players)) if view else None
    opening = _read_start(start, record) if start else None
    read = Notes(comments, opening, seat, questions, title.value if title else "")
    return notes.checked_notes(read, record)
