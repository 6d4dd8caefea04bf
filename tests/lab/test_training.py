"""Training has its own compiled rules and network. They must be the ones that the bots use."""

import numpy as np
import pytest

from twelve_chips import Round, Rules
from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.inputs import Inputs
from twelve_chips.bots.network import OUTPUT_BITS, read_network
from twelve_chips.bots.situation import situation_of
from twelve_chips.lab import train
from twelve_chips.lab.training import rounds
from twelve_chips.lab.training.export import exported
from twelve_chips.lab.training.features import features, row_count
from twelve_chips.lab.training.perceptron import Perceptron
from twelve_chips.work import finish


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("scoring", ["bust", "halve"])
def test_the_compiled_rules_and_inputs_agree_with_the_engine_and_the_bots(players, scoring):
    rules, rng = Rules(players, scoring), np.random.default_rng(players)
    for _ in range(40):
        state = rounds.dealt(players, 1, rng)
        tokens = tuple(rng.integers(3, size=players).tolist())
        state[0, rounds.HALVE] = scoring == "halve"
        state[0, rounds.TOKENS : rounds.TOKENS + players] = tokens
        round_ = Round.from_deal(rules, map(chips_in, state[0, :players].tolist()))
        while moves := round_.legal_moves():
            move = rng.choice(moves)
            if len(moves) > 1:
                view = round_.view(round_.to_move)
                assert [chip for chip in rounds.legal_moves(state)[0] if chip] == moves
                count, *rows = features(state, False)[0]
                seen = Inputs(rules, tokens).rows(situation_of(view), bag_of(view.dealt))
                assert sorted(rows[:count]) == sorted(seen)
                state = rounds.after(state, np.array([move], np.int32))
            round_.apply(move)
        assert state[0, rounds.WINNERS] == sum(1 << seat for seat in round_.result().winners)


def test_the_whole_number_network_gives_the_trained_ones_outputs():
    rng = np.random.default_rng(1)
    trained = Perceptron.fresh((row_count(3, False), 48, 32, 31), rng)
    trained.weights[-1] *= 30
    trained.biases = [rng.normal(0, 0.3, len(bias)).astype(np.float32) for bias in trained.biases]
    network = finish(read_network(exported(trained, 3)))
    rows = features(rounds.dealt(3, 50, rng), False)
    expected = trained.outputs(rows)
    found = [network.outputs(row[1 : row[0] + 1].tolist()) for row in rows]
    assert expected.std() > 0.5
    assert np.array(found) / (1 << OUTPUT_BITS) == pytest.approx(expected, abs=0.06)


def test_the_command_writes_the_same_file_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setitem(train.PLANS, 2, train.TrainingPlan((16, 8), iterations=2))
    files = []
    for seed in ("1", "1", "2"):
        train.main(["--players", "2", "--seed", seed, "--out", str(tmp_path)])
        files.append((tmp_path / "players2.bin").read_bytes())
    assert files[0] == files[1] != files[2]
