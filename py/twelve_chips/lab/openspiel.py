"""One round as an OpenSpiel game. Importing this registers `python_twelve_chips`.

An action is a chip's number less one. Chance deals the chips one by one: two red and then two
blue to each seat in turn. A tied round's win is split, so the returns add up to 1.
"""

import copy
from collections import Counter
from collections.abc import Callable
from typing import Any

import pyspiel

from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.situation import World, situation_of
from twelve_chips.engine.deal import check_seat
from twelve_chips.engine.round import Round
from twelve_chips.engine.rules import (
    CHIPS_PER_SEAT,
    DEALT_PER_COLOUR,
    PLAYER_COUNTS,
    Rules,
    is_red,
)
from twelve_chips.engine.view import View
from twelve_chips.lab.observer import Observer

NAME = "python_twelve_chips"
_DEFAULTS: dict[str, Any] = {"players": 3, "scoring": "bust", "leader": 0}
_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Python Twelve Chips",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=max(PLAYER_COUNTS),
    min_num_players=min(PLAYER_COUNTS),
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class TwelveChipsGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        settings = _DEFAULTS | (params or {})
        rules = Rules(settings["players"], settings["scoring"])
        check_seat(rules, settings["leader"], "leader's seat")
        most_tricks = (CHIPS_PER_SEAT - 1) * rules.players + 1
        info = pyspiel.GameInfo(
            num_distinct_actions=12,
            max_chance_outcomes=12,
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=2 * rules.players * most_tricks,
        )
        super().__init__(_TYPE, info, settings)
        self.rules, self.leader = rules, settings["leader"]

    def new_initial_state(self) -> "TwelveChipsState":
        return TwelveChipsState(self)

    def max_chance_nodes_in_history(self) -> int:
        return CHIPS_PER_SEAT * self.rules.players

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if params:
            raise ValueError(f"the observer takes no parameters, but was given {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(kind, self.rules.players, self.max_game_length())

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own way rebuilds only the C++ half.
        return TwelveChipsGame, (self.get_parameters(),)


class RoundProgress:
    """All that changes in a state, with a quick copy: OpenSpiel clones by `deepcopy`."""

    def __init__(self, rules: Rules, leader: int) -> None:
        self.rules, self.leader = rules, leader
        self.dealt: tuple[int, ...] = ()
        self.moves = ""
        self.round: Round | None = None

    def __deepcopy__(self, memo: object) -> "RoundProgress":
        twin = RoundProgress(self.rules, self.leader)
        twin.dealt, twin.moves, twin.round = self.dealt, self.moves, copy.copy(self.round)
        return twin

    def hand(self, seat: int) -> list[int]:
        return sorted(self.dealt[seat * CHIPS_PER_SEAT : (seat + 1) * CHIPS_PER_SEAT])

    def apply(self, chip: int) -> None:
        if self.round:
            self.round.apply(chip)
            self.moves += f" {chip}"
            return
        self.dealt += (chip,)
        if len(self.dealt) == CHIPS_PER_SEAT * self.rules.players:
            hands = map(self.hand, range(self.rules.players))
            self.round = Round.from_deal(self.rules, hands, self.leader)


class TwelveChipsState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: TwelveChipsGame) -> None:
        super().__init__(game)
        self.progress = RoundProgress(game.rules, game.leader)

    def current_player(self) -> int:
        round_ = self.progress.round
        if round_ is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if round_.phase == "over" else round_.to_move

    def is_terminal(self) -> bool:
        round_ = self.progress.round
        return round_ is not None and round_.phase == "over"

    def chance_outcomes(self) -> list[tuple[int, float]]:
        rules, dealt = self.progress.rules, self.progress.dealt
        box = rules.reds if len(dealt) % CHIPS_PER_SEAT < DEALT_PER_COLOUR else rules.blues
        left = Counter(box) - Counter(dealt)
        return [(chip - 1, count / left.total()) for chip, count in sorted(left.items())]

    def returns(self) -> list[float]:
        round_ = self.progress.round
        if round_ is None or round_.phase != "over":
            return [0.0] * self.progress.rules.players
        return split_win(round_)

    def resample_from_infostate(
        self, player: int, sampler: Callable[[], float]
    ) -> "TwelveChipsState":
        """A state that `player` cannot tell from this one, drawn as the deal would draw it."""
        if self.progress.round is None:
            raise ValueError("a state can be resampled only once the deal is complete")
        view = self.progress.round.view(player)
        deals = possible_deals(view)
        mark = sampler() * sum(weight for _, weight in deals)
        for world, weight in deals:  # noqa: B007 - the loop finds `world`
            mark -= weight
            if mark < 0:
                break
        return replayed(self.get_game(), world, view)

    def _legal_actions(self, player: int) -> list[int]:
        round_ = self.progress.round
        return [chip - 1 for chip in round_.legal_moves()] if round_ else []

    def _apply_action(self, action: int) -> None:
        self.progress.apply(action + 1)

    def _action_to_string(self, player: int, action: int) -> str:
        round_ = self.progress.round
        return f"{round_.phase if round_ and player >= 0 else 'deal'} {action + 1}"

    def __str__(self) -> str:
        return f"dealt {list(self.progress.dealt)}, moves{self.progress.moves}"


def split_win(round_: Round) -> list[float]:
    winners = round_.result().winners
    return [(seat in winners) / len(winners) for seat in range(round_.rules.players)]


def possible_deals(view: View) -> list[tuple[World, int]]:
    return Belief(view.rules, situation_of(view), view.seat, bag_of(view.dealt)).worlds()


def replayed(game: TwelveChipsGame, world: World, view: View) -> TwelveChipsState:
    """The state that this deal and the view's moves lead to."""
    state = game.new_initial_state()
    dealt = [chip for hand in world for chip in sorted(chips_in(hand), key=is_red, reverse=True)]
    for chip in dealt + [step.chip for step in view.steps]:
        state.apply_action(chip - 1)
    return state


pyspiel.register_game(_TYPE, TwelveChipsGame)
