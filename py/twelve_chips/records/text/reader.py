"""Reads a text record: the game's own, or one typed at a real table.

Every line is either understood, or refused, or handed back as left out.
"""

import re
from collections import deque
from itertools import takewhile
from typing import NamedTuple

from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.rules import CHIPS_PER_SEAT, SCORINGS
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.records.link import Link
from twelve_chips.records.notes import Moment
from twelve_chips.records.text.heading import HEADING, Heading, read_heading, read_seat, seat_named
from twelve_chips.records.text.line import TextLine, scan, split_numbers
from twelve_chips.records.text.note_lines import Placed, read_notes, with_whole_notes
from twelve_chips.records.text.tallies import TALLIES, check_tally
from twelve_chips.records.text.vocabulary import FILLERS, LABELS, NOTES, Label
from twelve_chips.records.text.writer import STUDY_VERSION
from twelve_chips.records.validation import InputError, excerpt

_TIME = r"\b\d\d?:\d\d(?::\d\d)?\b|\b\d{1,4}[./-]\d\d?[./-](?:\d{4}|[2-9]\d)\b"
_WRAPPED = r"[\d\s>/|,;–—-]+"
_BARE_TRICK = r"\W*(?:(\d\d?)[.):]\s)?([\W\d]+)"
_AFTER_END = rf"(?i)[\W\d_]*(?:(?:of )?(?:{LABELS[Label.ROUND]})а?[\W\d_]*)?"


class Transcript(NamedTuple):
    link: Link
    notices: list[Phrase]
    left_out: list[tuple[int, str]]
    """Each line, or part of one, that was not read, with its number."""


def _opens_another(line: TextLine) -> bool:
    is_first = line.label in (Label.SEAT, Label.ROUND) and line.place == 1
    return is_first or line.label in (Label.FORMAT, Label.PLAYERS)


def _is_chips(line: TextLine) -> bool:
    """Under no label that we know: "5 6 11 12", "Anna: 5 6 11 12", "Trik 2: 11 1 4"."""
    found = re.fullmatch(r"(?:[^:]*:)?[\W_]*(?:\d\d?\b[\W_]*+)+", re.sub(_TIME, "", line.text))
    return line.label in (Label.NONE, Label.SEAT) and bool(found)


