"""A deal without a dealer: mental poker, checked afterwards instead of proved step by step.

In turn, each person multiplies every chip's point by a secret scalar and reorders the two piles.
In reverse turn, each then takes their scalar off the places that are not theirs, so that a place
is left under its owner's scalar alone. At the reveal, everyone repeats everyone's steps.
"""

from functools import lru_cache
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.rules import DEALT_PER_COLOUR
from twelve_chips.features.friends.protocol.curve import ORDER, Curve, Points
from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.features.friends.protocol.match_logs import MatchLogs
from twelve_chips.features.friends.protocol.page import PLAY, SHUFFLE, UNLOCK, Facts
from twelve_chips.features.friends.protocol.seating import HOST, Seating

_SECRET_BYTES, _POINT_DIGITS = 16, 64
KnownHands = dict[int, tuple[int, ...]]


class Secrets(NamedTuple):
    """One player's, for one match. None can be worked out from another."""

    key: bytes
    game: int

    @property
    def coin(self) -> str:
        """Their part in drawing the first leader."""
        return derive("coin", self.key, self.game)[:_SECRET_BYTES].hex()

    def seed(self, deal: str) -> str:
        """Gives their scalar and their order in one deal, and is shown at its reveal."""
        return derive("seed", self.key, self.game, deal)[:_SECRET_BYTES].hex()

    def bot_seed(self, seat: int, deal: str) -> int:
        return int.from_bytes(derive("bot", self.key, self.game, seat, deal))


def commitment(author: str, coin: str) -> str:
    return derive("commit", author, coin)[:_SECRET_BYTES].hex()


def scalar_of(seed: str) -> int:
    return int.from_bytes(derive("scalar", seed)) % (ORDER - 1) + 1


@lru_cache(maxsize=16)
def _inverse_of(seed: str) -> int:
    return pow(scalar_of(seed), -1, ORDER)


@lru_cache(maxsize=64)
def _points(text: str) -> Points:
    starts = range(0, len(text), _POINT_DIGITS)
    return tuple(bytes.fromhex(text[at : at + _POINT_DIGITS]) for at in starts)


class ShuffleStep(NamedTuple):
    person: int
    part: str
    given: Points
    made: Points = ()


class Shuffle:
    """One deal, as far as the logs have it."""

    def __init__(self, seating: Seating, index: int, logs: MatchLogs, curve: Curve) -> None:
        self.name = seating.deal_name(index)
        self.people = seating.people_at(index)
        self.steps: list[ShuffleStep] = []
        self.due: ShuffleStep | None = None
        """The one that the deal waits for."""
        self.culprit: int | None = None
        """Whose step is no step at all, as anyone can see."""
        self._seating, self._logs, self._curve = seating, logs, curve
        self._pile = pile = len(seating.rules.reds)
        self._places = {
            colour + seat * DEALT_PER_COLOUR + nth: seat
            for colour in (0, pile)
            for seat in range(seating.rules.players)
            for nth in range(DEALT_PER_COLOUR)
        }
        """The seat that gets each. With two players, some go to nobody and are never opened."""
        self._points = list(curve.chips(seating.rules))
        order = [(each, SHUFFLE) for each in self.people]
        for person, part in order + [(each, UNLOCK) for each in reversed(self.people)]:
            if not self._follow(person, part):
                break

    def facts(self, person: int, part: str = PLAY) -> Facts:
        return self._logs.facts(self._seating.places[person].key, f"{self.name}.{part}")

    def owner(self, seat: int) -> int:
        """The host's device plays the bots, and so holds their chips."""
        return seat if seat in self.people else HOST

    def _follow(self, person: int, part: str) -> bool:
        foreign = [place for place, seat in self._places.items() if self.owner(seat) != person]
        places = range(len(self._points)) if part == SHUFFLE else foreign
        step = ShuffleStep(person, part, tuple(self._points[place] for place in places))
        facts, key = self.facts(person, part), self._seating.places[person].key
        commit = self._logs.facts(key).get("commit")
        if not facts or not commit:
            self.due = step
            return False
        made = _points(facts["points"])
        is_sound = len({*made}) == len(made) == len(places) and all(map(self._curve.is_point, made))
        if not is_sound or (part == UNLOCK and commitment(key, facts["coin"]) != commit):
            self.culprit = person
            return False
        self.steps.append(step._replace(made=made))
        for place, point in zip(places, made, strict=True):
            self._points[place] = point
        return True

    def result_of(self, step: ShuffleStep, seed: str) -> Points | None:
        """What a person with this seed makes of a step. None while it is being worked out."""
        if step.part == UNLOCK:
            return self._curve.product(_inverse_of(seed), step.given)
        points = self._curve.product(scalar_of(seed), step.given)
        if points is None:
            return None
        chance = Chance("order", seed)
        return (*chance.shuffled(points[: self._pile]), *chance.shuffled(points[self._pile :]))

    @property
    def first_leader(self) -> int:
        coins = [self.facts(person, UNLOCK)["coin"] for person in self.people]
        return Chance("leader", *coins).below(self._seating.rules.players)

    def _own_places(self, person: int) -> dict[int, int]:
        return {place: seat for place, seat in self._places.items() if self.owner(seat) == person}

    def _locked(self, person: int) -> Points:
        return tuple(self._points[place] for place in self._own_places(person))

    def open(self, person: int, seed: str) -> KnownHands | None:
        """The hands that this person holds. None if their places do not open to hands."""
        rules, chips = self._seating.rules, self._curve.chips(self._seating.rules)
        opened = self._curve.product_now(_inverse_of(seed), self._locked(person))
        hands: dict[int, list[int]] = {}
        for (place, seat), point in zip(self._own_places(person).items(), opened, strict=True):
            if point not in (chips[: self._pile] if place < self._pile else chips[self._pile :]):
                return None
            hands.setdefault(seat, []).append((rules.reds + rules.blues)[chips.index(point)])
        if len({*opened}) < len(opened):
            return None
        return {seat: tuple(sorted(hand)) for seat, hand in hands.items()}

    def audit(self, seeds: dict[int, str]) -> list[int] | None:
        """Who, of those whose seeds these are, made a false step. None while it is worked out."""
        steps = [step for step in self.steps if step.person in seeds]
        results = [self.result_of(step, seeds[step.person]) for step in steps]
        results += [
            self._curve.product(_inverse_of(seed), self._locked(person))
            for person, seed in seeds.items()
        ]
        if None in results:
            return None
        return [
            step.person for step, made in zip(steps, results, strict=False) if made != step.made
        ]
