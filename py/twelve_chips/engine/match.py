"""A match: rounds until someone has three tokens."""

import os

from twelve_chips.engine.deal import Deal, seeded_hands, seeded_leader
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import TOKENS_TO_WIN, IllegalMove, Rules, is_whole_number
from twelve_chips.engine.view import View


def fresh_seed() -> int:
    """Too large to find by trying seeds against the deals seen."""
    return int.from_bytes(os.urandom(16), "big")


def tokens_after(before: tuple[int, ...], round_: Round) -> tuple[int, ...]:
    winners = round_.result().winners if round_.phase == "over" else []
    return tuple(count + (seat in winners) for seat, count in enumerate(before))


def match_winners(tokens: tuple[int, ...]) -> list[int]:
    return [seat for seat, count in enumerate(tokens) if count >= TOKENS_TO_WIN]


def seeded_deal(rules: Rules, seed: int, round_index: int, first_leader: int | None = None) -> Deal:
    if first_leader is None:
        first_leader = seeded_leader(rules, seed)
    leader = (first_leader + round_index) % rules.players
    return Deal(seeded_hands(rules, seed, round_index), leader)


class Match:
    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        if seed is not None and not is_whole_number(seed):
            raise ValueError(f"a seed is a whole number, not {seed!r}")
        self.rules = rules
        self._seed = fresh_seed() if seed is None else int(seed)
        self._round_index = 0
        self._tokens_before = (0,) * rules.players
        self._round = Round(rules, seeded_deal(rules, self._seed, 0))

    @property
    def round(self) -> Round:
        return self._round

    @property
    def tokens(self) -> list[int]:
        return list(tokens_after(self._tokens_before, self._round))

    @property
    def winners(self) -> list[int]:
        return match_winners(tuple(self.tokens))

    def apply(self, chip: int) -> None:
        if self.winners:
            raise IllegalMove("the match is over: someone has three tokens")
        self._round.apply(chip)

    def next_round(self) -> None:
        if self._round.phase != "over":
            raise IllegalMove("the next round is dealt only when this one is over")
        if self.winners:
            raise IllegalMove("the match is over: someone has three tokens")
        self._tokens_before = tuple(self.tokens)
        self._round_index += 1
        self._round = Round(self.rules, seeded_deal(self.rules, self._seed, self._round_index))

    def view(self, seat: int) -> View:
        return self._round.view(seat)._replace(tokens=tuple(self.tokens))
