"""Making a deal from a seed, and checking one that comes from outside."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import DEALT_PER_COLOUR, Rules, is_red, is_whole_number

Hands = tuple[tuple[int, ...], ...]


class Deal(NamedTuple):
    hands: Hands
    leader: int


def seeded_hands(rules: Rules, seed: int, round_index: int) -> Hands:
    chance = Chance("hands", seed, round_index)
    reds, blues = chance.shuffled(rules.reds), chance.shuffled(rules.blues)
    shares = (
        slice(seat * DEALT_PER_COLOUR, (seat + 1) * DEALT_PER_COLOUR)
        for seat in range(rules.players)
    )
    return tuple(tuple(sorted(reds[share] + blues[share])) for share in shares)


def seeded_leader(rules: Rules, seed: int) -> int:
    return Chance("leader", seed).below(rules.players)


def check_seat(rules: Rules, seat: int, role: str = "seat") -> None:
    if not is_whole_number(seat) or not 0 <= seat < rules.players:
        raise ValueError(f"the {role} must be from 0 to {rules.players - 1}, not {seat!r}")


def checked_deal(rules: Rules, hands: Iterable[Iterable[int]], leader: int) -> Deal:
    """The deal with each hand sorted, or a ValueError that names the broken rule."""
    try:
        given = [list(hand) for hand in hands]
    except TypeError:
        raise ValueError("a deal is a list of hands, and a hand is a list of chips") from None
    if len(given) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(given)}")
    box = Counter(rules.reds + rules.blues)
    for seat, hand in enumerate(given):
        for chip in hand:
            if not is_whole_number(chip) or chip not in box:
                raise ValueError(f"chips are numbered 1 to 12, but seat {seat} has {chip!r}")
        reds = sum(map(is_red, hand))
        if reds != DEALT_PER_COLOUR or len(hand) - reds != DEALT_PER_COLOUR:
            raise ValueError(
                "each player is dealt two red and two blue chips, "
                f"but seat {seat} has {reds} red and {len(hand) - reds} blue"
            )
    for chip, count in Counter(chip for hand in given for chip in hand).items():
        if count > box[chip]:
            raise ValueError(
                f"chip {chip} is dealt {count} times, "
                f"but the set for {rules.players} players has only {box[chip]}"
            )
    check_seat(rules, leader, "leader's seat")
    return Deal(tuple(tuple(sorted(map(int, hand))) for hand in given), int(leader))