class _Reader:
    def __init__(self, lines: list[TextLine], scoring: str) -> None:
        """`scoring` holds unless the record names its own."""
        self._left, self._scoring, self._last = deque(lines), scoring, lines[-1]
        self.heading: Heading = {}
        self._left_out: list[tuple[int, str]] = []
        self._notes: Placed = {}
        self._asked: Moment | None = None
        self._tricks: list[TextLine] = []
        """Of the round being read."""
        self._is_ended = False
        self._match: Match

    def read(self) -> Transcript:
        version = self._left.popleft().place if self._left[0].label is Label.FORMAT else 1
        try:
            self._read_heading()
            while self._left and not _opens_another(self._left[0]):
                if not self._read_line(line := self._left.popleft()):
                    self._left_out.append(line[:2])
        except InputError as error:
            # With no "End" after it, a fault in the last line is where the text was cut.
            if self._left or self._last.label in (Label.END, *TALLIES) or self._is_ended:
                raise
            raise InputError("cut", line=self._last.number) from error
        # Nothing can follow a match's last move, unless it is a note.
        if not self._is_ended and not (self._match.winners and version == 1 and not self._notes):
            raise InputError("cut", line=(self._left[0] if self._left else self._last).number)
        more = [phrase("brought.more-record", line=line.number) for line in list(self._left)[:1]]
        record = self._match.record
        link = Link.of(record, read_notes(self._notes, self.heading, record))
        return Transcript(link, more, self._left_out + [line[:2] for line in self._left])

    def _take(self, *skipped: Label) -> TextLine:
        """The next line that may bear on the match."""
        while self._left:
            line = self._left.popleft()
            if _is_chips(line) or line.label not in (Label.NONE, *skipped):
                return line
            self._left_out.append(line[:2])
        raise InputError("cut", line=self._last.number)

    def _read_heading(self) -> None:
        lines = []
        while not ((line := self._take()).label is Label.ROUND and line.is_play):
            # "Start: 10 am" is not about a replay.
            has_round = re.search(LABELS[Label.ROUND], line.value.lower())
            if line.label in HEADING and (has_round or line.label is not Label.START):
                lines.append(line)
            elif line.is_play or (lines and line.label in (Label.NONE, Label.END)):
                raise line.instead_of(f"{Label.ROUND} 1")
            else:
                self._left_out.append(line[:2])
        self.heading = {each.label: each for each in lines}
        dealt = [line.value, *(each.text.rpartition(":")[2] for each in self._chip_lines())]
        deal = line if line.numbers else line._replace(value=" ".join(dealt))
        self._match = Match.from_record(read_heading(lines, deal, self._scoring))
        self._read_deal(line)

    def _read_line(self, line: TextLine) -> bool:
        """False if it is to be left out."""
        match, due = self._match, self._due()
        if line.label is Label.END:
            self._is_ended = True
            return bool(re.fullmatch(_AFTER_END, line.value))
        if line.label in (*NOTES, Label.HANDS):
            return self._read_note(line)
        if line.label in TALLIES and (line.label is not Label.SCORING or line.numbers):
            return check_tally(line, match)
        if self._is_ended and not (
            # Some write "End" after each round. Any other play after it is talk.
            line.is_play and due.startswith(f"{line.label} {line.place or ''}")
        ):
            return False
        if line.label in (Label.ROUND, Label.TRICK):
            (self._read_deal if line.label is Label.ROUND else self._read_trick)(line)
            self._is_ended, self._asked = False, None
        elif _is_chips(line) and (bare := re.fullmatch(_BARE_TRICK, line.text)):
            self._read_trick(line._replace(place=int(bare[1] or 0) or None, value=bare[2]))
        elif line.label not in (Label.NONE, Label.TITLE) or _is_chips(line):
            raise line.instead_of(due)
        else:
            return False
        return True

    def _due(self) -> str:
        if self._match.winners:
            return Label.END
        if self._match.round.phase == Phase.OVER:
            return f"{Label.ROUND} {self._match.round_number + 1}"
        return f"{Label.TRICK} {len(self._tricks) + 1}"

    def _read_note(self, line: TextLine) -> bool:
        match, moves = self._match, len(self._match.moves)
        if line.label in (Label.COMMENT, Label.QUESTION) and line.place is not None:
            before = max(len(self._tricks) - 1, 0) * 2 * match.rules.players
            if not 0 < line.place <= moves - before:
                raise InputError("in-line", line=line.number, cause=phrase("refused.note-place"))
            moves = before + line.place
        moment, chip = Moment(match.round_number - 1, moves), 0
        if line.label is not Label.COMMENT:
            if self._is_ended and match.round.phase == Phase.OVER:
                return False
            self._asked = moment = moment if line.label is Label.QUESTION else self._asked or moment
            chip = (line.place or 0) * (line.label is Label.ANSWER)
        self._notes.setdefault((moment, line.label, chip), []).append(line)
        return True

    def _chip_lines(self) -> list[TextLine]:
        return list(takewhile(_is_chips, self._left))

    def _chips(self, line: TextLine, enough: int) -> list[int]:
        """With those that were wrapped onto the next lines. Remarks among them are left out."""
        parts = re.split(rf"(?i)(\((?!(?:[^\w()]|\d|(?:{FILLERS})\b)*+\))[^()]*\))", line.value)
        value, remarks = " ".join(parts[::2]), parts[1::2]
        # A message's time, unless it could be two chips that are still wanted.
        timed = re.fullmatch(r"([^:]*)\b(\d\d?):(\d\d)\W*", value)
        if timed and (len(split_numbers(timed[1])[0]) >= enough or not "10" <= timed[3] <= "12"):
            value, remarks = timed[1], [*remarks, f"{timed[2]}:{timed[3]}"]
        chips, rest = split_numbers(value)
        if rest and (len(chips) < enough or rest[0].isdecimal()):
            raise InputError("number", line=line.number, value=excerpt(rest.split()[0]))
        self._left_out += [(line.number, each) for each in (*remarks, rest.strip()) if each]
        while len(chips) < enough and self._left and re.fullmatch(_WRAPPED, self._left[0].text):
            chips += self._left.popleft().numbers
        return chips

    def _hands(self, line: TextLine) -> list[list[int]]:
        seats, listed = self._match.setup.seats, [] if line.numbers else self._chip_lines()
        if listed and ":" in listed[0].text:
            parts = [self._left.popleft().text.rpartition(":") for _ in listed]
            owned = {seat_named(who.lstrip("> -*•"), seats): chips for who, _, chips in parts}
            if len(listed) != len(seats) or owned.keys() != set(range(len(seats))):
                raise InputError("hands", line=line.number)
            return [split_numbers(owned[seat])[0] for seat in range(len(seats))]
        chips = self._chips(line, len(seats) * CHIPS_PER_SEAT)
        for separator in "/|;-–—,":
            hands = [hand for hand, _ in map(split_numbers, line.value.split(separator)) if hand]
            if len(hands) == len(seats) and sum(map(len, hands)) == len(chips):
                return hands
        return [chips[at : at + CHIPS_PER_SEAT] for at in range(0, len(chips), CHIPS_PER_SEAT)]

    def _read_deal(self, line: TextLine) -> None:
        match, played = self._match, self._match.round_number
        if played and (match.round.phase != Phase.OVER or match.winners):
            raise InputError("match-over" if match.winners else "round-open", line=line.number)
        if line.place not in (None, played + 1):
            raise line.instead_of(f"{Label.ROUND} {played + 1}")
        hands = self._hands(line)
        try:
            deal = checked_deal(match.rules, hands, 0)
        except ValueError:
            raise InputError("deal", line=line.number) from None
        leaders = [match.next_leader] if played else list(range(len(hands)))
        if (line := self._take(Label.TITLE)).label is Label.LEADER:
            leaders = [read_seat(line, match.setup.seats, leaders)]
        else:
            if not played:
                first = line.numbers[:1] if line.label is Label.TRICK else []
                leaders = [seat for seat in leaders if first and first[0] in hands[seat]]
            if len(leaders) != 1:
                raise line.instead_of(Label.LEADER)
            self._left.appendleft(line)
        match.begin_round(deal._replace(leader=leaders[0]))
        self._tricks = []

    def _read_trick(self, line: TextLine) -> None:
        match, whole = self._match, 2 * self._match.rules.players
        if len(match.moves) != len(self._tricks) * whole:
            raise InputError("trick-size", line=self._tricks[-1].number, whole=whole)
        if line.place not in (None, len(self._tricks) + 1):
            raise line.instead_of(self._due())
        if len(chips := self._chips(line, whole)) > whole:
            raise InputError("trick-size", line=line.number, whole=whole)
        self._tricks.append(line)
        for move, chip in enumerate(chips, 1):
            round_ = match.round
            if chip not in round_.legal_moves():
                is_blocked = round_.phase == Phase.TAKE and chip in round_.view(0).centre
                rule = "red-first" if is_blocked else f"illegal-{round_.phase}"
                seat = round_.to_move + 1 if round_.phase != Phase.OVER else None
                raise InputError(rule, line=line.number, move=move, chip=chip, seat=seat)
            match.apply(chip)


