"""Finds a deal and moves that lead to a position, by undoing its tricks one at a time."""

from collections.abc import Iterator
from itertools import permutations, product

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal, Hands
from twelve_chips.engine.record import RoundRecord
from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, Rules, is_red
from twelve_chips.features.authoring.drafts.layout import Layout, Spot, without
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Name
from twelve_chips.work import Work

# Whoever won a trick is given its highest chip, so a number matters only for that chip's colour,
# and where the set has two of it, for a tie. Chips of one kind can stand in for each other.
_KINDS = (0, 1, 1, 1, 5, 5, 5, 5, 5, 5, 12, 12, 12)
_KINDS_WITH_TIES = (0, 1, 1, 3, 4, 5, 5, 5, 5, 9, 10, 12, 12)
_FILLS_TRIED = 100

Undone = tuple[Hands, Hands, list[int], tuple[int, ...]]
"""The hands and banks before a trick, the chip that each seat played, and the takes."""


def _from(seat: int, players: int) -> list[int]:
    return [(seat + turn) % players for turn in range(players)]


def _off_a_deal(hands: Hands, banks: Hands) -> int:
    reds = (sum(map(is_red, hand + bank)) for hand, bank in zip(hands, banks, strict=True))
    return sum(abs(count - DEALT_PER_COLOUR) for count in reds)


class _Search:
    def __init__(self, players: int, rough: "_Search | None" = None) -> None:
        """Without `rough` it ignores ties, and has far fewer positions to look through.

        With it, it heeds them, and goes only where the rough search has found a way.
        """
        self._players, self._rough = players, rough
        self._kinds = _KINDS_WITH_TIES if rough else _KINDS
        self._is_reachable: dict[object, bool] = {}

    def _one_of_each_kind(self, chips: tuple[int, ...]) -> list[int]:
        return [*{self._kinds[chip]: chip for chip in chips}.values()]

    def _undone(
        self, hands: Hands, banks: Hands, winner: int, centre: tuple[int, ...]
    ) -> Iterator[Undone]:
        order = _from(winner, self._players)
        takers = order[: self._players - len(centre)]
        held = ((banks if seat == winner else hands)[seat] for seat in takers)
        for takes in product(*map(self._one_of_each_kind, held)):
            reds = [*map(is_red, takes), any(map(is_red, centre))]
            if reds != sorted(reds, reverse=True):
                continue
            kept, banked = list(hands), list(banks)
            for seat, chip in zip(takers, takes, strict=True):
                source = banked if seat == winner else kept
                source[seat] = without(source[seat], chip)
            highest, *others = sorted(takes + centre, reverse=True)
            ways = {tuple(self._kinds[chip] for chip in way): way for way in permutations(others)}
            for way in ways.values():
                played = [chip for _, chip in sorted(zip(order, (highest, *way), strict=True))]
                before = tuple(
                    tuple(sorted((*hand, chip))) for hand, chip in zip(kept, played, strict=True)
                )
                yield before, tuple(banked), played, takes

    def after_trick(
        self, hands: Hands, banks: Hands, winner: int, centre: tuple[int, ...] = ()
    ) -> Work[RoundRecord | None]:
        """`centre` is what has not been taken yet."""
        undone = []
        for each in self._undone(hands, banks, winner, centre):
            undone.append((_off_a_deal(*each[:2]), each))
            yield
        # The fuller bank is undone first: a seat that is left with one chip has few ways back.
        for _, (before, banked, played, takes) in sorted(undone):
            for leader in sorted(range(self._players), key=lambda seat: -len(banked[seat])):
                order = _from(leader, self._players)
                if self._rough and max(order, key=played.__getitem__) != winner:
                    continue
                if found := (yield from self.before_trick(before, banked, leader)):
                    return found._replace(
                        moves=(*found.moves, *(played[seat] for seat in order), *takes)
                    )
        return None

    def before_trick(self, hands: Hands, banks: Hands, leader: int) -> Work[RoundRecord | None]:
        if not any(banks):
            return None if _off_a_deal(hands, banks) else RoundRecord(Deal(hands, leader))
        key = self._key(hands, banks, leader)
        if not banks[leader] or self._is_reachable.get(key) is False:
            return None
        found = None
        if not self._rough or (yield from self._rough.reaches(hands, banks, leader)):
            found = yield from self.after_trick(hands, banks, leader)
        self._is_reachable[key] = bool(found)
        return found

    def _key(self, hands: Hands, banks: Hands, leader: int) -> object:
        kind = self._kinds.__getitem__
        return leader, *(tuple(sorted(map(kind, chips))) for chips in hands + banks)

    def reaches(self, hands: Hands, banks: Hands, leader: int) -> Work[bool]:
        is_known = self._is_reachable.get(self._key(hands, banks, leader))
        return is_known or bool((yield from self.before_trick(hands, banks, leader)))


