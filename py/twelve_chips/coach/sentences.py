"""A plan in two sentences: the better move's step and its aim, and what the other move leads to."""

from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.coach.certainty import is_certain
from twelve_chips.coach.contrast import Clause, Contrast
from twelve_chips.coach.endings import OF_A_CHIP, WITH_A_SUM, EndFact, ending_of
from twelve_chips.coach.facts import ANY, Fact, Kind, Playout
from twelve_chips.coach.motives import Motive
from twelve_chips.coach.outlook import Outlook
from twelve_chips.coach.principles import Principle, principle_of
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase

Names = Sequence[Phrase | str]

_MOTIVES = {
    # When the fact is about the viewer, and when about a rival. The most particular come first.
    Kind.MUST_BANK: (Motive.DODGE_RED, Motive.FORCE_RED),
    Kind.STUCK: (Motive.BIG_CHIP, Motive.BIG_CHIP),
    Kind.ALL_OVER: (Motive.ALL_OVER, Motive.STOP_RIVAL),
    Kind.BIG_HALF: (Motive.BIG_HALF, Motive.STOP_RIVAL),
    Kind.ENDS_WITH: (Motive.FINISH, Motive.STOP_RIVAL),
    Kind.ENDS_LOW: (Motive.FINISH, Motive.STOP_RIVAL),
    Kind.ALONE_LOW: (Motive.STAY_UNDER, Motive.STOP_RIVAL),
    Kind.BUST: (Motive.STAY_UNDER, Motive.STOP_RIVAL),
    Kind.SHORT: (Motive.ALL_OVER, Motive.ALL_OVER),
    Kind.WINS_LOW: (Motive.BEST_SUM, Motive.STOP_RIVAL),
    Kind.LOW: (Motive.BEST_SUM, Motive.STOP_RIVAL),
}
_KEEPING_LOW = (
    *("light", "sum", "drop", "drop-far", "burden"),
    *("small-bank", "for-keeps", "ducker", "free"),
)
_LOW_WINS = (Kind.WINS_LOW, Kind.ALONE_LOW, Kind.ENDS_LOW)
_SPOILING = ("fed", "fed-over", "deny", "deny-red", "passed", "big-in-play")
_GUARDS_AGAINST = {
    Kind.MUST_BANK: _KEEPING_LOW,
    Kind.STUCK: _KEEPING_LOW,
    Kind.BUST: _KEEPING_LOW,
    Kind.SHORT: ("high.bust", "high.halve", "trade-up.bust", "trade-up.halve"),
    Kind.LOW: ("closer", "time"),
    Kind.ENDS_LOW: _SPOILING,
    Kind.WINS_LOW: _SPOILING,
}
"""The principles that explain how each harm is kept off. With any other they would clash."""
_REPEATS = {("block", "rival-last"), ("win", "loses")}
"""A step, and a clause about the other move that would only say it again."""
_SLIGHT = ("loses", "picks", "picks-less", "bank-over", "sum-over")
"""Clauses about the other move that add nothing to how it ends."""
_EVENTS = (Kind.MUST_BANK, Kind.ENDS_WITH, Kind.ENDS_LOW)
"""These happen in a later trick. The other kinds are how things stand in the end."""
_NAMING_A_SUM = ("light", "sum", "drop", "fed", "fed-over", "bank-over", "sum-over")


class Claim(NamedTuple):
    """Something that a reason says follows one move and not the other."""

    move: int
    fact: Fact
    is_shown: bool = True
    """It holds in the move's line. Otherwise it is worded as a hope or a risk."""
    is_certain: bool = False


class Wording(NamedTuple):
    sentence: Phrase
    motive: Motive
    chips: frozenset[int] = frozenset()
    seats: frozenset[int] = frozenset()
    """These two are what the sentence names, to be lit on the table."""
    claims: tuple[Claim, ...] = ()


