"""Reads a text record: the game's own, or one typed at a real table."""

import re
from typing import NamedTuple

from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.records.notes import Moment, Notes
from twelve_chips.records.text.lines import (
    NOTES,
    LabelledLine,
    count_numbers,
    holds_play,
    numbers_in,
    read_lines,
)
from twelve_chips.records.text.note_lines import NoteLines
from twelve_chips.records.text.setup import expected, not_allowed, read_heading, seat_named
from twelve_chips.records.text.vocabulary import Label
from twelve_chips.records.text.writer import NOTES_VERSION
from twelve_chips.records.validation import InputError, excerpt

_OPENERS = (Label.TITLE, Label.PLAYERS, Label.SCORING, Label.SEAT, Label.ROUND)
_HEADING = (*_OPENERS[1:4], Label.TOKENS, Label.DAILY, Label.ASSISTED, Label.START, Label.VIEW)
_PLAY = (Label.ROUND, Label.TRICK)


class Transcript(NamedTuple):
    record: Record
    notes: Notes
    notices: list[Phrase]
    """All that was passed over or assumed."""


def _is_play(line: LabelledLine) -> bool:
    """More than talk of it, such as "Trick 3: why?"."""
    is_bare_round = line.label is Label.ROUND and not any(map(str.isalnum, line.value))
    return is_bare_round or (line.label in _PLAY and bool(re.match(r"[\W_]*\d", line.value)))


def _from_the_start(lines: list[LabelledLine]) -> list[LabelledLine]:
    """Passes over the words of a message before the record."""
    deals = (at for at, line in enumerate(lines) if line.label is Label.ROUND and _is_play(line))
    deal = next(deals, None)
    titles = [at for at, line in enumerate(lines) if line.label is Label.TITLE]
    if deal is None and not titles:
        raise InputError("not-a-record")
    if before := [at for at in titles if deal is None or at < deal]:
        return lines[before[-1] :]
    # Talk may quote a deal, but it does not go on to a trick.
    if titles and not any(line.label is Label.TRICK for line in lines[deal : titles[0]]):
        return lines[titles[0] :]
    opens = (line.label in (*_OPENERS, Label.TOKENS) or holds_play(line) for line in lines)
    return lines[list(opens).index(True) :]


def _rejoined(lines: list[LabelledLine]) -> list[LabelledLine]:
    """Gives a note back the words that a mail program wrapped onto the next line."""
    joined: list[LabelledLine] = []
    for line in lines:
        last = joined[-1] if joined else line._replace(label=Label.NONE)
        if last.label in NOTES and line.number == last.number + 1 and _is_prose(line):
            words = re.sub(r"^[\s>]+", "", line.text if line.label else line.value)
            joined[-1] = last._replace(number=line.number, value=f"{last.value.rstrip()} {words}")
        else:
            joined.append(line)
    return joined


def _is_prose(line: LabelledLine) -> bool:
    if line.label is Label.END:
        return len(re.findall(r"\w+", line.text)) > 2
    if line.label is Label.NONE:
        return not holds_play(line)
    return not line.has_colon and not _is_play(line)


