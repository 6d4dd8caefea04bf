import copy
import operator
import pickle
import random
from collections import Counter
from statistics import fmean

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts, tabular_qlearner

from twelve_chips import Match, Rules
from twelve_chips.lab import openspiel
from twelve_chips.lab.ismcts import EXPLORATION, FastRandomState, IsMcts, Resampler


def after(actions, **settings):
    state = pyspiel.load_game(openspiel.NAME, settings).new_initial_state()
    for chip in actions:
        state.apply_action(chip - 1)
    return state


DEAL = (4, 5, 1, 12, 6, 7, 2, 11, 8, 9, 3, 10)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("scoring", ["bust", "halve"])
def test_random_sim_test(players, scoring):
    game = pyspiel.load_game(openspiel.NAME, {"players": players, "scoring": scoring, "leader": 1})
    pyspiel.random_sim_test(game, num_sims=4, serialize=True, verbose=False)


def test_a_clone_goes_its_own_way():
    state = after((*DEAL, 12))
    state.clone().apply_action(10)
    assert (state.current_player(), state.legal_actions()) == (1, [1, 5, 6, 10])


def test_both_resamplers_draw_evenly_from_the_deals_that_the_seat_cannot_rule_out():
    state, rng = after((*DEAL, 12, 11)), random.Random(1)
    view = state.progress.round.view(2)
    quick = Resampler(view, rng)
    for resample in (
        lambda: openspiel.replayed(quick.game, quick.world(), view),
        lambda: state.resample_from_infostate(2, rng.random),
    ):
        drawn = [resample() for _ in range(600)]
        seen = {each.information_state_string(2) for each in drawn}
        assert seen == {state.information_state_string(2)}
        # Seat 0 has two of four reds, and either 1 or 2 beside its 12.
        counts = Counter(each.information_state_string(0) for each in drawn)
        assert len(counts) == 12
        assert 25 < min(counts.values()) <= max(counts.values()) < 80


def test_is_mcts_beats_a_fixed_way_of_playing():
    won = 0
    for seed in range(40):
        round_, searcher = Match(Rules(2), seed).round, IsMcts(seed, simulations=40)
        while moves := round_.legal_moves():
            round_.apply(moves[0] if round_.to_move else searcher.choose(round_.view(0)))
        won += openspiel.split_win(round_)[0]
    assert won >= 26


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_quick_search_is_openspiels_own_draw_for_draw(players):
    class EngineRollouts(mcts.RandomRolloutEvaluator):
        def evaluate(self, state):
            round_ = copy.copy(state.progress.round)
            while moves := round_.legal_moves():
                round_.apply(moves[int(rng.random() * len(moves))])
            return openspiel.split_win(round_)

    round_, quick, rng = Match(Rules(players), 1).round, IsMcts(1, 40), random.Random(1)
    while moves := round_.legal_moves():
        view, move = round_.view(round_.to_move), moves[0]
        if len(moves) > 1 and len(view.steps) % 3 == 0:
            deals = Resampler(view, rng)
            stock = ismcts.ISMCTSBot(
                deals.game, EngineRollouts(), EXPLORATION, 40, random_state=FastRandomState(rng)
            )

            def resample(*_, deals=deals, view=view):
                return openspiel.replayed(deals.game, deals.world(), view)

            stock.set_resampler(resample)
            move = stock.step(resample()) + 1
            assert quick.choose(view) == move
            assert quick._rng.getstate() == rng.getstate()
        round_.apply(move)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copied_game_or_state_plays_on(copied):
    settings = {"players": 2, "scoring": "halve", "leader": 1}
    game = copied(pyspiel.load_game(openspiel.NAME, settings))
    assert game.rules == Rules(2, "halve")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    state = copied(after((*DEAL, 12)))
    assert state.resample_from_infostate(1, lambda: 0.5).legal_actions() == [1, 5, 6, 10]


@pytest.mark.parametrize("recalls", [False, True])
@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize(
    ("private", "seen"), [("NONE", []), ("SINGLE_PLAYER", [0]), ("ALL_PLAYERS", [0, 1, 2])]
)
def test_an_observation_tells_apart_just_what_its_kind_may_see(private, seen, public, recalls):
    kind = pyspiel.IIGObservationType(public, recalls, getattr(pyspiel.PrivateInfoType, private))
    observer = observation.make_observation(after(()).get_game(), kind)

    def observed(*chips):
        observer.set_from(state := after(chips), 0)
        return observer.string_from(state, 0), observer.tensor.tobytes()

    def differs(one, other):
        string, tensor = map(operator.ne, observed(*one), observed(*other))
        assert string == tensor
        return string

    assert differs(DEAL, (4, 5, 1, 12, 8, 7, 2, 11, 6, 9, 3, 10)) == (1 in seen)
    assert differs(DEAL, (4, 6, 1, 12, 5, 7, 2, 11, 8, 9, 3, 10)) == (0 in seen)
    if 1 not in seen:
        assert differs((*DEAL, 12, 6), (*DEAL, 12, 7)) == public


def test_openspiels_q_learner_learns_to_win_one_deal():
    class OneDeal:
        def seed(self, seed): ...

        def __call__(self, state):
            return DEAL[len(state.history())] - 1

    np.random.seed(1)
    game = pyspiel.load_game(openspiel.NAME, {"players": 2})
    world = rl_environment.Environment(game, chance_event_sampler=OneDeal())
    learner = tabular_qlearner.QLearner(0, 12, step_size=0.5)

    def episode(*, is_evaluation):
        step = world.reset()
        while not step.last():
            if step.current_player():
                step = world.step([step.observations["legal_actions"][1][0]])
            else:
                step = world.step([learner.step(step, is_evaluation).action])
        learner.step(step, is_evaluation)
        return step.rewards[0]

    before = fmean(episode(is_evaluation=True) for _ in range(40))
    for _ in range(400):
        episode(is_evaluation=False)
    assert before < 0.8
    assert fmean(episode(is_evaluation=True) for _ in range(10)) == 1