def _is_taking(layout: Layout) -> bool:
    return len(layout.owned(layout.to_move)) < CHIPS_PER_SEAT


def _trick_opener(layout: Layout) -> int:
    """Who led this trick or, once the takes have begun, who won it."""
    lying, players = len(layout.centre), len(layout.hands)
    return (layout.to_move + (lying if _is_taking(layout) else -lying)) % players


def _count_fault(layout: Layout, names: list[Name]) -> Phrase | None:
    players, lying = len(names), len(layout.centre)
    counts = [len(layout.owned(seat)) for seat in range(players)]
    short = [seat for seat in range(players) if counts[seat] < CHIPS_PER_SEAT]
    if min(counts) < CHIPS_PER_SEAT - 1:
        return phrase("impossible.few", name=names[counts.index(min(counts))])
    if len(short) != lying:
        return phrase("impossible.centre", lying=lying, short=len(short))
    if (reds := sum(map(is_red, layout.placed))) != DEALT_PER_COLOUR * players:
        return phrase("impossible.colours", reds=reds, dealt=DEALT_PER_COLOUR * players)
    first = next((seat for seat in short if sorted(_from(seat, players)[:lying]) == short), None)
    if first is None:
        return phrase("impossible.order") if short else None
    last = (first + lying) % players
    if lying < players and layout.to_move not in (first, last):
        return phrase("impossible.turn", player=names[last], taker=names[first])
    return None


def _trick_fault(layout: Layout, names: list[Name]) -> Phrase | None:
    opener, banks, is_taking = _trick_opener(layout), layout.banks, _is_taking(layout)
    has_banked = len(layout.centre) < len(names)
    for seat, bank in enumerate(banks):
        is_last_trick = seat == opener and (is_taking or not layout.centre)
        if len(bank) == CHIPS_PER_SEAT and not is_last_trick:
            return phrase("impossible.over", name=names[seat])
    if has_banked and not banks[opener] and (is_taking or any(banks)):
        return phrase("impossible.no-bank", name=names[opener])
    return None


def _search(layout: Layout, search: _Search) -> Work[RoundRecord | None]:
    hands, _, banks, centre = layout
    opener = _trick_opener(layout)
    if _is_taking(layout):
        return (yield from search.after_trick(hands, banks, opener, centre))
    for seat, chip in zip(_from(opener, len(hands)), centre, strict=False):
        layout = layout.given(Spot("hand", seat), chip)
    found = yield from search.before_trick(layout.hands, banks, opener)
    return found and found._replace(moves=found.moves + centre)


def find_history(layout: Layout, names: list[Name]) -> Work[RoundRecord | Phrase]:
    """One of the rounds that lead there, or the rule that the position breaks."""
    if fault := _count_fault(layout, names) or _trick_fault(layout, names):
        return fault
    players = len(names)
    found = yield from _search(layout, rough := _Search(players))
    if found and len(set(layout.placed)) < len(layout.placed):
        return (yield from _search(layout, _Search(players, rough))) or phrase("impossible.tie")
    return found or phrase("impossible.red-first" if any(layout.banks) else "impossible.deal")


def _filled(layout: Layout, rules: Rules, chance: Chance, *, is_taking: bool) -> Layout:
    """Those who have played to the centre, or have still to take from it, stay a chip short."""
    order, lying = _from(layout.to_move, rules.players), len(layout.centre)
    short = order[:lying] if is_taking else order[rules.players - lying :]
    for chip in chance.shuffled(layout.in_the_box(rules)):
        if (
            sum(is_red(each) == is_red(chip) for each in layout.placed)
            < DEALT_PER_COLOUR * rules.players
        ):
            hands = (
                Spot("hand", seat)
                for seat in order
                if len(layout.owned(seat)) + (seat in short) < CHIPS_PER_SEAT
            )
            if spot := next((each for each in hands if layout.has_room(each, chip)), None):
                layout = layout.given(spot, chip)
    return layout


def fill_hands(layout: Layout, rules: Rules, chance: Chance, names: list[Name]) -> Work[Layout]:
    """At random, but so that the position can have arisen, if such a way is found."""
    seems_taking = len(layout.owned(layout.to_move)) == CHIPS_PER_SEAT - 1
    for is_taking in [seems_taking] * _FILLS_TRIED + [not seems_taking] * _FILLS_TRIED:
        filled = _filled(layout, rules, chance, is_taking=is_taking)
        if not layout.banks or isinstance((yield from find_history(filled, names)), RoundRecord):
            return filled
        yield
    return _filled(layout, rules, chance, is_taking=seems_taking)
