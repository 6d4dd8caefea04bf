"""Reads a text record: the game's own, or one typed at a real table."""

import re
from collections import deque
from itertools import takewhile
from typing import NamedTuple

from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.records.notes import Moment, Notes
from twelve_chips.records.text.heading import Heading, read_heading, read_seat, seat_named
from twelve_chips.records.text.line import TextLine, count_numbers
from twelve_chips.records.text.note_lines import read_notes
from twelve_chips.records.text.scanner import scan
from twelve_chips.records.text.vocabulary import NOTES, Label
from twelve_chips.records.text.writer import QUICK_VERSION
from twelve_chips.records.validation import InputError, excerpt

_OPENERS = (Label.PLAYERS, Label.SCORING, Label.GOAL, Label.SEAT, Label.TOKENS)
_HEADING = (*_OPENERS, Label.DAILY, Label.ASSISTED, Label.START, Label.VIEW)


class Transcript(NamedTuple):
    record: Record
    notes: Notes
    notices: list[Phrase]
    """What was passed over or assumed."""


def _start(lines: list[TextLine]) -> int:
    """Where the record begins, after the words of the message that brought it."""
    deals = (at for at, line in enumerate(lines) if line.label is Label.ROUND and line.is_play)
    deal = next(deals, len(lines))
    titles = [at for at, line in enumerate(lines) if line.label is Label.TITLE]
    # Talk before the title may quote a deal, but it does not go on to a trick.
    if titles and not any(line.label is Label.TRICK for line in lines[deal : titles[0]]):
        return max((at for at in titles if at < deal), default=titles[0])
    if deal == len(lines):
        raise InputError("not-a-record")
    opens = (line.label in (*_OPENERS, Label.ROUND) or line.looks_like_play for line in lines)
    return list(opens).index(True)


def _opens_another(line: TextLine) -> bool:
    is_first = line.label in (Label.SEAT, Label.ROUND) and line.place == 1
    return is_first or line.label in (Label.TITLE, Label.PLAYERS)


def _is_hand(line: TextLine) -> bool:
    chips = line.text.rpartition(":")[2]
    return line.label in (Label.NONE, Label.SEAT) and count_numbers(chips) > 0