class Writer:
    def __init__(
        self,
        view: View,
        names: Names,
        good: tuple[Outlook, Playout | None],
        bad: tuple[Outlook, Playout | None],
    ) -> None:
        """With each move goes a line that it wins, if it is the better, or else loses."""
        self._view, self._names = view, names
        (self._good, won), (self._bad, lost) = good, bad
        self._gain = ending_of(view, self._good, self._bad, won)
        self._harm = ending_of(view, self._bad, self._good, lost)
        self._contrast = Contrast(view, self._good, self._bad)
        self._threat = self._threat_in(lost, won)
        self._chips, self._seats = {self._good.move}, set[int]()
        self._claims: list[Claim] = []

    def _threat_in(self, lost: Playout | None, won: Playout | None) -> int | None:
        """A rival who wins low after the worse move, and goes over 21 after the better."""
        if lost and won and (self._gain or self._harm):
            for seat in lost.winners:
                goes_over = (Fact(kind, seat) in won.facts for kind in (Kind.OVER, Kind.ALL_OVER))
                if Fact(Kind.WINS_LOW, seat) in lost.facts and any(goes_over):
                    return seat
        return None

    def advice(self) -> Wording:
        good, gain = self._good, self._gain
        needs_all_over = gain is not None and gain.fact.kind == Kind.ALL_OVER
        step = self._contrast.step(self._threat, needs_all_over=needs_all_over)
        principle = self._fitting(principle_of(self._contrast, step))
        frame, parts = "step", {"step": self._clause("step", step, good)}
        if principle:
            frame, parts["aim"] = "aim", self._clause("rule", principle.clause, good)
        elif gain:
            frame, parts["aim"] = "aim" if gain.is_shown else "hope", self._gained(gain)
        first = phrase(f"why.{frame}{'.sure' * (good.verdict.proof == 'win')}", **parts)
        second = self._warning(step, has_room=frame == "step")
        self._chips |= {self._bad.move} if second or step.key.endswith(("keep", "-shed")) else set()
        return Wording(
            phrase("sentences", first=first, second=second) if second else first,
            self._motive(principle),
            frozenset(self._chips - {ANY}),
            frozenset(self._seats - {self._view.seat}),
            tuple(self._claims),
        )

    def warning(self) -> Phrase | None:
        """The worse move's sentence alone, which does not give the better move away."""
        return self._warning(Clause(""), has_room=True)

    def _fitting(self, principle: Principle | None) -> Principle | None:
        """What the lines show of the end comes before a rule of thumb."""
        if not principle:
            return None
        key, gain, harm = principle.clause.key, self._gain, self._harm
        if harm and harm.fact.kind == Kind.STUCK and harm.fact.number == self._good.move:
            return None
        suits_the_harm = not harm or key in _GUARDS_AGAINST.get(harm.fact.kind, ())
        if not gain:
            return principle if suits_the_harm else None
        is_its_cause = key == "fed-over" and gain.fact.kind != Kind.ALL_OVER
        is_its_cause |= key == "fed" and gain.fact.kind == Kind.MUST_BANK and not gain.is_later
        is_its_cause |= key == "trump" and gain.fact.kind in _LOW_WINS and harm is not None
        is_its_cause |= key.startswith("trade-up")
        # A fact of the line shown teaches more than a hope of the same kind.
        is_firmer = not gain.is_shown and principle.clause.fact and gain.fact.kind in _LOW_WINS
        is_firmer = is_firmer and key in _KEEPING_LOW and suits_the_harm
        return principle if is_its_cause or is_firmer else None

    def _motive(self, principle: Principle | None) -> Motive:
        if principle:
            return principle.motive
        facts = [ending.fact for ending in (self._gain, self._harm) if ending]
        fact = min(facts, key=lambda fact: list(_MOTIVES).index(fact.kind), default=None)
        return _MOTIVES[fact.kind][fact.seat != self._view.seat] if fact else Motive.GENERIC

    def _warning(self, step: Clause, *, has_room: bool) -> Phrase | None:
        counter, harm = self._to_warn_of(step, has_room=has_room)
        said, sure = [], []
        if counter and counter.fact:
            sure.append(self._is_certain(counter.fact))
            said.append(self._clause("now", counter, self._bad, is_sure=sure[-1]))
        if harm:
            sure.append(self._is_certain(harm.fact))
            said.append(self._harmed(harm, is_sure=sure[-1]))
        if len(said) == 2:
            frame = "both" if all(sure) else "then-risk" if sure[0] else "both-risk"
            return phrase(f"why.else.{frame}", chip=self._bad.move, first=said[0], second=said[1])
        frame = "sure" if any(sure) else "risk" if harm else "may"
        return phrase(f"why.else.{frame}", chip=self._bad.move, fact=said[0]) if said else None

    def _to_warn_of(self, step: Clause, *, has_room: bool) -> tuple[Clause | None, EndFact | None]:
        """What the worse move does now, and how it ends; without room, the more telling."""
        counter, harm = self._contrast.counter(), self._harm
        if step.key == "block" and not has_room:
            return None, None
        if not counter or (step.key, counter.key) in _REPEATS:
            return None, harm
        if not harm:
            goes_high = self._gain and self._gain.fact.kind in (Kind.ALL_OVER, Kind.BIG_HALF)
            return None if goes_high and counter.key.endswith("-over") else counter, None
        kind = harm.fact.kind
        includes_the_counter = kind in (Kind.MUST_BANK, Kind.ENDS_LOW) and not harm.is_later
        if includes_the_counter or counter.key in _SLIGHT:
            return None, harm
        if has_room:
            return counter, harm
        return (None, harm) if kind in OF_A_CHIP or not harm.is_later else (counter, None)

    def _is_certain(self, fact: Fact) -> bool:
        return self._bad.shares[fact] == 100 and is_certain(self._view, fact, self._bad.line)

    def _clause(self, part: str, clause: Clause, side: Outlook, *, is_sure: bool = False) -> Phrase:
        if clause.fact:
            self._claims.append(Claim(side.move, clause.fact, is_certain=is_sure))
        if clause.key not in _NAMING_A_SUM:
            self._chips.add(clause.number)
        return self._phrase(f"why.{part}.{clause.key}", clause.seat, clause.number)

    def _gained(self, gain: EndFact) -> Phrase:
        self._claims.append(Claim(self._good.move, gain.fact, gain.is_shown))
        if gain.fact.kind == Kind.ALL_OVER and self._threat is not None:
            return self._timed(gain, self._phrase("why.gain.all-over.too", self._threat, ANY))
        if gain.fact.kind == Kind.ALL_OVER and self._is_all_over_anyway():
            return self._timed(gain, phrase("why.gain.all-over.most"))
        return self._timed(gain, self._fact("gain", gain.fact))

    def _is_all_over_anyway(self) -> bool:
        return any(fact.kind == Kind.ALL_OVER for fact in self._bad.line.facts)

    def _harmed(self, harm: EndFact, *, is_sure: bool) -> Phrase:
        self._claims.append(Claim(self._bad.move, harm.fact, harm.is_shown, is_sure))
        if harm.fact.kind == Kind.SHORT:
            is_said = self._gain and self._gain.fact.kind == Kind.ALL_OVER
            wording = "again" if is_said else self._view.rules.scoring
            return self._timed(harm, phrase(f"why.harm.short.{wording}"))
        return self._timed(harm, self._fact("harm", harm.fact))

    def _fact(self, part: str, fact: Fact) -> Phrase:
        kind, seat, number = fact
        self._chips |= {number} if kind in OF_A_CHIP else set()
        key = f"why.{part}.{'rival-' * (seat != self._view.seat)}{kind}"
        return self._phrase(key + ".on" * (kind in WITH_A_SUM and number != ANY), seat, number)

    def _timed(self, ending: EndFact, said: Phrase) -> Phrase:
        when = "later" if ending.fact.kind in _EVENTS else "in-the-end"
        return phrase(f"why.{when}", fact=said) if ending.is_later else said

    def _phrase(self, key: str, seat: int | None, number: int) -> Phrase:
        self._seats |= set() if seat is None else {seat}
        name = "" if seat is None else self._names[seat]
        return phrase(key, chip=self._good.move, other=self._bad.move, number=number, name=name)