class _Reader:
    def __init__(self, lines: list[LabelledLine]) -> None:
        self._left = lines[::-1]
        self._last = lines[-1]
        self._skipped: list[LabelledLine] = []
        self._notes = NoteLines()
        self._trick = self._trick_line = 0
        self._resumes = 0
        """The line at which play goes on after an "End"."""
        self._match: Match

    def read(self) -> Transcript:
        title = self._left.pop() if self._left[-1].label is Label.TITLE else None
        version = title.place or 1 if title else 1
        if title and version > NOTES_VERSION:
            raise InputError("newer-line", line=title.number, version=version)
        setup = []
        while (line := self._next()) and line.label in _HEADING:
            setup.append(line)
        if line is None or (not self._left and line.label is not Label.END):
            raise self._cut()
        if line.label is not Label.ROUND:
            raise expected(f"{Label.ROUND} 1", line)
        self._match = Match.from_record(read_heading(setup, self._with_hands(line)))
        is_ended = self._read_rounds(line)
        record = self._match.record
        # Nothing can follow a match's last move, unless it is a note.
        if not is_ended and not (self._match.winners and version == 1 and self._notes.is_empty):
            raise self._cut()
        notes = self._notes.notes(setup, record)
        return Transcript(record, notes, self._notices(setup))

    def _cut(self) -> InputError:
        return InputError("cut", line=self._last.number)

    def _notices(self, setup: list[LabelledLine]) -> list[Phrase]:
        notices = []
        if not any(line.label is Label.SCORING for line in setup):
            notices.append(phrase("brought.no-scoring"))
        if self._skipped:
            first, count = self._skipped[0], len(self._skipped)
            found = excerpt(first.text)
            notices.append(phrase("brought.skipped", count=count, line=first.number, found=found))
        rest = [line for line in self._left if line.label is Label.TITLE or _is_play(line)]
        if rest:
            notices.append(phrase("brought.more-record", line=rest[-1].number))
        return notices

    def _next(self) -> LabelledLine | None:
        """The next line that bears on the match."""
        while self._left:
            line = self._left.pop()
            if line.label is Label.NONE and not holds_play(line):
                self._skipped.append(line)
            elif line.label is not Label.TALLY:
                return line
        return None

    def _read_rounds(self, first: LabelledLine) -> bool:
        """False if the text stops with no "End"."""
        line: LabelledLine | None = first
        while line:
            if line.label is Label.END:
                if line.number >= self._resumes and not self._goes_on():
                    return True
            elif self._match.round_number and self._opens_another(line):
                self._last = line
                self._left.append(line)
                return False
            elif not self._left:
                self._read_last(line)
            else:
                self._read_line(line)
            line = self._next()
        return False

    def _read_last(self, line: LabelledLine) -> None:
        """With no "End" after it, a fault in it is most likely where the text was cut."""
        try:
            self._read_line(line)
        except InputError:
            raise self._cut() from None

    @staticmethod
    def _opens_another(line: LabelledLine) -> bool:
        is_first = line.label in (Label.SEAT, Label.ROUND) and line.place == 1
        return is_first or line.label in (Label.TITLE, Label.PLAYERS)

    def _goes_on(self) -> bool:
        """Some write "End" after each round."""
        ahead = (each for each in self._left[::-1] if _is_play(each) or self._opens_another(each))
        line = next(ahead, None)
        if line is None or self._opens_another(line) or self._match.winners:
            return False
        done = self._match.round_number if line.label is Label.ROUND else self._trick
        if line.place not in (None, done + 1):
            return False
        self._resumes = line.number
        return True

    def _read_line(self, line: LabelledLine) -> None:
        match = self._match
        if line.label is Label.ROUND:
            self._read_deal(line)
        elif line.label is Label.TRICK:
            self._read_trick(line)
        elif line.label in (*NOTES, Label.HANDS):
            trick_start = max(self._trick - 1, 0) * 2 * match.rules.players
            self._notes.add(line, Moment(match.round_number - 1, len(match.moves)), trick_start)
        elif line.label is Label.NONE and count_numbers(line.text):
            numbered = re.fullmatch(r"\W*(\d\d?)[.):]\s(.*)", line.text)
            place, value = (int(numbered[1]), numbered[2]) if numbered else (None, line.text)
            self._read_trick(line._replace(place=place, value=value))
        elif not self._is_tally(line):
            raise expected(self._due(), line)

    def _is_tally(self, line: LabelledLine) -> bool:
        is_count = line.label in (Label.TOKENS, Label.SCORING) and re.search(r"\d", line.value)
        return bool(is_count) and self._match.round.phase == Phase.OVER

    def _due(self) -> str:
        if self._match.winners:
            return Label.END
        if self._match.round.phase == Phase.OVER:
            return f"{Label.ROUND} {self._match.round_number + 1}"
        return f"{Label.TRICK} {self._trick + 1}"

    def _chips(self, line: LabelledLine, enough: int) -> tuple[list[int], str]:
        """With those that were wrapped onto the next lines."""
        last = line
        while len(numbers_in(line, enough)) < enough and self._left:
            more = self._left[-1]
            is_near = more.label is Label.NONE and more.number <= last.number + 1
            if not is_near or not re.fullmatch(r"[\d\s>/|,;–—-]+", more.text):
                break
            last = self._left.pop()
            line = line._replace(value=f"{line.value} {more.text}")
        return numbers_in(line, enough), line.value

    def _hand_lines(self, line: LabelledLine) -> list[LabelledLine]:
        """Under a bare "Round 1", each hand may have a line: "Anna: 5 6 11 12"."""
        hands: list[LabelledLine] = []
        for each in reversed(self._left) if not any(map(str.isalnum, line.value)) else ():
            who, _, chips = each.text.rpartition(":")
            if each.label not in (Label.NONE, Label.SEAT) or not count_numbers(chips):
                break
            hands.append(each._replace(value=chips, text=who.lstrip("> -*•")))
        return hands

    def _with_hands(self, line: LabelledLine) -> LabelledLine:
        hands = self._hand_lines(line)
        return line._replace(value=" / ".join(hand.value for hand in hands)) if hands else line

    def _hands(self, line: LabelledLine) -> list[list[int]]:
        seats = self._match.setup.seats
        if (listed := self._hand_lines(line)) and listed[0].text:
            del self._left[-len(listed) :]
            owned = {seat_named(each.text, seats): each for each in listed}
            if len(listed) != len(seats) or owned.keys() != set(range(len(seats))):
                raise InputError("hands", line=line.number)
            return [numbers_in(owned[seat], CHIPS_PER_SEAT) for seat in range(len(seats))]
        chips, written = self._chips(line, len(seats) * CHIPS_PER_SEAT)
        for separator in "/|;-–—,":
            sizes = list(filter(None, map(count_numbers, written.split(separator))))
            if len(sizes) == len(seats) and set(sizes) != {CHIPS_PER_SEAT}:
                raise InputError("deal", line=line.number)
        return [chips[at : at + CHIPS_PER_SEAT] for at in range(0, len(chips), CHIPS_PER_SEAT)]

    def _read_deal(self, line: LabelledLine) -> None:
        match, played = self._match, self._match.round_number
        if played and (match.round.phase != Phase.OVER or match.winners):
            raise InputError("match-over" if match.winners else "round-open", line=line.number)
        if line.place not in (None, played + 1):
            raise expected(f"{Label.ROUND} {played + 1}", line)
        hands = self._hands(line)
        try:
            deal = checked_deal(match.rules, hands, 0)
        except ValueError:
            raise InputError("deal", line=line.number) from None
        match.begin_round(deal._replace(leader=self._leader(hands)))
        self._trick = 0

    def _leader(self, hands: list[list[int]]) -> int:
        match, line = self._match, self._next()
        leaders = [match.next_leader] if match.round_number else list(range(len(hands)))
        if line is None or (not self._left and line.label is not Label.END):
            raise self._cut()
        if line.label is Label.LEADER:
            seat = seat_named(line.value, match.setup.seats)
            if seat is None or seat not in leaders:
                raise not_allowed(line, ", ".join(str(seat + 1) for seat in leaders))
            return seat
        self._left.append(line)
        if len(leaders) > 1 and line.label is Label.TRICK:
            first = numbers_in(line, 1)[:1]
            leaders = [seat for seat in leaders if first and first[0] in hands[seat]]
        if len(leaders) != 1:
            raise expected(Label.LEADER, line)
        return leaders[0]

    def _read_trick(self, line: LabelledLine) -> None:
        match, whole = self._match, 2 * self._match.rules.players
        if len(match.moves) != self._trick * whole:
            raise InputError("trick-size", line=self._trick_line, whole=whole)
        if line.place not in (None, self._trick + 1):
            raise expected(self._due(), line)
        chips, _ = self._chips(line, whole)
        if len(chips) > whole:
            raise InputError("trick-size", line=line.number, whole=whole)
        self._trick += 1
        self._trick_line = line.number
        for move, chip in enumerate(chips, 1):
            round_ = match.round
            if chip not in round_.legal_moves():
                is_blocked = round_.phase == Phase.TAKE and chip in round_.view(0).centre
                rule = "red-first" if is_blocked else f"illegal-{round_.phase}"
                seat = round_.to_move + 1 if round_.phase != Phase.OVER else None
                raise InputError(rule, line=line.number, move=move, chip=chip, seat=seat)
            match.apply(chip)


def read_transcript(text: str) -> Transcript:
    return _Reader(_rejoined(_from_the_start(read_lines(text)))).read()