class _Reader:
    """Every line ends up read, in `_skipped`, or among those `_left` after the record."""

    def __init__(self, lines: list[TextLine]) -> None:
        self._left, self._last = deque(lines), lines[-1]
        self._skipped: list[TextLine] = []
        self._heading: Heading = {}
        self._notes: list[tuple[TextLine, Moment]] = []
        self._tricks: list[TextLine] = []
        """Of the round being read."""
        self._match: Match

    def read(self) -> Transcript:
        title = self._left.popleft() if self._left[0].label is Label.TITLE else None
        version = (title and title.place) or 1
        if title and version > QUICK_VERSION:
            raise InputError("newer-line", line=title.number, version=version)
        try:
            self._read_heading()
            is_ended = self._read_rounds()
        except InputError:
            # With no "End" after it, a fault in the last line is where the text was cut.
            if self._left or self._last.label is Label.END:
                raise
            raise InputError("cut", line=self._last.number) from None
        # Nothing can follow a match's last move, unless it is a note.
        if not is_ended and not (self._match.winners and version == 1 and not self._notes):
            raise InputError("cut", line=(self._peek() or self._last).number)
        record = self._match.record
        return Transcript(record, read_notes(self._notes, self._heading, record), self._notices())

    def _notices(self) -> list[Phrase]:
        notices = [] if Label.SCORING in self._heading else [phrase("brought.no-scoring")]
        if unknown := [line for line in self._skipped if line.label is Label.NONE]:
            line, found = unknown[0].number, excerpt(unknown[0].text)
            notices.append(phrase("brought.skipped", count=len(unknown), line=line, found=found))
        if more := [line for line in self._left if line.label is Label.TITLE or line.is_play]:
            notices.append(phrase("brought.more-record", line=more[0].number))
        return notices

    def _peek(self) -> TextLine | None:
        """The next line that bears on the match."""
        while self._left:
            line = self._left[0]
            if line.label not in (Label.NONE, Label.TALLY):
                return line
            if line.label is Label.NONE and line.looks_like_play:
                return line
            self._skipped.append(self._left.popleft())
        return None

    def _take(self) -> TextLine:
        if not self._peek():
            raise InputError("cut", line=self._last.number)
        return self._left.popleft()

    def _read_heading(self) -> None:
        lines = []
        while (line := self._take()).label in _HEADING:
            lines.append(line)
        if line.label is not Label.ROUND:
            raise line.instead_of(f"{Label.ROUND} 1")
        self._heading = {each.label: each for each in lines}
        dealt = " ".join(hand.value for hand in self._hand_lines(line)) or line.value
        self._match = Match.from_record(read_heading(lines, line._replace(value=dealt)))
        self._read_deal(line)

    def _read_rounds(self) -> bool:
        """False if the record stops with no "End"."""
        resumes = 0
        while (line := self._peek()) and not _opens_another(line):
            self._left.popleft()
            if line.label is not Label.END:
                self._read_line(line)
            elif line.number >= resumes and not (resumes := self._resumes()):
                return True
        return False

    def _resumes(self) -> int:
        """The line at which play goes on, since some write "End" after each round; or 0."""
        line = next((each for each in self._left if each.is_play or _opens_another(each)), None)
        if line is None or _opens_another(line) or self._match.winners:
            return 0
        done = self._match.round_number if line.label is Label.ROUND else len(self._tricks)
        return line.number if line.place in (None, done + 1) else 0

    def _read_line(self, line: TextLine) -> None:
        is_count = line.label in (Label.TOKENS, Label.SCORING) and re.search(r"\d", line.value)
        if line.label is Label.ROUND:
            self._read_deal(line)
        elif line.label is Label.TRICK:
            self._read_trick(line)
        elif line.label in NOTES:
            self._notes.append((line, self._moment_of(line)))
        elif line.label is Label.HANDS:
            self._heading[line.label] = line
        elif line.label is Label.NONE and count_numbers(line.text):
            numbered = re.fullmatch(r"\W*(\d\d?)[.):]\s(.*)", line.text)
            place, value = (int(numbered[1]), numbered[2]) if numbered else (None, line.text)
            self._read_trick(line._replace(place=place, value=value))
        elif is_count and self._match.round.phase == Phase.OVER:
            self._skipped.append(line)
        else:
            raise line.instead_of(self._due())

    def _due(self) -> str:
        if self._match.winners:
            return Label.END
        if self._match.round.phase == Phase.OVER:
            return f"{Label.ROUND} {self._match.round_number + 1}"
        return f"{Label.TRICK} {len(self._tricks) + 1}"

    def _moment_of(self, note: TextLine) -> Moment:
        match, moves = self._match, len(self._match.moves)
        if note.label is Label.COMMENT and note.place is not None:
            before = max(len(self._tricks) - 1, 0) * 2 * match.rules.players
            if not 0 < note.place <= moves - before:
                raise InputError("in-line", line=note.number, cause=phrase("refused.note-place"))
            moves = before + note.place
        return Moment(match.round_number - 1, moves)

    def _unwrapped(self, line: TextLine, enough: int) -> TextLine:
        """With the chips that were wrapped onto the next lines."""
        last = line.number
        while len(line.numbers(enough)) < enough and self._left:
            more = self._left[0]
            is_near = more.label is Label.NONE and more.number <= last + 1
            if not is_near or not re.fullmatch(r"[\d\s>/|,;–—-]+", more.text):
                break
            last = self._left.popleft().number
            line = line._replace(value=f"{line.value} {more.text}")
        return line

    def _hand_lines(self, deal: TextLine) -> list[TextLine]:
        """Under a bare "Round 1", each hand may have a line: "Anna: 5 6 11 12"."""
        hands = []
        for line in takewhile(_is_hand, self._left if deal.is_bare else ()):
            who, _, chips = line.text.rpartition(":")
            hands.append(line._replace(value=chips, text=who.lstrip("> -*•")))
        return hands

    def _hands(self, line: TextLine) -> list[list[int]]:
        seats = self._match.setup.seats
        if (listed := self._hand_lines(line)) and listed[0].text:
            owned = {seat_named(each.text, seats): each for each in listed}
            if len(listed) != len(seats) or owned.keys() != set(range(len(seats))):
                raise InputError("hands", line=line.number)
            for _ in listed:
                self._left.popleft()
            return [owned[seat].numbers(CHIPS_PER_SEAT) for seat in range(len(seats))]
        line = self._unwrapped(line, enough := len(seats) * CHIPS_PER_SEAT)
        for separator in "/|;-–—,":
            sizes = list(filter(None, map(count_numbers, line.value.split(separator))))
            if len(sizes) == len(seats) and set(sizes) != {CHIPS_PER_SEAT}:
                raise InputError("deal", line=line.number)
        chips = line.numbers(enough)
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
        match.begin_round(deal._replace(leader=self._leader(hands)))
        self._tricks = []

    def _leader(self, hands: list[list[int]]) -> int:
        match, line = self._match, self._take()
        leaders = [match.next_leader] if match.round_number else list(range(len(hands)))
        if line.label is Label.LEADER:
            return read_seat(line, match.setup.seats, leaders)
        if len(leaders) > 1 and line.label is Label.TRICK:
            first = line.numbers(1)[:1]
            leaders = [seat for seat in leaders if first and first[0] in hands[seat]]
        if len(leaders) != 1:
            raise line.instead_of(Label.LEADER)
        self._left.appendleft(line)
        return leaders[0]

    def _read_trick(self, line: TextLine) -> None:
        match, whole = self._match, 2 * self._match.rules.players
        if len(match.moves) != len(self._tricks) * whole:
            raise InputError("trick-size", line=self._tricks[-1].number, whole=whole)
        if line.place not in (None, len(self._tricks) + 1):
            raise line.instead_of(self._due())
        chips = self._unwrapped(line, whole).numbers(whole)
        if len(chips) > whole:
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


def _continues_note(line: TextLine) -> bool:
    if line.label is Label.END:
        return len(re.findall(r"\w+", line.text)) > 2
    if line.label is Label.NONE:
        return not line.looks_like_play
    return not line.has_colon and not line.is_play


def _with_whole_notes(lines: list[TextLine]) -> list[TextLine]:
    """Gives a note back the words that a mail program wrapped onto the next line."""
    joined = lines[:1]
    for line in lines[1:]:
        last = joined[-1]
        if last.label in NOTES and line.number == last.number + 1 and _continues_note(line):
            words = re.sub(r"^[\s>]+", "", line.text if line.label else line.value)
            joined[-1] = last._replace(number=line.number, value=f"{last.value.rstrip()} {words}")
        else:
            joined.append(line)
    return joined


def read_transcript(text: str) -> Transcript:
    lines = scan(text)
    return _Reader(_with_whole_notes(lines[_start(lines) :])).read()
