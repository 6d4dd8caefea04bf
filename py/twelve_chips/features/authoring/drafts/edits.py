"""Each change that an author can make, as a function from a draft to a draft."""

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.rules import Rules
from twelve_chips.features.authoring.drafts.draft import Draft
from twelve_chips.features.authoring.drafts.layout import Layout
from twelve_chips.records.notes import Moment, Question, end_of
from twelve_chips.records.validation import NAME_LIMIT, clean_name


def dealt(draft: Draft, round_: RoundRecord) -> Draft:
    """A reader starts at a position that was placed, and not in the moves made up for it."""
    record = draft.record._replace(rounds=(*draft.record.rounds, round_))
    start = end_of(record) if round_.moves else draft.notes.start
    return Draft(record, None, draft.notes._replace(start=start))


def dealing_next(draft: Draft) -> Draft:
    leader = Match.from_record(draft.record).next_leader
    return draft._replace(dealing=Layout(((),) * draft.record.rules.players, leader))


def _cut(draft: Draft, record: Record, at: Moment) -> Draft:
    """A changed game is no longer the daily deal that was played."""
    notes = draft.notes._replace(
        comments={moment: text for moment, text in draft.notes.comments.items() if moment <= at},
        questions={moment: each for moment, each in draft.notes.questions.items() if moment <= at},
        start=draft.notes.start if draft.notes.start and draft.notes.start <= at else None,
    )
    return Draft(record._replace(daily=""), None, notes)


def moved(draft: Draft, at: Moment, chip: int) -> Draft:
    """The draft goes on from here with this move, without whatever followed before."""
    match = Match.from_record(draft.record.until(*at))
    match.apply(chip)
    return _cut(draft, match.record, at)


def rescored(draft: Draft, scoring: str, tokens: tuple[int, ...]) -> Draft:
    """If the match is now won sooner, it ends there."""
    rules = draft.record.rules
    record = draft.record._replace(
        rules=Rules(rules.players, scoring, rules.quick), head_start=tokens
    )
    if record == draft.record:
        return draft
    for count in range(1, len(record.rounds) + 1):
        if Match.from_record(shorter := record._replace(rounds=record.rounds[:count])).winners:
            return _cut(draft, shorter, end_of(shorter))
    return draft._replace(record=record._replace(daily=""))


def seated(draft: Draft, seats: tuple[Participant, ...]) -> Draft:
    return draft._replace(record=draft.record._replace(seats=seats))


def renamed(draft: Draft, seat: int, name: str) -> Draft:
    """A bot that is given a name becomes a person."""
    seats = list(draft.record.seats)
    seats[seat] = Participant(name=clean_name(name)[:NAME_LIMIT].rstrip(), face=seats[seat].face)
    return seated(draft, tuple(seats))


def commented(draft: Draft, at: Moment, text: str) -> Draft:
    comments = {**draft.notes.comments, at: text}
    kept = {moment: each for moment, each in comments.items() if each.strip()}
    return draft._replace(notes=draft.notes._replace(comments=kept))


def asked(draft: Draft, at: Moment, question: Question | None) -> Draft:
    """None removes the question."""
    questions = {moment: each for moment, each in draft.notes.questions.items() if moment != at}
    if question:
        answers = {chip: text for chip, text in question.answers.items() if text.strip()}
        questions[at] = question._replace(answers=answers)
    return draft._replace(notes=draft.notes._replace(questions=questions))
