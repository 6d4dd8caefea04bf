"""The lines of a text record that hold its notes."""

import re
from collections.abc import Callable
from typing import TypeVar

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
from twelve_chips.records.text.lines import LabelledLine
from twelve_chips.records.text.setup import choice, not_allowed, seat_named
from twelve_chips.records.text.vocabulary import HANDS_WORDS, KEPT, LABELS, MOVE, Label
from twelve_chips.records.validation import InputError

T = TypeVar("T")

_START = (
    rf"(?i)\W*(?:{LABELS[Label.ROUND]})\W*(\d{{1,4}})"
    rf"(?:\W*(?:{LABELS[Label.TRICK]})\W*([1-9]\d?)\W*(?:{MOVE})\W*([1-9]))?\W*"
)


def _at(line: LabelledLine, check: Callable[[], T]) -> T:
    try:
        return check()
    except InputError as error:
        raise line.refusal(error) from None


def _start(line: LabelledLine, record: Record) -> Moment:
    found, whole = re.fullmatch(_START, line.value), 2 * record.rules.players
    if not found or int(found[3] or 0) > whole:
        raise not_allowed(line, "round 2, trick 1, move 3")
    moment = Moment(int(found[1]) - 1, (int(found[2] or 1) - 1) * whole + int(found[3] or 0))
    _at(line, lambda: check_moment(moment, record))
    return moment


def _seat(line: LabelledLine, record: Record) -> int:
    if (seat := seat_named(line.value, record.seats)) is None:
        raise not_allowed(line, ", ".join(map(str, range(1, record.rules.players + 1))))
    return seat


class NoteLines:
    """Gathers them as the rounds are read, and refuses at the line that passes a limit."""

    def __init__(self) -> None:
        self._texts: dict[Moment | int | None, str] = {}
        """By a comment's moment or an answer's chip; the question's own is under None."""
        self._asked: list[tuple[LabelledLine, Moment]] = []
        self._hands: LabelledLine | None = None

    @property
    def is_empty(self) -> bool:
        return not self._texts

    def add(self, line: LabelledLine, now: Moment, trick_start: int) -> None:
        if line.label is Label.HANDS:
            self._hands = line
            return
        key: Moment | int | None = None
        if line.label is Label.COMMENT:
            key = now if line.place is None else now._replace(moves=trick_start + line.place)
            if line.place is not None and not trick_start < key.moves <= now.moves:
                raise line.refusal(InputError("note-place"))
        else:
            self._asked.append((line, now))
            if line.label is Label.ANSWER:
                key = line.place or 0
        value = line.value.removeprefix(" ")
        self._texts[key] = f"{self._texts[key]}\n{value}" if key in self._texts else value
        _at(line, lambda: checked_note(self._texts[key]))
        _at(line, lambda: check_amount([text.strip() for text in self._texts.values()]))

    def _question(self, record: Record) -> Question | None:
        end = Moment(len(record.rounds) - 1, len(record.rounds[-1].moves))
        for line, moment in self._asked:
            try:
                if moment != end:
                    raise InputError("question-place")
                chips = [line.place or 0] if line.label is Label.ANSWER else []
                check_question(Question(answers=dict.fromkeys(chips, "")), record)
            except InputError as error:
                raise line.refusal(error) from None
        if not self._asked:
            return None
        answers = {key: text for key, text in self._texts.items() if isinstance(key, int)}
        keeps_hands = self._hands is not None and choice(self._hands, HANDS_WORDS) == KEPT
        return Question(self._texts.get(None, ""), answers, keeps_hands)

    def notes(self, setup: list[LabelledLine], record: Record) -> Notes:
        given = {line.label: line for line in setup}
        notes = Notes(
            {key: text for key, text in self._texts.items() if isinstance(key, Moment)},
            _start(given[Label.START], record) if Label.START in given else None,
            _seat(given[Label.VIEW], record) if Label.VIEW in given else None,
            self._question(record),
        )
        return checked_notes(notes, record)
