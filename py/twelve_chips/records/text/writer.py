"""Writes a record as short, readable text."""

from twelve_chips.engine.record import Record
from twelve_chips.records.notes import (
    NO_NOTES,
    Moment,
    Notes,
    checked_notes,
    with_handover_comments,
)
from twelve_chips.records.text.vocabulary import DEALT_AGAIN, KEPT, Label

PLAIN_VERSION, NOTES_VERSION, QUICK_VERSION = 1, 2, 3


def _groups(*groups: tuple[int, ...]) -> str:
    return " / ".join(" ".join(map(str, group)) for group in groups if group)


def _note(label: str, text: str | None) -> list[str]:
    """Each line has the label, so that nothing in a note can pass for play."""
    return [] if text is None else [f"{label}: {line}".rstrip() for line in text.split("\n")]


def _setup(record: Record, notes: Notes) -> list[str]:
    players = record.rules.players
    version = PLAIN_VERSION if notes == NO_NOTES else NOTES_VERSION
    version = QUICK_VERSION if record.rules.quick else version
    lines = [f"{Label.TITLE} {version}", f"Players: {players}", f"Scoring: {record.rules.scoring}"]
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


def _round(record: Record, index: int, notes: Notes) -> list[str]:
    players, (deal, moves) = record.rules.players, record.rounds[index]
    lines = ["", f"Round {index + 1}: {_groups(*deal.hands)}", f"Leader: {deal.leader + 1}"]
    lines += _note("Comment", notes.comments.get(Moment(index, 0)))
    for trick, start in enumerate(range(0, len(moves), 2 * players), 1):
        chips = moves[start : start + 2 * players]
        lines.append(f"Trick {trick}: {_groups(chips[:players], chips[players:])}")
        for move in range(1, len(chips) + 1):
            lines += _note(
                f"Comment on move {move}", notes.comments.get(Moment(index, start + move))
            )
    return lines


def write_text(record: Record, notes: Notes = NO_NOTES) -> str:
    """An InputError if the notes pass a limit or do not fit the record."""
    notes = checked_notes(with_handover_comments(notes, record), record)
    lines = _setup(record, notes)
    for index in range(len(record.rounds)):
        lines += _round(record, index, notes)
    if question := notes.question:
        lines += ["", *_note("Question", question.text)]
        for chip, text in question.answers.items():
            lines += _note(f"Answer {chip}", text)
        lines.append(f"Hidden hands: {KEPT if question.keeps_hands else DEALT_AGAIN}")
    return "\n".join([*lines, "", "End", ""])
