"""What a table of the journey is, how a try at it begins, and what the try earns."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from twelve_chips.bots.habits import GENTLE, HABITS
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import Match, seeded_deal
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import Phase
from twelve_chips.features.journey.feats import PLAYER, Feat
from twelve_chips.features.journey.tips import Tip
from twelve_chips.match.cast import CAST, habit_of

MOST_STARS = 3


class Rival(NamedTuple):
    animal: str
    level: str = GENTLE
    """A gentle one has its animal's habit."""


class Guidance(Enum):
    TIPS = auto()
    CORRECTIONS = auto()
    """The rules are told too. A chip that goes against the tip is played at the second tap."""
    STRICT = auto()
    """Only the chips that follow the tip are offered."""


class JourneyTable(NamedTuple):
    name: str
    """Stars are stored under it, so it must never change. Its words are `table.NAME`."""
    rivals: tuple[Rival, ...]
    feats: tuple[Feat, Feat]
    tips: tuple[Tip, ...] = ()
    """Its idea, which the table tells wherever it applies."""
    basics: tuple[Tip, ...] = ()
    """From earlier tables. Its deals count on them."""
    deals: Mapping[int, int] = MappingProxyType({})
    """Its single rounds: by seed, how many tricks are played before the player sits down.

    With none, it is a whole match on any deals.
    """
    guidance: Guidance = Guidance.TIPS
    scoring: str = "bust"
    head_start: int = 0

    @property
    def is_match(self) -> bool:
        return not self.deals

    @property
    def rules(self) -> Rules:
        return Rules(1 + len(self.rivals), self.scoring)

    @property
    def all_tips(self) -> tuple[Tip, ...]:
        return *self.tips, *self.basics

    @property
    def told(self) -> tuple[Tip, ...]:
        """During play. Past the guided tables, the basics come up only after a loss."""
        return self.tips if self.guidance == Guidance.TIPS else self.all_tips

    @property
    def habits(self) -> tuple[str, ...]:
        """By seat; empty for one that has none."""
        return tuple(habit_of(each, seat) for seat, each in enumerate(self.seats(Participant())))

    def seats(self, player: Participant) -> tuple[Participant, ...]:
        bots = (Participant(each.level, face=CAST.index(each.animal) + 1) for each in self.rivals)
        return player, *bots

    def begin(self, seed: int, player: Participant) -> Match:
        tokens = (self.head_start, *[0] * len(self.rivals))
        first = RoundRecord(seeded_deal(self.rules, seed, 0))
        match = Match.from_record(Record(self.rules, self.seats(player), tokens, (first,)), seed)
        chance, round_ = Chance("opening", seed), match.round
        habits = self.habits
        for _ in range(2 * self.rules.players * self.deals.get(seed, 0)):
            if round_.phase == Phase.OVER:
                break
            habit, legal = habits[round_.to_move], round_.legal_moves()
            view = round_.view(round_.to_move)
            round_.apply(HABITS[habit](view) if habit else legal[chance.below(len(legal))])
        return match

    def is_over(self, match: Match) -> bool:
        return bool(match.winners) if self.is_match else match.round.phase == Phase.OVER

    def earned(self, match: Match) -> list[bool]:
        """Of a try that is over: each star, the one for the win first."""
        has_won = PLAYER in (match.winners if self.is_match else match.round.result().winners)
        return [has_won, *(has_won and feat.is_done(match) for feat in self.feats)]
