"""Reasons, against their numbers and against their own lines as the engine plays them.

data/reasons.jsonl has a position for each sentence, with the reason that it gets.
"""

import json
from copy import copy
from functools import cache
from pathlib import Path

import pytest

from twelve_chips import Match, Round, Rules
from twelve_chips.bots import evaluator
from twelve_chips.bots.bag import bag_of, chips_in
from twelve_chips.bots.belief import Belief
from twelve_chips.bots.situation import situation_of
from twelve_chips.coach import analyse, explain
from twelve_chips.coach.analysis import LOSS, WIN, Analysis, Verdict, best_move
from twelve_chips.coach.motives import Motive, motive_name
from twelve_chips.coach.reasons import Comparison, if_equal, rival_of
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.lab.fact_check import holds
from twelve_chips.lab.reason_audit import ReasonAudit, ReasonCount, audit
from twelve_chips.work import finish

SAMPLES = list(
    map(json.loads, (Path(__file__).parents[1] / "data/reasons.jsonl").read_text().splitlines())
)
FAULTS = (
    ReasonCount.LINE_AGAINST,
    ReasonCount.WORDS_AGAINST,
    ReasonCount.SETTLED,
    ReasonCount.EMPTY,
)
OPEN = Verdict(0.5, None)


def played(rules, hands, leader, moves):
    round_ = Round.from_deal(rules, hands, leader)
    for chip in moves:
        round_.apply(chip)
    return round_


def view_of(sample):
    round_ = played(Rules(*sample["rules"]), sample["hands"], sample["leader"], sample["moves"])
    return round_.view(round_.to_move)._replace(tokens=tuple(sample["tokens"]))


@cache
def hints():
    found = []
    for sample in SAMPLES:
        analysis = Analysis(view_of(sample))
        finish(analysis.run())
        found.append((analysis, finish(Comparison(analysis, "ABCD").reason())))
    return found


def test_each_sample_gets_its_reason_in_at_most_two_sentences():
    for sample, (_, reason) in zip(SAMPLES, hints(), strict=True):
        assert Words("en").of(reason.advice.sentence) == sample["text"]
        for words in map(Words, LANGUAGES):
            assert words.of(reason.advice.sentence).count(".") in (1, 2)


def test_no_words_or_line_go_against_the_number_or_say_what_is_so_anyway():
    for analysis, reason in hints():
        counts = audit(analysis, reason, rechecks=False)
        assert not any(counts[fault] for fault in FAULTS), (analysis.view, counts)


def test_the_audit_catches_a_line_that_ends_the_wrong_way_and_a_fact_of_the_other_move():
    analysis, reason = next(
        (analysis, reason)
        for analysis, reason in hints()
        if [analysis.verdicts[move] for move in reason.lines] == [WIN, LOSS]
    )
    swapped = dict(zip(reason.lines, reversed(reason.lines.values()), strict=True))
    counts = audit(analysis, reason._replace(lines=swapped), rechecks=False)
    assert [counts[fault] for fault in FAULTS] == [1, 1, 1, 0]


def test_the_audit_of_a_round_rechecks_what_is_claimed():
    counts = ReasonAudit(Rules(2), seed=1).sample(1)
    assert (
        counts[ReasonCount.HINTS]
        >= counts[ReasonCount.WIDE]
        >= counts[ReasonCount.WIDE_CHECKED]
        > 0
    )


def to_the_end_of_the_trick(round_, own):
    """Every way for the rivals to go on. The viewer keeps to its line's moves where it can."""
    seat, chips = own
    moves = round_.legal_moves()
    if round_.to_move == seat:
        moves = [move for move in moves if move in chips] or moves
    for move in moves:
        following = copy(round_)
        following.apply(move)
        if following.view(0).centre:
            yield from to_the_end_of_the_trick(following, own)
        else:
            while following.legal_moves():
                following.apply(following.legal_moves()[0])
            yield following


