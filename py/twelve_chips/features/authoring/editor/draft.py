"""What is in the editor, as it is kept between visits."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from twelve_chips.engine.deal import Deal, check_seat
from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.rules import DEALT_PER_COLOUR, Rules, is_red
from twelve_chips.records.link import MATCH, read_link, write_code
from twelve_chips.records.notes import (
    NO_NOTES,
    Moment,
    Notes,
    Question,
    check_moment,
    checked_notes,
)
from twelve_chips.records.validation import (
    NAME_LIMIT,
    InputError,
    clean_name,
    compact_json,
    versioned_json,
)

VERSION = 1


class Draft(NamedTuple):
    record: Record
    """It has no rounds until the first deal is whole."""
    dealing: Deal | None
    """The hands being dealt for the next round."""
    notes: Notes = NO_NOTES
    questions: Mapping[Moment, Question] = {}


def blank(rules: Rules, seats: tuple[Participant, ...] = ()) -> Draft:
    seats = (*seats, *(Participant(),) * rules.players)[: rules.players]
    return Draft(Record(rules, seats, (0,) * rules.players), Deal(((),) * rules.players, 0))


def undealt(rules: Rules, dealing: Deal) -> list[int]:
    """A ValueError if a chip has been dealt more often than the set has it."""
    left = sorted(rules.reds + rules.blues)
    for hand in dealing.hands:
        for chip in hand:
            left.remove(chip)
    return left


def has_room(hand: tuple[int, ...], chip: int) -> bool:
    return sum(is_red(held) == is_red(chip) for held in hand) < DEALT_PER_COLOUR


def write_draft(draft: Draft) -> str:
    record = draft.record
    return compact_json(
        {
            "version": VERSION,
            "scoring": record.rules.scoring,
            "names": [seat.name for seat in record.seats],
            "code": write_code(record, draft.notes) if record.rounds else "",
            "dealing": draft.dealing,
            "questions": [
                [*moment, each.text, dict(each.answers), each.keeps_hands]
                for moment, each in draft.questions.items()
            ],
        }
    )


def _dealing(rules: Rules, hands: list[list[int]], leader: int) -> Deal:
    dealing = Deal(tuple(tuple(sorted(map(int, hand))) for hand in hands), leader)
    check_seat(rules, leader)
    undealt(rules, dealing)
    fits = (has_room(hand[:at], chip) for hand in dealing.hands for at, chip in enumerate(hand))
    if len(hands) != rules.players or not all(fits):
        raise ValueError("no deal begins so")
    return dealing


def _draft(data: dict[str, Any]) -> Draft:
    seats = tuple(Participant(name=clean_name(name)[:NAME_LIMIT]) for name in data["names"])
    draft = blank(Rules(len(seats), data["scoring"]), seats)
    if data["code"]:
        link = read_link(MATCH, str(data["code"]))
        draft = Draft(link.record, None, link.notes)
    if data["dealing"]:
        draft = draft._replace(dealing=_dealing(draft.record.rules, *data["dealing"]))
    questions = {}
    for round_index, moves, text, answers, keeps_hands in data["questions"]:
        moment = Moment(round_index, moves)
        check_moment(moment, draft.record)
        given = Question(text, {int(chip): answers[chip] for chip in answers}, bool(keeps_hands))
        if question := checked_notes(Notes(question=given), draft.record.until(*moment)).question:
            questions[moment] = question
    return draft._replace(questions=questions)


def read_draft(text: str) -> Draft:
    data = versioned_json(text, VERSION)
    try:
        return _draft(data)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise InputError("damaged") from None
