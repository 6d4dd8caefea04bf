"""Writes a record as short, readable text."""

from twelve_chips.engine.record import Record
from twelve_chips.records.notes import (
    NO_NOTES,
    Moment,
    Notes,
    checked_notes,
    end_of,
    with_handover_comments,
)
from twelve_chips.records.text.vocabulary import DEALT_AGAIN, KEPT, Label

PLAIN_VERSION, NOTES_VERSION, QUICK_VERSION, STUDY_VERSION = 1, 2, 3, 4


def _groups(*groups: tuple[int, ...]) -> str:
    return " / ".join(" ".join(map(str, group)) for group in groups if group)


def _note(label: str, text: str | None) -> list[str]:
    """Each line has the label, so that nothing in a note can pass for play."""
    return [] if text is None else [f"{label}: {line}".rstrip() for line in text.split("\n")]


def _setup(record: Record, notes: Notes) -> list[str]:
    players = record.rules.players
    version = PLAIN_VERSION if notes == NO_NOTES else NOTES_VERSION
    version = QUICK_VERSION if record.rules.quick else version
    if notes.title or any(at != end_of(record) for at in notes.questions):
        version = STUDY_VERSION
    lines = [f"{Label.FORMAT} {version}", *_note("Title", notes.title or None)]
    lines += [f"Players: {players}", f"Scoring: {record.rules.scoring}"]
    if record.rules.quick:
        lines.append(f"{Label.GOAL}: {record.rules.tokens_to_win}")
    for number, seat in enumerate(record.seats, 1):
        lines.append(f"Seat {number}: {seat.player} {seat.name}".rstrip())
    if any(record.head_start):
        lines.append(f"Tokens: {_groups(record.head_start)}")
    if record.daily:
        lines.append(f"Daily: {record.daily}")
    if record.assisted:
        lines.append("Assisted: yes")
    if start := notes.start:
        trick, move = divmod(start.moves - 1, 2 * players)
        place = f", trick {trick + 1}, move {move + 1}" if start.moves else ""
        lines.append(f"Start: round {start.round_index + 1}{place}")
    if notes.seat is not None:
        lines.append(f"Point of view: seat {notes.seat + 1}")
    return lines


def _notes_at(moment: Moment, move: str, notes: Notes, end: Moment) -> list[str]:
    lines = _note(f"Comment{move}", notes.comments.get(moment))
    if question := notes.questions.get(moment):
        is_last = moment == end
        lines += [""] * is_last + _note("Question" if is_last else f"Question{move}", question.text)
        for chip, text in question.answers.items():
            lines += _note(f"Answer {chip}", text)
        lines.append(f"Hidden hands: {KEPT if question.keeps_hands else DEALT_AGAIN}")
    return lines


def write_text(record: Record, notes: Notes = NO_NOTES) -> str:
    """An InputError if the notes pass a limit or do not fit the record."""
    notes = checked_notes(with_handover_comments(notes, record), record)
    players, end = record.rules.players, end_of(record)
    lines = _setup(record, notes)
    for index, (deal, moves) in enumerate(record.rounds):
        lines += ["", f"Round {index + 1}: {_groups(*deal.hands)}", f"Leader: {deal.leader + 1}"]
        lines += _notes_at(Moment(index, 0), "", notes, end)
        for trick, start in enumerate(range(0, len(moves), 2 * players), 1):
            chips = moves[start : start + 2 * players]
            lines.append(f"Trick {trick}: {_groups(chips[:players], chips[players:])}")
            for move in range(1, len(chips) + 1):
                lines += _notes_at(Moment(index, start + move), f" on move {move}", notes, end)
    return "\n".join([*lines, "", "End", ""])
