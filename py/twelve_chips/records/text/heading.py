"""The lines of a text record that come before its first round."""

import re
from collections.abc import Sequence

from twelve_chips.engine.record import PERSON, Participant, Record
from twelve_chips.engine.rules import CHIPS_PER_SEAT, PLAYER_COUNTS, Rules
from twelve_chips.records.markup import without_marks
from twelve_chips.records.text.line import TextLine
from twelve_chips.records.text.vocabulary import (
    BOT,
    GOAL_WORDS,
    LABELS,
    PLAYER_WORDS,
    SCORING_WORDS,
    YES_NO,
    Label,
    meaning,
)
from twelve_chips.records.validation import NAME_LIMIT, InputError, clean_name, excerpt, is_date

Heading = dict[Label, TextLine]
HEADING = tuple(Label)[1 : tuple(Label).index(Label.ROUND)]
"""The labels that may stand there."""
NAME_BREAK = r"[,;/]|\s(?:and|и)\s"
_DECORATION = ' \t\xa0*_~`|\\"«»“”.,;'


def seat_named(text: str, seats: tuple[Participant, ...]) -> int | None:
    """By its number, or by a name or a level that no other seat has."""
    bare = clean_name(text).strip(_DECORATION).lower()
    numbered = re.match(rf"(?:{LABELS[Label.SEAT]}|\W)*(\d{{1,4}})\W*(?:\(.*)?$", bare)
    if numbered and 1 <= int(numbered[1]) <= len(seats):
        return int(numbered[1]) - 1
    level = meaning(bare, PLAYER_WORDS)
    named = [
        index
        for index, seat in enumerate(seats)
        if (seat.name.lower() == bare if seat.name else seat.player == level)
    ]
    return named[0] if len(named) == 1 else None


def read_seat(line: TextLine, seats: tuple[Participant, ...], allowed: Sequence[int]) -> int:
    seat = seat_named(line.value, seats)
    if seat is None or seat not in allowed:
        raise line.not_one_of(each + 1 for each in allowed)
    return seat


def _participant(line: TextLine, text: str) -> Participant:
    text = clean_name(text)
    word, _, rest = text.partition(" ")
    player = meaning(without_marks(word), PLAYER_WORDS)
    unbotted = re.sub(rf"(?i)\b(?:{BOT})\b", "", without_marks(text))
    if player == PERSON:
        opened = word[: len(word) - len(word.lstrip("*_~`"))]
        name = rest.removesuffix(opened[::-1]) if word[-1].isalpha() else rest
    elif level := meaning(unbotted, PLAYER_WORDS) or (word == player and player):
        return Participant(level)
    elif named := re.fullmatch(r"([^(]*)\(([^()]*)\)", text):
        # "Anna (person)", "Rex (hard)"
        player = meaning(named[2], PLAYER_WORDS)
        if player not in (None, PERSON):
            return Participant(str(player))
        name = named[1] if player else text
    else:
        name = text.strip(_DECORATION)
    if len(name := clean_name(name)) > NAME_LIMIT:
        raise InputError("name", line=line.number, limit=NAME_LIMIT)
    return Participant(name=name)


def _seats(
    listed: list[TextLine], players: TextLine | None, deal: TextLine
) -> tuple[Participant, ...]:
    seats = []
    for number, line in enumerate(listed, 1):
        if line.place not in (None, number):
            raise line.instead_of(f"{Label.SEAT} {number}")
        seats.append(_participant(line, line.value))
    count = len(seats) or len(deal.numbers) // CHIPS_PER_SEAT
    if players and players.numbers:
        count = players.numbers[0]
    elif players:
        names = re.split(NAME_BREAK, players.value)
        count, seats = len(names), seats or [_participant(players, name) for name in names]
    if count not in PLAYER_COUNTS:
        raise players.not_one_of(PLAYER_COUNTS) if players else deal.instead_of(Label.PLAYERS)
    if len(seats) > count:
        raise listed[count].instead_of(f"{Label.ROUND} 1")
    if 0 < len(seats) < count:
        raise deal.instead_of(f"{Label.SEAT} {len(seats) + 1}")
    return tuple(seats) or (Participant(),) * count


def read_heading(lines: list[TextLine], deal: TextLine, scoring: str) -> Record:
    """`deal` is the first round's line, which tells how many play if nothing else does."""
    given: Heading = {}
    for line in lines:
        if line.label in given and line.label is not Label.SEAT:
            raise InputError("twice", line=line.number, label=line.label)
        given[line.label] = line
    listed = [line for line in lines if line.label is Label.SEAT]
    seats = _seats(listed, given.get(Label.PLAYERS), deal)
    scoring = given[Label.SCORING].choice(SCORING_WORDS) if Label.SCORING in given else scoring
    is_quick = Label.GOAL in given and given[Label.GOAL].choice(GOAL_WORDS) == "1"
    record = Record(Rules(len(seats), scoring, is_quick), seats, (0,) * len(seats))
    if held := given.get(Label.TOKENS):
        tokens = tuple(held.numbers)
        if len(tokens) != len(seats) or max(tokens) >= record.rules.tokens_to_win:
            raise InputError("quick-tokens" if is_quick else "tokens", line=held.number)
        record = record._replace(head_start=tokens)
    if daily := given.get(Label.DAILY):
        record = record._replace(daily=re.sub("[‐-―−]", "-", daily.value.strip(_DECORATION)))
        if not is_date(record.daily):
            raise InputError("date", line=daily.number, value=excerpt(daily.value))
    if assisted := given.get(Label.ASSISTED):
        record = record._replace(assisted=assisted.choice(YES_NO) == "yes")
    return record
