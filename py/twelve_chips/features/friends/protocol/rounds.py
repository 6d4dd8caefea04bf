"""A round as far as one device knows it, and a finished one as a short text."""

from typing import NamedTuple

from twelve_chips.engine.deal import Deal, checked_deal
from twelve_chips.engine.record import RoundRecord
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import CHIPS_PER_SEAT, Rules


class RoundState(NamedTuple):
    name: str
    """Of its deal. A round that is dealt again gets another."""
    leader: int
    tokens: tuple[int, ...]
    """Held before it."""
    dealt: dict[int, tuple[int, ...]]
    """The hands that this device knows, by seat."""
    moves: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    """Empty until the round has been shown and checked."""

    @property
    def deal(self) -> Deal:
        return Deal(tuple(self.dealt[seat] for seat in range(len(self.tokens))), self.leader)

    @property
    def record(self) -> RoundRecord:
        return RoundRecord(self.deal, self.moves)

    @property
    def tokens_after(self) -> tuple[int, ...]:
        return tuple(count + (seat in self.winners) for seat, count in enumerate(self.tokens))


def write_round(played: RoundRecord) -> str:
    """A hex digit for the leader, for each chip dealt, and for each move."""
    dealt = (chip for hand in played.deal.hands for chip in hand)
    return "".join(f"{number:x}" for number in (played.deal.leader, *dealt, *played.moves))


def read_round(rules: Rules, name: str, text: str) -> RoundState:
    """Raises ValueError unless it is a whole round by the rules."""
    leader, *chips = (int(digit, 16) for digit in text)
    dealt = rules.players * CHIPS_PER_SEAT
    hands = [chips[at : at + CHIPS_PER_SEAT] for at in range(0, dealt, CHIPS_PER_SEAT)]
    deal, moves = checked_deal(rules, hands, leader), tuple(chips[dealt:])
    round_ = Round(rules, deal)
    for chip in moves:
        round_.apply(chip)
    winners = tuple(round_.result().winners)
    return RoundState(
        name, leader, (0,) * rules.players, dict(enumerate(deal.hands)), moves, winners
    )
