"""One player against copies of another, on the same deals from every seat."""

from collections.abc import Sequence
from time import process_time
from typing import NamedTuple

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import seeded_hands
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.view import View
from twelve_chips.lab.interval import estimate
from twelve_chips.lab.players import STATELESS, Player, make_player

_Made = dict[tuple[str, View], tuple[int, float]]


class DealResult(NamedTuple):
    share: float
    seconds: list[float]
    """Processor time for the challenger's choices, then the defenders'."""
    choices: list[int]


class Contest(NamedTuple):
    challenger: str
    defender: str
    rules: Rules
    seed: int

    def sample(self, index: int) -> DealResult:
        """One deal, with the challenger in each seat and each seat leading."""
        seats = range(self.rules.players)
        hands = seeded_hands(self.rules, self.seed, index)
        won, seconds, choices = 0.0, [0.0, 0.0], [0, 0]
        for leader in seats:
            made: _Made = {}
            for own in seats:
                names = [self.challenger if seat == own else self.defender for seat in seats]
                # A seat's seed ignores where the challenger sits, so that luck cancels out.
                chance = Chance("arena", self.seed, index, leader)
                players = [make_player(name, chance.below(1 << 64)) for name in names]
                round_ = Round.from_deal(self.rules, hands, leader)
                while moves := round_.legal_moves():
                    seat, move = round_.to_move, moves[0]
                    if len(moves) > 1:
                        move, took = _choice(names[seat], players[seat], round_.view(seat), made)
                        seconds[seat != own] += took
                        choices[seat != own] += 1
                    round_.apply(move)
                winners = round_.result().winners
                won += (own in winners) / len(winners)
        return DealResult(won / len(seats) ** 2, seconds, choices)

    def summary(self, deals: Sequence[DealResult]) -> dict[str, object]:
        share = estimate([deal.share for deal in deals])
        times = [
            sum(deal.seconds[side] for deal in deals) / sum(deal.choices[side] for deal in deals)
            for side in (0, 1)
        ]
        return {
            "challenger": self.challenger,
            "defender": self.defender,
            "rounds": len(deals) * self.rules.players**2,
            "share": round(share.mean, 4),
            "margin": round(share.margin, 4),
            "milliseconds": [round(1000 * time, 3) for time in times],
        }


def _choice(name: str, player: Player, view: View, made: _Made) -> tuple[int, float]:
    """With its seconds. The seatings of a deal often begin alike, so a bot is asked only once."""
    if name not in STATELESS or (name, view) not in made:
        started = process_time()
        made[name, view] = player.choose(view), process_time() - started
    return made[name, view]
