"""What an author adds to a record: comments, questions, a title, and where a replay opens."""

from collections.abc import Mapping
from typing import NamedTuple

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.records.validation import InputError, clean_name

NOTE_LIMIT = 1_000
"""Characters in one comment, question or answer."""
LINE_LIMIT = 30
"""Lines in one of them."""
COUNT_LIMIT = 100
TOTAL_LIMIT = 10_000
TITLE_LIMIT = 60
_CONTROLS = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\t")})


class Moment(NamedTuple):
    """Just after a move, as `Record.until` counts; with no moves, just after the deal."""

    round_index: int
    moves: int


class Question(NamedTuple):
    """Asked of the seat to move."""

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
    questions: Mapping[Moment, Question] = {}
    title: str = ""

    @property
    def texts(self) -> list[str]:
        asked = ((each.text, *each.answers.values()) for each in self.questions.values())
        return [*self.comments.values(), *(text for texts in asked for text in texts)]

    @property
    def opening(self) -> Moment:
        return self.start or min(self.questions, default=Moment(0, 0))


NO_NOTES = Notes()


def end_of(record: Record) -> Moment:
    return Moment(len(record.rounds) - 1, len(record.rounds[-1].moves) if record.rounds else 0)


def checked_title(text: str) -> str:
    if len(title := clean_name(text)) > TITLE_LIMIT:
        raise InputError("title-long", limit=TITLE_LIMIT)
    return title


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


def checked_question(question: Question, moment: Moment, record: Record) -> Question:
    check_moment(moment, record)
    legal = Match.from_record(record.until(*moment)).round.legal_moves()
    if not legal:
        raise InputError("question-place")
    given = sorted(question.answers.items())
    answers = {chip: note for chip, text in given if (note := checked_note(text))}
    for chip in answers:
        if chip not in legal:
            raise InputError("answer", chip=chip, allowed=", ".join(map(str, legal)))
    return Question(checked_note(question.text), answers, question.keeps_hands)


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
    asked = sorted(notes.questions.items())
    questions = {moment: checked_question(each, moment, record) for moment, each in asked}
    notes = Notes(comments, notes.start, notes.seat, questions, checked_title(notes.title))
    check_amount(notes.texts)
    return notes
