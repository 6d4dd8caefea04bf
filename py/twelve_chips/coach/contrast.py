"""What each of two moves does in the trick under way, where they differ."""

from typing import NamedTuple

from twelve_chips.coach.facts import ANY, BIG_BLUE, BIG_RED, SMALL, Fact, Kind, is_bound_to_go_over
from twelve_chips.coach.outlook import Outlook
from twelve_chips.engine.rules import LIMIT, is_red
from twelve_chips.engine.view import Phase, View


class Clause(NamedTuple):
    key: str
    fact: Fact | None = None
    """What it says of the move's line, if it says more than the move or a rule of the game."""
    seat: int | None = None
    number: int = ANY


def _of(key: str, fact: Fact) -> Clause:
    return Clause(key, fact, fact.seat, fact.number)


class Contrast:
    def __init__(self, view: View, good: Outlook, bad: Outlook) -> None:
        self.view, self.good, self.bad = view, good, bad
        self.usual, self.usual_else = good.usual(), bad.usual()
        self.gained, self.avoided = good.apart_from(bad), bad.apart_from(good)
        self._chip, self._other = good.move, bad.move

    def own(self, facts: set[Fact], kind: Kind) -> Fact | None:
        return min((f for f in facts if f.kind == kind and f.seat == self.view.seat), default=None)

    def rivals(self, facts: set[Fact], kind: Kind) -> Fact | None:
        return min((f for f in facts if f.kind == kind and f.seat != self.view.seat), default=None)

    def step(self, threat: int | None, *, needs_all_over: bool) -> Clause:
        """What the better move does. `threat` is a rival who wins low after the other move."""
        if self.view.phase == Phase.TAKE:
            return self._take(threat, needs_all_over=needs_all_over)
        if self.own(self.usual, Kind.WINS):
            return self._winning_play()
        if self.own(self.usual, Kind.LOSES):
            return self._losing_play(threat)
        return self._plain_play()

    def _take(self, threat: int | None, *, needs_all_over: bool) -> Clause:
        verb = "bank" if self.view.leader == self.view.seat else "pick"
        left = self._left_to(threat)
        if threat is None and needs_all_over and self._chip < self._other:
            # Or it would seem that the smaller chip is taken for the sake of a big sum.
            others = (f for f in self.gained if f.kind == Kind.PICKS and f.number == self._other)
            left = min(others, default=None)
        return _of(f"{verb}-leave", left) if left else Clause(verb)

    def _left_to(self, threat: int | None) -> Fact | None:
        """A bigger chip that this rival has to pick up than after the other move."""
        picks = [
            max((f for f in facts if f[:2] == (Kind.PICKS, threat)), default=None)
            for facts in (self.gained, self.bad.line.facts)
        ]
        return picks[0] if picks[0] and picks[1] and picks[0] > picks[1] else None

    def _winning_play(self) -> Clause:
        wins = self.own(self.gained, Kind.WINS)
        if wins and (last := self.rivals(self.avoided, Kind.LAST)):
            return Clause("block", wins, last.seat)
        banked = self.own(self.usual, Kind.BANKS)
        saves_a_big_blue = self._chip < self._other >= BIG_BLUE
        if not wins and saves_a_big_blue and banked and banked.number == self._chip:
            return Clause("win-keep", banked if banked in self.gained else None)
        for kind in (Kind.BANKS, Kind.BANKS_SMALL, Kind.BANKS_BIG):
            if banks := self.own(self.gained, kind):
                return _of(f"win-{kind}", banks)
        if wins:
            return _of("win", wins)
        return Clause("win-keep" if self._chip < self._other else "win-shed")

    def _losing_play(self, threat: int | None) -> Clause:
        gained, chip = self.gained, self._chip
        forced = self.rivals(gained, Kind.HAS_TO_BANK)
        banks_else = self.rivals(self.usual_else, Kind.BANKS)
        if forced and forced.number > (banks_else.number if banks_else else SMALL):
            return _of("feed" if forced.number == chip else "force", forced)
        if (feeds := self.own(gained, Kind.FEEDS)) and chip >= BIG_RED and not banks_else:
            return _of("feed-any", feeds)
        if last := self.rivals(gained, Kind.LAST):
            return _of("let-end", last)
        if (left := self._left_to(threat)) and left.number >= BIG_RED:
            return _of("pass", left)
        loses, picks = self.own(gained, Kind.LOSES), self.own(gained, Kind.PICKS)
        if picks and picks.number != chip:
            return _of("duck-pick" if loses else "swap", picks)
        return _of("duck", loses) if loses else self._plain_play()

    def _plain_play(self) -> Clause:
        sheds = self._chip >= BIG_BLUE and self._chip > self._other and not self.feeds_a_small_red()
        return Clause("shed" if sheds else "keep")

    def counter(self) -> Clause | None:
        """What the worse move does."""
        avoided = self.avoided
        if self.view.phase == Phase.TAKE:
            return self._sum_taken()
        if last := self.rivals(avoided, Kind.LAST):
            return _of("rival-last", last)
        if (forced := self.own(avoided, Kind.HAS_TO_BANK)) and is_red(forced.number):
            return _of("banks-red", forced)
        for kind in (Kind.ONLY_BIG, Kind.WINS):
            if fact := self.own(avoided, kind):
                return _of(kind, fact)
        if gift := self.small_gift():
            return _of("rival-banks", gift)
        picks = self.own(avoided, Kind.PICKS)
        instead = self.own(self.usual, Kind.PICKS)
        if picks and picks.number != self._other:
            if instead and picks.number < instead.number:
                return _of("picks-less", picks)
            if picks.number >= BIG_RED:
                return _of("picks", picks)
        for kind in (Kind.PICKS_BIG, Kind.LOSES):
            if fact := self.own(avoided, kind):
                return _of(kind, fact)
        return None

    def _sum_taken(self) -> Clause | None:
        """A bigger take is worth a word if it passes a limit."""
        view, other = self.view, self._other
        if other < self._chip:
            return None
        if view.leader == view.seat:
            bank = view.banks[view.seat]
            if is_bound_to_go_over((*bank, other)) > is_bound_to_go_over((*bank, self._chip)):
                return Clause(
                    "bank-over", Fact(Kind.BANKS, view.seat, other), None, sum(bank) + other
                )
        elif view.total + self._chip <= LIMIT < view.total + other:
            return Clause("sum-over", Fact(Kind.PICKS, view.seat, other), None, view.total + other)
        return None

    def feeds_a_small_red(self) -> bool:
        """Whether the worse move does."""
        return self._other < BIG_RED and bool(self.own(self.avoided, Kind.FEEDS))

    def small_gift(self) -> Fact | None:
        """A chip that a rival banks after the worse move, smaller than after the better."""
        theirs, ours = self.rivals(self.avoided, Kind.BANKS), self.rivals(self.usual, Kind.BANKS)
        if theirs and theirs.number < min(BIG_RED, ours.number if ours else BIG_RED):
            return theirs
        return None
