"""A record as short, readable text. docs/records.md describes it."""

from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import PERSON, Record, Sitter
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS, TOKENS_TO_WIN, Rules
from twelve_chips.engine.view import Phase
from twelve_chips.formats.reading import (
    INVISIBLE,
    NAME_LIMIT,
    PLAYERS,
    Refusal,
    clean_name,
    excerpt,
    is_date,
    whole_number,
)

VERSION = 1
TITLE = "Twelve Chips record"


def _groups(*groups: tuple[int, ...]) -> str:
    return " / ".join(" ".join(map(str, group)) for group in groups if group)


def write_text(record: Record) -> str:
    players = record.rules.players
    lines = [f"{TITLE} {VERSION}", f"Players: {players}", f"Scoring: {record.rules.scoring}"]
    for number, seat in enumerate(record.seats, 1):
        lines.append(f"Seat {number}: {seat.player} {seat.name}".rstrip())
    if any(record.head_start):
        lines.append(f"Tokens: {_groups(record.head_start)}")
    if record.daily:
        lines.append(f"Daily: {record.daily}")
    if record.assisted:
        lines.append("Assisted: yes")
    for number, (deal, moves) in enumerate(record.rounds, 1):
        lines += ["", f"Round {number}: {_groups(*deal.hands)}", f"Leader: {deal.leader + 1}"]
        for trick, start in enumerate(range(0, len(moves), 2 * players), 1):
            chips = moves[start : start + 2 * players]
            lines.append(f"Trick {trick}: {_groups(chips[:players], chips[players:])}")
    return "\n".join([*lines, "", "End", ""])


class _Lines:
    """The lines that say something, each as a label and a value."""

    def __init__(self, text: str) -> None:
        numbered = enumerate(text.translate(INVISIBLE).splitlines(), 1)
        bare = ((number, line.strip().lstrip("> \t")) for number, line in numbered)
        self._left = [(number, line) for number, line in bare if line][::-1]
        self.number = 1

    def skip_to_title(self) -> str:
        """Passes over the words of a message around the record, and gives its version."""
        while self._left:
            self.number, line = self._left.pop()
            _, found, version = " ".join(line.lower().split()).partition(TITLE.lower())
            if found and whole_number(version.strip()) is not None:
                return version.strip()
        raise Refusal("not-a-record")

    def next_is(self, label: str) -> bool:
        if not self._left:
            raise Refusal("cut", line=self.number)
        found = self._left[-1][1].partition(":")[0].rstrip(".`*)\"'»”")
        return "".join(found.lower().split()) == "".join(label.lower().split())

    def value(self, label: str) -> str:
        fits = self.next_is(label)
        self.number, line = self._left.pop()
        if not self._left and label != "End":
            raise Refusal("cut", line=self.number)
        if not fits:
            raise Refusal("expected", line=self.number, label=label, found=excerpt(line))
        return line.partition(":")[2].strip()

    def choice(self, label: str, allowed: tuple[object, ...]) -> str:
        return self.checked(self.value(label), allowed)

    def checked(self, value: str, allowed: tuple[object, ...]) -> str:
        names = list(map(str, allowed))
        if value.lower() not in names:
            raise Refusal("value", line=self.number, value=excerpt(value), allowed=", ".join(names))
        return value.lower()

    def numbers(self, label: str) -> list[list[int]]:
        groups = [group.replace(",", " ").split() for group in self.value(label).split("/")]
        for group in groups:
            for word in group:
                if whole_number(word) is None:
                    raise Refusal("number", line=self.number, value=excerpt(word))
        return [list(map(int, group)) for group in groups]


def _read_seat(lines: _Lines, number: int) -> Sitter:
    player, _, name = clean_name(lines.value(f"Seat {number}")).partition(" ")
    player = lines.checked(player, PLAYERS)
    if len(name) > NAME_LIMIT:
        raise Refusal("name", line=lines.number, limit=NAME_LIMIT)
    return Sitter(player, name if player == PERSON else "")


def _read_heading(lines: _Lines) -> Record:
    rules = Rules(int(lines.choice("Players", PLAYER_COUNTS)), lines.choice("Scoring", SCORINGS))
    seats = tuple(_read_seat(lines, number + 1) for number in range(rules.players))
    record = Record(rules, seats, (0,) * rules.players)
    if lines.next_is("Tokens"):
        tokens = tuple(count for group in lines.numbers("Tokens") for count in group)
        if len(tokens) != rules.players or max(tokens) >= TOKENS_TO_WIN:
            raise Refusal("tokens", line=lines.number)
        record = record._replace(head_start=tokens)
    if lines.next_is("Daily"):
        record = record._replace(daily=lines.value("Daily"))
        if not is_date(record.daily):
            raise Refusal("date", line=lines.number, value=excerpt(record.daily))
    if lines.next_is("Assisted"):
        record = record._replace(assisted=lines.choice("Assisted", ("yes", "no")) == "yes")
    return record


def _read_deal(lines: _Lines, match: Match) -> None:
    rules, played = match.rules, match.round_number
    hands = lines.numbers(f"Round {played + 1}")
    if played and (match.round.phase != Phase.OVER or match.winners):
        raise Refusal("match-over" if match.winners else "round-open", line=lines.number)
    try:
        deal = checked_deal(rules, hands, 0)
    except ValueError:
        raise Refusal("deal", line=lines.number) from None
    leaders = (match.next_leader + 1,) if played else tuple(range(1, rules.players + 1))
    match.begin_round(deal._replace(leader=int(lines.choice("Leader", leaders)) - 1))


def _read_trick(lines: _Lines, match: Match, label: str) -> None:
    chips = [chip for group in lines.numbers(label) for chip in group]
    whole = 2 * match.rules.players
    if len(chips) > whole or (len(chips) < whole and not lines.next_is("End")):
        raise Refusal("trick-size", line=lines.number, whole=whole)
    for move, chip in enumerate(chips, 1):
        round_ = match.round
        if chip not in round_.legal_moves():
            is_blocked = round_.phase == Phase.TAKE and chip in round_.view(0).centre
            rule = "red-first" if is_blocked else f"illegal-{round_.phase}"
            raise Refusal(rule, line=lines.number, move=move, chip=chip, seat=round_.to_move + 1)
        match.apply(chip)


def read_text(text: str) -> Record:
    lines = _Lines(text)
    if (version := int(lines.skip_to_title())) > VERSION:
        raise Refusal("newer-line", line=lines.number, version=version)
    match = Match.from_record(_read_heading(lines))
    while not match.round_number or not lines.next_is("End"):
        _read_deal(lines, match)
        trick = 1
        while lines.next_is(f"Trick {trick}"):
            _read_trick(lines, match, f"Trick {trick}")
            trick += 1
        if match.round.phase != Phase.OVER and not (
            lines.next_is("End") or lines.next_is(f"Round {match.round_number + 1}")
        ):
            lines.value(f"Trick {trick}")
    return match.record
