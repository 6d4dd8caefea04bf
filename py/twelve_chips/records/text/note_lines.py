"""The lines of a text record that hold its notes."""

import re

from twelve_chips.engine.record import Record
from twelve_chips.records.notes import (
    Moment,
    Notes,
    Question,
    check_amount,
    check_moment,
    check_question,
    checked_note,
    checked_notes,
)
from twelve_chips.records.text.heading import Heading, read_seat
from twelve_chips.records.text.line import TextLine
from twelve_chips.records.text.vocabulary import HANDS_WORDS, KEPT, LABELS, MOVE, Label
from twelve_chips.records.validation import InputError

_START = (
    rf"(?i)\W*(?:{LABELS[Label.ROUND]})\W*(\d{{1,4}})"
    rf"(?:\W*(?:{LABELS[Label.TRICK]})\W*([1-9]\d?)\W*(?:{MOVE})\W*([1-9]))?\W*"
)


def _read_start(line: TextLine, record: Record) -> Moment:
    found, whole = re.fullmatch(_START, line.value), 2 * record.rules.players
    if not found or int(found[3] or 0) > whole:
        raise line.not_one_of(["round 2, trick 1, move 3"])
    moment = Moment(int(found[1]) - 1, (int(found[2] or 1) - 1) * whole + int(found[3] or 0))
    with line.named_in_errors():
        check_moment(moment, record)
    return moment


def _subject(line: TextLine, moment: Moment, record: Record) -> Moment | int | None:
    """A comment's moment, an answer's chip, or None for the question."""
    if line.label is Label.COMMENT:
        return moment
    if moment != (len(record.rounds) - 1, len(record.rounds[-1].moves)):
        raise InputError("question-place")
    chip = line.place or 0 if line.label is Label.ANSWER else None
    check_question(Question(answers={} if chip is None else {chip: ""}), record)
    return chip


def read_notes(placed: list[tuple[TextLine, Moment]], heading: Heading, record: Record) -> Notes:
    """`placed` has each line of a note, with the moment that it is about."""
    texts: dict[Moment | int | None, str] = {}
    for line, moment in placed:
        with line.named_in_errors():
            subject, text = _subject(line, moment, record), line.value.removeprefix(" ")
            texts[subject] = f"{texts[subject]}\n{text}" if subject in texts else text
            checked_note(texts[subject])
            check_amount([each.strip() for each in texts.values()])
    comments = {moment: text for moment, text in texts.items() if isinstance(moment, Moment)}
    answers = {chip: text for chip, text in texts.items() if isinstance(chip, int)}
    start, view, hands = map(heading.get, (Label.START, Label.VIEW, Label.HANDS))
    question = None
    if answers or None in texts:
        keeps_hands = hands is not None and hands.choice(HANDS_WORDS) == KEPT
        question = Question(texts.get(None, ""), answers, keeps_hands)
    seat = read_seat(view, record.seats, range(record.rules.players)) if view else None
    notes = Notes(comments, _read_start(start, record) if start else None, seat, question)
    return checked_notes(notes, record)
