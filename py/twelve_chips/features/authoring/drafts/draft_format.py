"""A draft as it is stored, and as it travels in the history file."""

from typing import Any

from twelve_chips.engine.deal import check_seat
from twelve_chips.engine.record import PERSON, Record
from twelve_chips.engine.rules import Rules
from twelve_chips.features.authoring.drafts.draft import Draft
from twelve_chips.features.authoring.drafts.layout import Layout, Spot
from twelve_chips.records.lineup import Lineup, lineup_fields, read_lineup
from twelve_chips.records.link import MATCH, read_code, read_link, write_code
from twelve_chips.records.notes import (
    NO_NOTES,
    Moment,
    Notes,
    Question,
    check_moment,
    checked_notes,
    checked_question,
)
from twelve_chips.records.validation import InputError, compact_json, versioned_json

VERSION = 2


def _note_fields(notes: Notes) -> dict[str, object]:
    comments = [[*moment, text] for moment, text in notes.comments.items()]
    return {"title": notes.title, "start": notes.start, "seat": notes.seat, "comments": comments}


def write_draft(draft: Draft, changed: str) -> str:
    record = draft.record
    return compact_json(
        {
            "version": VERSION,
            "changed": changed,
            **lineup_fields(Lineup.of(record)),
            "tokens": record.head_start,
            "code": write_code(record) if record.rounds else "",
            "dealing": draft.dealing,
            **_note_fields(draft.notes),
            "questions": [
                [*moment, each.text, dict(each.answers), each.keeps_hands]
                for moment, each in draft.notes.questions.items()
            ],
        }
    )


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Its code held the comments too."""
    seats = [(PERSON, name) for name in data["names"]]
    data = data | {"changed": "", "seats": seats, "tokens": [0] * len(seats)}
    if not data["code"]:
        return data | _note_fields(NO_NOTES)
    _, record, notes = read_link(MATCH, str(data["code"]))
    return data | lineup_fields(Lineup.of(record)) | _note_fields(notes)


def _layout(rules: Rules, hands: Any, to_move: int, banks: Any = (), centre: Any = ()) -> Layout:
    check_seat(rules, to_move)
    if len(hands) != rules.players or len(banks) not in (0, rules.players):
        raise ValueError("the seats do not match")
    layout = Layout(((),) * len(hands), to_move, ((),) * len(banks))
    placed = [(Spot("hand", seat), chips) for seat, chips in enumerate(hands)]
    placed += [(Spot("bank", seat), chips) for seat, chips in enumerate(banks)]
    for spot, chips in (*placed, (Spot("centre"), centre if banks else ())):
        for chip in map(int, chips):
            if not layout.has_room(spot, chip):
                raise ValueError("there is no room for this chip")
            layout = layout.given(spot, chip)
    layout.in_the_box(rules)
    return layout


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("a note is text")
    return value


def _notes(data: dict[str, Any], record: Record) -> Notes:
    """Their places are checked, but not their length."""
    comments = {
        Moment(int(index), int(moves)): _text(text) for index, moves, text in data["comments"]
    }
    for moment in comments:
        check_moment(moment, record)
    questions = {}
    for index, moves, text, answers, keeps_hands in data["questions"]:
        given, moment = (
            {int(chip): _text(answers[chip]) for chip in answers},
            Moment(int(index), int(moves)),
        )
        checked_question(Question(answers=dict.fromkeys(given, "?")), moment, record)
        questions[moment] = Question(_text(text), given, bool(keeps_hands))
    start = Moment(*map(int, data["start"])) if data["start"] else None
    seat = None if data["seat"] is None else int(data["seat"])
    notes = checked_notes(Notes({}, start, seat, {}, _text(data["title"])), record)
    return notes._replace(comments=comments, questions=questions)


def _draft(data: dict[str, Any]) -> Draft:
    lineup = read_lineup(data)
    rules, tokens = lineup.rules, tuple(map(int, data["tokens"]))
    record = Record(rules, lineup.seats, tokens)
    if data["code"]:
        record = read_code(_text(data["code"]))._replace(seats=lineup.seats)
    has_tokens = len(tokens) == rules.players and {*tokens} <= {*range(rules.tokens_to_win)}
    if record.rules != rules or not has_tokens or not (data["code"] or data["dealing"]):
        raise ValueError("these parts are not of one draft")
    dealing = _layout(rules, *data["dealing"]) if data["dealing"] else None
    return Draft(record, dealing, _notes(data, record))


def read_draft(text: str) -> tuple[Draft, str]:
    """With the time of its last change, which the first version did not keep."""
    data = versioned_json(text, VERSION)
    try:
        data = _from_version_1(data) if data["version"] == 1 else data
        return _draft(data), _text(data["changed"])
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise InputError("damaged") from None
