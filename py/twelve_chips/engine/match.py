"""A match: rounds until someone has three tokens, or one in a quick game."""

import os
from typing import Self

from twelve_chips.engine.deal import Deal, seeded_hands, seeded_leader
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import IllegalMove, Rules, is_whole_number
from twelve_chips.engine.view import Phase, View


def fresh_seed() -> int:
    """Too large to find by trying seeds against the deals seen."""
    return int.from_bytes(os.urandom(16), "big")


def match_winners(rules: Rules, tokens: list[int] | tuple[int, ...]) -> list[int]:
    return [seat for seat, count in enumerate(tokens) if count >= rules.tokens_to_win]


def seeded_deal(rules: Rules, seed: int, round_index: int) -> Deal:
    leader = (seeded_leader(rules, seed) + round_index) % rules.players
    return Deal(seeded_hands(rules, seed, round_index), leader)


class Match:
    """It holds every hand. docs/architecture.md says which of its members are public."""

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        if not isinstance(rules, Rules):
            raise ValueError(f"a match needs Rules, as in Match(Rules(players=3)), not {rules!r}")
        if seed is not None and not is_whole_number(seed):
            raise ValueError(f"a seed is a whole number, not {seed!r}")
        setup = Record(rules, (Participant(),) * rules.players, (0,) * rules.players)
        self._set_up(setup, fresh_seed() if seed is None else int(seed))
        self.begin_round(seeded_deal(rules, self.seed, 0))

    @classmethod
    def from_record(cls, record: Record, seed: int = 0) -> Self:
        """Plays the record out. One with no rounds is of no use until `begin_round`."""
        match = object.__new__(cls)
        match._set_up(record._replace(rounds=()), seed)
        for deal, moves in record.rounds:
            match.begin_round(deal)
            for chip in moves:
                match.apply(chip)
        return match

    def _set_up(self, setup: Record, seed: int) -> None:
        self.rules = setup.rules
        self.setup = setup
        """The record without its rounds, so with nothing hidden in it."""
        self.seed = seed
        """Deals the rounds still to come."""
        self._deals: tuple[Deal, ...] = ()
        self._earlier_moves: tuple[tuple[int, ...], ...] = ()
        self._earlier_winners: tuple[list[int], ...] = ()

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._round = self._round.__copy__()
        return twin

    @property
    def round(self) -> Round:
        return self._round

    @property
    def round_number(self) -> int:
        return len(self._deals)

    @property
    def moves(self) -> tuple[int, ...]:
        """Of this round."""
        return tuple(step.chip for step in self._round.view(0).steps)

    @property
    def record(self) -> Record:
        moves = (*self._earlier_moves, self.moves) if self._deals else ()
        return self.setup._replace(rounds=tuple(map(RoundRecord, self._deals, moves)))

    @property
    def round_winners(self) -> tuple[list[int], ...]:
        """For each round that is over."""
        if self._round.phase is Phase.OVER:
            return (*self._earlier_winners, self._round.result().winners)
        return self._earlier_winners

    @property
    def tokens(self) -> list[int]:
        tokens = list(self.setup.head_start)
        for winners in self.round_winners:
            for seat in winners:
                tokens[seat] += 1
        return tokens

    @property
    def winners(self) -> list[int]:
        return match_winners(self.rules, self.tokens) if self._round.phase is Phase.OVER else []

    @property
    def next_leader(self) -> int:
        return (self._deals[-1].leader + 1) % self.rules.players

    def apply(self, chip: int) -> None:
        self._check_not_won()
        self._round.apply(chip)

    def next_round(self) -> None:
        hands = seeded_hands(self.rules, self.seed, self.round_number)
        self.begin_round(Deal(hands, self.next_leader))

    def begin_round(self, deal: Deal) -> None:
        if self._deals:
            if self._round.phase is not Phase.OVER:
                raise IllegalMove("the next round is dealt only when this one is over")
            self._check_not_won()
            if deal.leader != self.next_leader:
                raise IllegalMove("each round is led by the next seat")
            self._earlier_moves += (self.moves,)
            self._earlier_winners = self.round_winners
        self._deals += (deal,)
        self._round: Round = Round(self.rules, deal)

    def view(self, seat: int) -> View:
        return self._round.view(seat)._replace(tokens=tuple(self.tokens))

    def _check_not_won(self) -> None:
        if self.winners:
            goal = "a token" if self.rules.quick else "three tokens"
            raise IllegalMove(f"the match is over: someone has {goal}")


def views_of(record: Record, round_index: int, seat: int) -> list[View]:
    """A seat's view before each move of a round, and after the last."""
    match = Match.from_record(record.until(round_index, 0))
    views = [match.view(seat)]
    for chip in record.rounds[round_index].moves:
        match.apply(chip)
        views.append(match.view(seat))
    return views
