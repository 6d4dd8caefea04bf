"""What is certain about a round, from one seat's view alone.

A *win* is proved by one way of playing on that earns a token in every deal that fits, whatever the
others do. The others are let choose their hidden chips as late as they like, which is the same as
the seat having one answer for all the deals that it cannot tell apart. A *loss* is proved when no
line earns a token in any deal that fits, even with everyone's help.
"""

from collections.abc import Iterable
from functools import lru_cache

from twelve_chips.bots.bag import ONE, REDS, Bag, bag_of, total_of, values_in
from twelve_chips.bots.packed import (
    BAG,
    FIELD,
    FIELD_BITS,
    HAND,
    HAND_BITS,
    RANKS,
    Packed,
    fillings,
    pack,
    plays,
)
from twelve_chips.bots.situation import Situation
from twelve_chips.engine.rules import Rules
from twelve_chips.work import Work

UNLIMITED = 1 << 60
_WORK_PER_SLICE = 128
_SINGLES = sum(ONE)

_Takes = tuple[tuple[tuple[int, ...], ...], ...]
"""What the rest of a trick's takes add to a position: by the choices made before the seat's own,
then by its own, then by those after it."""


class _OutOfBudgetError(Exception):
    pass


class Prover:
    """Answers one question for one seat. It remembers every trick, so drop it after the move."""

    def __init__(self, rules: Rules, seat: int, *, helped: bool = False) -> None:
        """With `helped`, the others and the hidden chips are on the seat's side."""
        self._rules, self._seat, self._helped = rules, seat, helped
        self._players, self._ranks = rules.players, RANKS[rules.scoring]
        self._unseen_at = FIELD_BITS * rules.players
        self._answers: list[dict[Packed, bool]] = [{} for _ in range(rules.players)]
        self._deciders: dict[int, tuple[tuple[int, int], ...]] = {}
        self._limit = self._pause = 0
        self.work = 0
        """Turns looked at so far."""

    def earns_token(self, situation: Situation, dealt: Bag, budget: int) -> Work[bool | None]:
        """None if `budget` turns were too few to tell."""
        players, centre = self._players, situation.centre
        packed = pack(self._rules, situation, self._seat, dealt)
        leader = (situation.leader - self._seat) % players
        mover = (situation.to_move - self._seat) % players
        self._limit = self.work + budget
        self._pause = min(self._limit, self.work + _WORK_PER_SLICE)
        try:
            if situation.taking or situation.is_over:
                takes = _takes(bag_of(centre), mover, leader, players, self._helped)
                return (yield from self._taking(packed, takes, leader))
            top = max(centre, default=0)
            winner = (leader + centre.index(top)) % players if centre else leader
            left = players - len(centre)
            return (yield from self._playing(packed, mover, left, bag_of(centre), top, winner))
        except _OutOfBudgetError:
            return None

    def first_to_earn(
        self, situation: Situation, dealt: Bag, moves: Iterable[int], budget: int
    ) -> Work[int | None]:
        """The first of these moves that is shown to earn a token, with `budget` for each."""
        for move in moves:
            if (yield from self.earns_token(situation.after(move), dealt, budget)):
                return move
        return None

    def _playing(
        self, packed: Packed, place: int, left: int, centre: Bag, top: int, winner: int
    ) -> Work[bool]:
        self.work += 1
        if self.work > self._pause:
            if self.work > self._limit:
                raise _OutOfBudgetError
            self._pause = min(self._limit, self.work + _WORK_PER_SLICE)
            yield
        players, helped = self._players, self._helped
        wanted = helped or not place
        hand = packed >> FIELD_BITS * place & HAND
        unseen = packed >> self._unseen_at if hand > BAG else 0
        # The chip that last settled a turn like this one is tried first.
        likeness = ((unseen << HAND_BITS | hand) << 4 | top) << 2 | place
        options = self._deciders.get(likeness) or plays(hand, unseen, place, players)
        for option in options:
            chip, gone = option
            ahead = place if chip > top else winner
            if left > 1:
                answer = yield from self._playing(
                    packed - gone,
                    (place + 1) % players,
                    left - 1,
                    centre + ONE[chip],
                    chip if chip > top else top,
                    ahead,
                )
            else:
                takes = _takes(centre + ONE[chip], ahead, ahead, players, helped)
                answer = yield from self._taking(packed - gone, takes, ahead)
            if answer == wanted:
                if option is not options[0]:
                    self._deciders[likeness] = (option, *(o for o in options if o is not option))
                return wanted
        return not wanted

    def _taking(self, packed: Packed, takes: _Takes, winner: int) -> Work[bool]:
        self.work += 1
        answers = self._answers[winner]
        is_last = not packed >> FIELD_BITS * winner & HAND
        for choices in takes:
            for outcomes in choices:
                for added in outcomes:
                    after = packed + added
                    answer = answers.get(after)
                    if answer is None:
                        if is_last:
                            answer = self._ends_with_token(after)
                        else:
                            answer = yield from self._playing(after, winner, self._players, 0, 0, 0)
                        answers[after] = answer
                    if not answer:
                        break
                else:
                    break
            else:
                return False
        return True

    def _ends_with_token(self, packed: Packed) -> bool:
        self.work += 1
        ranks, unseen = self._ranks, packed >> self._unseen_at
        own = ranks[total_of(packed & BAG) + ((packed & FIELD) >> HAND_BITS)]
        harmless = []
        for _ in range(1, self._players):
            packed >>= FIELD_BITS
            total = total_of(packed & BAG) + ((packed & FIELD) >> HAND_BITS)
            if hidden := packed & HAND - BAG:
                ways = fillings(hidden, unseen)
                harmless.append([bag for more, bag in ways if ranks[total + more] <= own])
                if len(harmless[-1]) < (1 if self._helped else len(ways)):
                    return False
            elif ranks[total] > own:
                return False
        return not self._helped or _can_share(unseen, harmless)


def budget_for(rules: Rules, deals: int, otherwise: int) -> int:
    """Three players with every hand known are always searched to the end, which is quick."""
    return UNLIMITED if rules.players == 3 and deals == 1 else otherwise


def _can_share(unseen: Bag, options: list[list[Bag]]) -> bool:
    """Whether the unseen chips are enough to give every seat one of its bags."""
    if not options:
        return True
    return any(_holds(unseen, bag) and _can_share(unseen - bag, options[1:]) for bag in options[0])


def _holds(bag: Bag, part: Bag) -> bool:
    """No count is over two, so it is enough to compare which are at least one, and which two."""
    return not (part | part >> 1 & _SINGLES) & ~(bag | bag >> 1 & _SINGLES)


@lru_cache(maxsize=1024)
def _takes(centre: Bag, place: int, winner: int, players: int, helped: bool) -> _Takes:
    ways: list[tuple[Bag, int, tuple[int, ...], int]] = [(centre, 0, (), 0)]
    has_taken = False
    while ways[0][0]:
        shift = FIELD_BITS * place
        ways = [
            (
                left - ONE[chip],
                added + ((chip << HAND_BITS if place == winner else ONE[chip]) << shift),
                before if has_taken or not place else (*before, chip),
                own if place else chip,
            )
            for left, added, before, own in ways
            for chip in values_in(left & REDS or left)
        ]
        has_taken |= not place
        place = (place + 1) % players
    if helped:
        return (tuple((added,) for _, added, _, _ in ways),)
    tree: dict[tuple[int, ...], dict[int, list[int]]] = {}
    for _, added, before, own in ways:
        tree.setdefault(before, {}).setdefault(own, []).append(added)
    return tuple(tuple(map(tuple, choices.values())) for choices in tree.values())