def test_what_is_said_without_a_hedge_holds_whatever_the_rivals_hold_and_do():
    checked = 0
    for analysis, reason in hints():
        view, steps = analysis.view, [step.chip for step in analysis.view.steps]
        for claim in [claim for claim in reason.advice.claims if claim.is_certain]:
            line = reason.lines[claim.move]
            whole = played(view.rules, *line.deal, [*steps, *line.moves]).view(0).steps
            take = next(s.chip for s in whole[len(steps) :] if s[:2] == (view.seat, "take"))
            belief = Belief(view.rules, situation_of(view), view.seat, bag_of(view.dealt))
            for world, _ in belief.worlds()[:: 1 + len(belief) // 12]:
                round_ = played(
                    view.rules, map(chips_in, world), view.first_leader, [*steps, claim.move]
                )
                for ended in to_the_end_of_the_trick(round_, (view.seat, [take])):
                    assert holds(claim.fact, view, ended), (view, claim)
                    checked += 1
    assert checked > 30


@pytest.mark.parametrize("sample", SAMPLES[::6], ids=lambda sample: str(sample["rules"]))
def test_explain_agrees_with_analyse_and_its_lines_fit_the_view(sample):
    view = view_of(sample)
    why, verdicts = explain(view), analyse(view)
    assert why.move == best_move(verdicts)
    assert list(why.lines) == [why.move, why.against]
    for chip, line in why.lines.items():
        steps = line.view(view.seat).steps
        hands = [line.view(seat).dealt for seat in range(view.rules.players)]
        before = played(view.rules, hands, view.first_leader, [step.chip for step in view.steps])
        assert before.view(view.seat)._replace(tokens=view.tokens) == view
        assert steps[: len(view.steps) + 1] == (*view.steps, (view.seat, view.phase, chip))
        assert (view.seat in line.result().winners) == (verdicts[chip].chance > 0.5)
    evaluator._latest.clear()
    again = explain(view, "ru")
    assert [line.view(0) for line in again.lines.values()] == [
        line.view(0) for line in why.lines.values()
    ]
    assert again.text != why.text == explain(view).text


def test_a_forced_move_is_compared_with_nothing():
    round_ = played(Rules(3), [[1, 4, 5, 12], [2, 6, 7, 11], [3, 8, 9, 10]], 0, [5, 2, 10])
    why = explain(round_.view(2))
    assert why[:3] == (5, None, "5 is the only move here.")
    assert [line.phase for line in why.lines.values()] == ["over"]


def test_explain_refuses_an_unknown_language_and_a_view_with_no_move():
    round_ = Match(Rules(2), 1).round
    with pytest.raises(ValueError, match="lang is one of en, ru, not 'de'"):
        explain(round_.view(round_.to_move), "de")
    with pytest.raises(ValueError, match="no move to choose"):
        explain(round_.view(1 - round_.to_move))


def test_the_move_to_compare_with_is_the_most_tempting_real_mistake():
    near, tempting = Verdict(0.95, None), Verdict(0.6, None)
    assert rival_of({1: WIN, 2: near, 3: tempting, 4: LOSS}, 1) == 3
    assert rival_of({1: WIN, 2: near, 3: WIN}, 1) == 2
    assert rival_of({1: WIN}, 1) is None


@pytest.mark.parametrize(
    ("verdicts", "said"),
    [
        ({3: WIN, 5: WIN}, "Every move here is a sure win."),
        ({3: LOSS, 5: LOSS}, "No move can win this round any more."),
        ({3: OPEN, 5: OPEN}, "All the moves here are about as good."),
        ({3: WIN, 5: WIN, 8: LOSS}, "Both 3 and 5 are sure wins."),
        ({3: LOSS, 5: LOSS, 8: WIN}, "Neither 3 nor 5 can win."),
        ({3: OPEN, 5: OPEN, 8: LOSS}, "3 and 5 are about as good."),
    ],
)
def test_equal_moves_are_called_equal(verdicts, said):
    assert Words("en").of(if_equal(verdicts, 3, 5)) == said


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_motive_has_its_own_name(lang):
    assert len({Words(lang).of(motive_name(motive)) for motive in Motive}) == len(Motive)
