"""All that one seat knows of a position, as one integer, so that a move is one addition.

Each seat has a field, from the viewer clockwise: its known chips as a bag, its counts of hidden red
and hidden blue chips, and the sum of its bank. The bag of the chips that nobody has shown follows.
A hidden chip gets its value only when it is played or counted, and may then be any unseen chip of
its colour. So one packed position stands for every deal that fits, and for no other.
"""

from functools import lru_cache
from itertools import combinations

from twelve_chips.bots.bag import BLUES, ONE, REDS, Bag, bag_of, chips_in, total_of
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.rules import DEALT_PER_COLOUR, LIMIT, PLAYER_COUNTS, Rules

Packed = int
BAG_BITS = 24
BAG = (1 << BAG_BITS) - 1
HIDDEN_RED, HIDDEN_BLUE = 1 << BAG_BITS, 1 << BAG_BITS + 2
HAND_BITS = BAG_BITS + 4
HAND = (1 << HAND_BITS) - 1
FIELD_BITS = HAND_BITS + 6
FIELD = (1 << FIELD_BITS) - 1

RANKS = {
    "bust": tuple(total - 100 * (total > LIMIT) for total in range(49)),
    "halve": tuple(total * (2 - (total > LIMIT)) for total in range(49)),
}
"""By scoring and sum: a seat earns a token if no other has a higher rank."""
_BOXES = {size: bag_of(Rules(size).reds + Rules(size).blues) for size in PLAYER_COUNTS}


def pack(rules: Rules, situation: Situation, seat: int, dealt: Bag) -> Packed:
    """As `seat` sees it, if it was dealt these chips. The centre is left out."""
    players = rules.players
    order = [(seat + turn) % players for turn in range(players)]
    shown = [dealt if other == seat else situation.shown[other] for other in order]
    unseen = _BOXES[players] - sum(shown)
    fields = [
        situation.hand(other, bag) + (total_of(situation.banks[other]) << HAND_BITS)
        for other, bag in zip(order, shown, strict=True)
    ]
    for colour, hidden in ((REDS, HIDDEN_RED), (BLUES, HIDDEN_BLUE)):
        counts = [DEALT_PER_COLOUR - len(chips_in(bag & colour)) for bag in shown]
        if max(counts) == len(chips_in(unseen & colour)):
            # One seat must hold them all.
            fields[counts.index(max(counts))] += unseen & colour
            unseen &= ~colour
        else:
            fields = [field + count * hidden for field, count in zip(fields, counts, strict=True)]
    return sum(field << FIELD_BITS * place for place, field in enumerate((*fields, unseen)))


@lru_cache(maxsize=1024)
def plays(hand: int, unseen: Bag, place: int, players: int) -> tuple[tuple[int, int], ...]:
    """Each chip that this hand may play, from the lowest, with what it takes off the position."""
    found = {}
    for chip in chips_in(unseen):
        hidden = HIDDEN_RED if ONE[chip] & REDS else HIDDEN_BLUE
        if hand & 3 * hidden:
            found[chip] = (hidden << FIELD_BITS * place) + (ONE[chip] << FIELD_BITS * players)
    # Of twins it is the known one that goes: the other stays as hidden as it was.
    found |= {chip: ONE[chip] << FIELD_BITS * place for chip in chips_in(hand & BAG)}
    return tuple(sorted(found.items()))


@lru_cache(maxsize=512)
def fillings(hidden: int, unseen: Bag) -> tuple[tuple[int, Bag], ...]:
    """What a hand's hidden chips may be, each with its sum. `hidden` is the hand less its bag."""
    reds, blues = (
        set(combinations(chips_in(unseen & colour), hidden // one & 3))
        for colour, one in ((REDS, HIDDEN_RED), (BLUES, HIDDEN_BLUE))
    )
    return tuple(sorted((sum(red + blue), bag_of(red + blue)) for red in reds for blue in blues))
