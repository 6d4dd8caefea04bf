"""What is in the editor, and the link that comes of it."""

from typing import NamedTuple

from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.rules import Rules
from twelve_chips.features.authoring.drafts.layout import Layout
from twelve_chips.i18n import Phrase
from twelve_chips.match.cast import CAST, cast_of
from twelve_chips.records.link import Link
from twelve_chips.records.notes import NO_NOTES, Moment, Notes, check_amount, checked_note, end_of
from twelve_chips.records.validation import InputError


class Draft(NamedTuple):
    record: Record
    """It has no rounds until the first deal is whole."""
    dealing: Layout | None
    """The chips being placed for the next round."""
    notes: Notes = NO_NOTES
    """As they were typed, even past a limit: only a link has to fit."""


class Shelved(NamedTuple):
    key: str
    draft: Draft
    changed: str


class Overrun(NamedTuple):
    cause: Phrase
    at: Moment | None
    """None if it is all the notes together."""


def blank(rules: Rules, seats: tuple[Participant, ...] = ()) -> Draft:
    seats = (*seats, *(Participant(),) * rules.players)[: rules.players]
    return Draft(Record(rules, seats, (0,) * rules.players), Layout(((),) * rules.players))


def overrun(notes: Notes) -> Overrun | None:
    """What keeps the notes from fitting in a link."""
    texts = [*notes.comments.items()]
    for moment, question in notes.questions.items():
        texts += ((moment, text) for text in (question.text, *question.answers.values()))
    cleaned, at = [], None
    try:
        for at, text in texts:  # noqa: B007 - the handler reads it
            cleaned.append(checked_note(text))
        at = None
        check_amount(cleaned)
    except InputError as error:
        return Overrun(error.phrase, at)
    return None


def can_deal_again(draft: Draft, at: Moment) -> bool:
    """Later moves, or another question of the round, need the hands as they are."""
    of_the_round = [each for each in draft.notes.questions if each.round_index == at.round_index]
    return of_the_round == [at] == [end_of(draft.record)]


def link_of(draft: Draft) -> Link:
    record, notes, end = draft.record, draft.notes, end_of(draft.record)
    questions = {
        at: each._replace(keeps_hands=each.keeps_hands or not can_deal_again(draft, at))
        for at, each in sorted(notes.questions.items())
    }
    if end in questions and not questions[end].keeps_hands:
        match = Match.from_record(record)
        last = record.rounds[-1]._replace(deal=fitting_deal(match.view(match.round.to_move)))
        record = record._replace(rounds=(*record.rounds[:-1], last))
    if any(seat.face for seat in record.seats):
        # A poster cannot work out who gives way to whom, so every animal is named.
        worn = zip(record.seats, cast_of(record.seats), strict=True)
        seats = tuple(seat._replace(face=CAST.index(animal) + 1) for seat, animal in worn)
        record = record._replace(seats=seats)
    start = notes.start or (min([*notes.comments, *questions]) if questions else None)
    return Link.of(record, notes._replace(start=start, seat=notes.seat or 0, questions=questions))