def _start(lines: list[TextLine]) -> int:
    """At the line that names the format, if any does: the talk before it may quote a deal."""
    labels = [line.label if line.is_play else None for line in lines] + [Label.ROUND, Label.TRICK]
    deal, trick = labels.index(Label.ROUND), labels.index(Label.TRICK)
    named = [at for at, line in enumerate(lines[:trick]) if line.label is Label.FORMAT]
    if not named and deal == len(lines):
        raise InputError("not-a-record")
    start = max((at for at in named if at < deal), default=named[0] if named else 0)
    if named and (version := lines[start].place or 0) > STUDY_VERSION:
        raise InputError("newer-line", line=lines[start].number, version=version)
    return start


def read_transcript(text: str) -> Transcript:
    """With no scoring named, each is tried, and what the record says of its rounds decides."""
    lines = scan(text)
    start = _start(lines)
    own, fitting, errors = with_whole_notes(lines[start:]), [], []
    for scoring in SCORINGS:
        try:
            fitting.append((reader := _Reader(own, scoring)).read())
        except InputError as error:
            errors.append(error)
        if is_named := Label.SCORING in reader.heading:
            break
    if not fitting:
        raise max(errors, key=lambda error: int(str(error.phrase.args.get("line", 0))))
    link, notices, left_out = min(fitting, key=lambda each: len(each.left_out))
    if not is_named:
        key = "scoring-settled" if errors or link != fitting[0].link else "no-scoring"
        name = phrase(f"scoring.{link.record.rules.scoring}.full")
        notices.append(phrase(f"brought.{key}", scoring=name))
    return Transcript(link, notices, [line[:2] for line in lines[:start]] + left_out)
