"""What an author adds to a record: comments, where a replay opens, and a question."""

from collections.abc import Mapping
from typing import NamedTuple

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.records.validation import InputError

NOTE_LIMIT = 1_000
"""Characters in one comment, question or answer."""
LINE_LIMIT = 30
"""Lines in one of them."""
COUNT_LIMIT = 100
TOTAL_LIMIT = 10_000
_CONTROLS = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\t")})


class Moment(NamedTuple):
    """Just after a move, as `Record.until` counts; with no moves, just after the deal."""

    round_index: int
    moves: int


class Question(NamedTuple):
    """Asked where the record ends, of the seat to move."""

    text: str = ""
    answers: Mapping[int, str] = {}
    """The author's comment on a legal move, by its chip."""
    keeps_hands: bool = False
    """The other seats hold the record's chips; otherwise those unseen are to be dealt again."""


class Notes(NamedTuple):
    comments: Mapping[Moment, str] = {}
    start: Moment | None = None
    seat: int | None = None
    """The point of view."""
    question: Question | None = None

    @property
    def texts(self) -> list[str]:
        asked = [self.question.text, *self.question.answers.values()] if self.question else []
        return [*self.comments.values(), *asked]


NO_NOTES = Notes()


def checked_note(text: str) -> str:
    """The text as every format carries it: no control codes, and no space at a line's end."""
    lines = text.encode(errors="ignore").decode().splitlines()
    note = "\n".join(line.translate(_CONTROLS).rstrip() for line in lines).strip()
    if len(note) > NOTE_LIMIT:
        raise InputError("note-long", limit=NOTE_LIMIT)
    if note.count("\n") >= LINE_LIMIT:
        raise InputError("note-lines", limit=LINE_LIMIT)
    return note


def check_amount(texts: list[str]) -> None:
    if len(texts) > COUNT_LIMIT:
        raise InputError("notes-many", limit=COUNT_LIMIT)
    if sum(map(len, texts)) > TOTAL_LIMIT:
        raise InputError("notes-long", limit=TOTAL_LIMIT)


def check_moment(moment: Moment, record: Record) -> None:
    index, moves = moment
    if not (0 <= index < len(record.rounds) and 0 <= moves <= len(record.rounds[index].moves)):
        raise InputError("note-place")


def check_question(question: Question, record: Record) -> None:
    legal = Match.from_record(record).round.legal_moves()
    if not legal:
        raise InputError("question-place")
    for chip in question.answers:
        if chip not in legal:
            raise InputError("answer", chip=chip, allowed=", ".join(map(str, legal)))


def with_handover_comments(notes: Notes, record: Record) -> Notes:
    """Like the labels of a record's text, these are in English."""
    comments = dict(notes.comments)
    for seat, index, level, name, is_dealt_again in record.handovers:
        told = f"A bot ({level}) plays on for {name or f'seat {seat + 1}'}."
        told += " This round was dealt again." * is_dealt_again
        had = comments.get(Moment(index, 0), "")
        if index < len(record.rounds) and told not in had:
            comments[Moment(index, 0)] = f"{told}\n{had}"
    return notes._replace(comments=comments)


def checked_notes(notes: Notes, record: Record) -> Notes:
    """The notes as a reader will get them back: cleaned, in order, and without empty comments."""
    ordered = sorted(notes.comments.items())
    comments = {moment: note for moment, text in ordered if (note := checked_note(text))}
    for moment in [*comments, notes.start] if notes.start else comments:
        check_moment(moment, record)
    if notes.seat not in (None, *range(record.rules.players)):
        raise InputError("note-place")
    if question := notes.question:
        given = sorted(question.answers.items())
        answers = {chip: note for chip, text in given if (note := checked_note(text))}
        question = question._replace(text=checked_note(question.text), answers=answers)
        check_question(question, record)
    notes = notes._replace(comments=comments, question=question)
    check_amount(notes.texts)
    return notes
