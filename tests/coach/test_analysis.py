"""`analyse`, against the brute force and on positions that an earlier coach misjudged."""

from collections import Counter
from importlib import import_module
from itertools import pairwise, product
from pathlib import Path

import pytest

import twelve_chips
from twelve_chips import Match, Round, Rules
from twelve_chips.bots import make_bot
from twelve_chips.bots.evaluator import Evaluator
from twelve_chips.bots.odds import WHOLE
from twelve_chips.coach import analyse
from twelve_chips.coach.analysis import LOSS, WIN, Analysis, best_move
from twelve_chips.coach.correction import corrected
from twelve_chips.engine.chance import Chance
from twelve_chips.lab.brute import BruteForce
from twelve_chips.lab.proof_audit import ProofCount, audit
from twelve_chips.records.link import read_code

EVERY_RULES = [Rules(players, scoring) for players in (2, 3, 4) for scoring in ("bust", "halve")]
SOURCE = Path(twelve_chips.__file__).parent


def views(rules, seed):
    """Of the seat to move, all through a round played at random."""
    round_, chance = Match(rules, seed).round, Chance("test", seed)
    while moves := round_.legal_moves():
        yield round_.view(round_.to_move)
        round_.apply(moves[chance.below(len(moves))])


def played(rules, hands, leader, moves):
    round_ = Round.from_deal(rules, hands, leader)
    for move in moves:
        round_.apply(move)
    return round_.view(round_.to_move)


def linked(code):
    record = read_code(code)
    (deal, moves), tokens = record.rounds[-1], record.head_start
    return played(record.rules, *deal, moves)._replace(tokens=tokens)


def test_a_sure_win_is_not_given_88_percent():
    assert analyse(linked("10q3ptiz0jr09pdkbwm36w0sz85c1nlwd"))[12] == WIN


def test_a_round_lost_either_way_is_not_given_2_percent():
    assert list(analyse(linked("10q1hplftb6xqbb35zldil7xqvpc1jzl5")).values()) == [LOSS, LOSS]


def test_a_sure_win_comes_before_a_likely_one():
    view = linked("10n9mt9881neyud1bhz4ajfnk13n1a")
    verdicts = analyse(view)
    assert (best_move(verdicts), verdicts[5], verdicts[8].proof) == (5, WIN, None)
    assert {make_bot("master", seed).choose(view) for seed in range(3)} == {5}


def test_a_play_that_got_6_percent_agrees_with_the_take_that_got_90():
    hands, moves = [[2, 4, 6, 10], [1, 7, 9, 12]], [4, 1, 4, 1, 2, 12, 2, 12, 1, 10]
    play, take = (
        analyse(played(Rules(2), hands, 0, moves[:count])._replace(tokens=(0, 2)))
        for count in (9, 10)
    )
    assert play[10] == take[best_move(take)]


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_a_play_is_worth_the_best_take_right_after_it(rules):
    pairs = [
        (play, take)
        for seed in range(2)
        for play, take in pairwise(views(rules, seed))
        if (play.phase, take.phase, play.seat) == ("play", "take", take.seat)
    ][-3:]
    assert pairs
    for play, take in pairs:
        after = analyse(take)
        assert analyse(play)[take.steps[-1].chip] == after[best_move(after)]


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_no_proof_is_refuted_and_no_forced_win_is_missed(rules):
    counts = Counter()
    for seed in range({2: 8, 3: 6, 4: 4}[rules.players]):
        for view in [view for view in views(rules, seed) if len(view.legal_moves()) > 1][-4:]:
            counts += audit(view, analyse(view), make_bot("master", seed).choose(view))
    assert counts[ProofCount.KNOWN] + counts[ProofCount.HIDDEN] >= 8
    assert (
        counts[ProofCount.REFUTED]
        == counts[ProofCount.HINT_MISSED]
        == counts[ProofCount.MASTER_MISSED]
        == 0
    )
    assert rules.players != 3 or counts[ProofCount.MISSED_KNOWN] == 0


def test_the_audit_catches_a_false_proof_and_a_missed_one():
    counts = audit(
        linked("10n9mt9881neyud1bhz4ajfnk13n1a"), {5: WIN._replace(proof=None), 8: WIN}, 8
    )
    assert counts[ProofCount.REFUTED] == counts[ProofCount.MASTER_MISSED] == 1
    assert counts[ProofCount.MISSED_KNOWN] + counts[ProofCount.MISSED_HIDDEN] == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_brute_force_counts_the_true_hands_among_the_possible(players):
    round_ = Match(Rules(players), 1).round
    for step in range(200):
        if not (moves := round_.legal_moves()):
            break
        if step % 5 == 4:
            hands = tuple(round_.view(seat).hand for seat in range(players))
            assert hands in BruteForce(round_.view(round_.to_move)).possible
        round_.apply(moves[step % len(moves)])


@pytest.mark.parametrize("rules", [Rules(2, "halve"), Rules(3), Rules(4, "halve")], ids=str)
def test_every_legal_move_gets_a_verdict_and_the_same_one_again(rules):
    for view in list(views(rules, 1))[::9]:
        verdicts = analyse(view)
        assert list(verdicts) == view.legal_moves()
        for verdict in verdicts.values():
            assert verdict in (WIN, LOSS) or (verdict.proof is None and 0 < verdict.chance < 1)
        assert analyse(view) == verdicts


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_correction_keeps_the_order_and_never_sounds_certain(players):
    view = Match(Rules(players), 1).view(0)
    for tokens, bank in product(((0, 0, 0, 0), (2, 0, 0, 0), (0, 2, 2, 2)), ((), (4, 5, 6))):
        scored = view._replace(tokens=tokens[:players], banks=(bank, *view.banks[1:]))
        chances = [corrected(scored, estimate) for estimate in range(0, WHOLE + 1, 64)]
        assert all(0 < low < high < 1 for low, high in pairwise(chances))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_analysis_pauses_often_and_its_progress_only_rises(players, monkeypatch):
    evaluate, slices = Evaluator.evaluate, [0]

    def counted(*arguments):
        slices[-1] += 1
        return evaluate(*arguments)

    monkeypatch.setattr(Evaluator, "evaluate", counted)
    analysis, progress = Analysis(next(views(Rules(players), 2))), []
    for _ in analysis.run():
        slices.append(0)
        progress.append(analysis.progress)
    assert max(slices) <= 25 < sum(slices)
    assert progress == sorted(progress)
    assert analysis.progress == 1


def test_a_view_that_no_round_gives_is_refused():
    view = list(views(Rules(3), 1))[7]
    for wrong, message in [
        (view._replace(to_move=(view.seat + 1) % 3), "it is the turn of"),
        (view._replace(tokens=(3, 0, 0)), "0, 1 or 2 tokens"),
        (view._replace(steps=view.steps[:-1]), "no round gives this view"),
        (Match(Rules(3), 1).round, "one seat's view"),
    ]:
        with pytest.raises(ValueError, match=message):
            analyse(wrong)


def test_no_cache_can_grow_without_end():
    # These are asked only of a seat's own four chips, or of the tokens.
    few_keys = {"values_in", "total_of", "_unshown_colours", "payoff_table", "_match_share"}
    for file in [*SOURCE.glob("bots/*.py"), *SOURCE.glob("coach/*.py")]:
        module = import_module(f"twelve_chips.{file.parent.name}.{file.stem}")
        for name, thing in vars(module).items():
            if hasattr(thing, "cache_info") and thing.__module__ == module.__name__:
                assert thing.cache_info().maxsize or name in few_keys, name
