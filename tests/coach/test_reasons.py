"""Reasons, against their own lines as the engine plays them."""

from copy import copy
from functools import cache

import pytest

from twelve_chips import Match, Round, Rules
from twelve_chips.bots import make_bot
from twelve_chips.coach import analyse
from twelve_chips.coach.analysis import LOSS, WIN, Verdict, best_move
from twelve_chips.coach.facts import Kind
from twelve_chips.coach.reasons import Motive, explain, rival_of
from twelve_chips.engine.rules import takeable
from twelve_chips.i18n import YOU, Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.work import finish

EVERY_RULES = [Rules(players, scoring) for players in (2, 3, 4) for scoring in ("bust", "halve")]


def reason_for(view, verdicts, better, worse):
    names = [YOU if seat == view.seat else "ABCD"[seat] for seat in range(view.rules.players)]
    return finish(explain(view, verdicts, better, worse, names))


@cache
def hints(rules):
    """One from early in each round, and the last few."""
    found = []
    for seed in range(6 if rules.players == 2 else 3):
        round_, bot, views = Match(rules, seed).round, make_bot("hard", seed), []
        while moves := round_.legal_moves():
            view = round_.view(round_.to_move)
            views += [view] * (len(moves) > 1)
            round_.apply(bot.choose(view))
        for view in dict.fromkeys([views[2], *views[-6:]]):
            verdicts = analyse(view)
            pair = best_move(verdicts), rival_of(verdicts, best_move(verdicts))
            found.append((view, verdicts, pair, reason_for(view, verdicts, *pair)))
    return found


def at_the_view(view, line):
    round_ = Round.from_deal(view.rules, *line.deal)
    for step in view.steps:
        round_.apply(step.chip)
    return round_


def holds(fact, view, line):
    """What the fact's words say, read off the engine and not off the coach's own search."""
    round_, takes, tricks = at_the_view(view, line), [], 0
    for place, move in enumerate(line.moves):
        now = round_.view(round_.to_move)
        if place and now.phase == "take" and now.seat == fact.seat and move == fact.number:
            takes.append((not tricks, now.seat == now.leader, len(takeable(now.centre)) == 1))
        elif now.phase == "take" and (now.seat, move) == (fact.seat, fact.number):
            takes.append((False, now.seat == now.leader, len(takeable(now.centre)) == 1))
        tricks += now.phase == "take" and len(now.centre) == 1
        round_.apply(move)
    result, end = round_.result(), round_.view(fact.seat)
    total, won = result.sums[fact.seat], fact.seat in result.winners
    is_over, ends = total > 21, not end.hand
    return {
        Kind.ENDS_ON: won and ends and total == fact.number,
        Kind.ENDS: won and ends,
        Kind.BEST: won and total == fact.number,
        Kind.UNDER: not is_over,
        Kind.ALL_OVER: won and min(result.sums) > 21,
        Kind.BIG_HALF: won and is_over and min(result.sums) <= 21,
        Kind.OVER: is_over and not won,
        Kind.MUST_BANK: is_over and not won and any(take[1:] == (True, True) for take in takes),
        Kind.STUCK: is_over and not won and fact.number in end.hand,
        Kind.LOW_ON: not won and total == fact.number,
        Kind.LOW: not won and not is_over,
        Kind.BANKS_NOW: (True, True, True) in takes,
        Kind.TAKES_NOW: (True, False, True) in takes,
        Kind.SMALL_NOW: any(take[:2] == (True, True) for take in takes),
    }[fact.kind]


def every_line(round_, moves=()):
    if round_.phase == "over":
        yield moves
    for move in round_.legal_moves():
        following = copy(round_)
        following.apply(move)
        yield from every_line(following, (*moves, move))


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_each_line_fits_the_view_and_ends_as_any_proof_says(rules):
    for view, verdicts, pair, reason in hints(rules):
        for move, line in zip(pair, (reason.better_line, reason.worse_line), strict=True):
            round_ = at_the_view(view, line)
            assert round_.view(view.seat) == view
            assert line.moves[0] == move
            for chip in line.moves:
                round_.apply(chip)
            won = view.seat in round_.result().winners
            assert verdicts[move].proof in (None, "win" if won else "loss")


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_a_claim_holds_in_its_own_line_and_not_in_the_other(rules):
    checked = 0
    for view, _, _, reason in hints(rules):
        lines = reason.better_line, reason.worse_line
        for side, claim in enumerate(reason.claims):
            if claim:
                checked += 1
                assert holds(claim.fact, view, lines[side]), claim
                assert not holds(claim.fact, view, lines[1 - side]), claim
    assert checked >= 8


def test_what_is_said_without_a_hedge_holds_in_every_line():
    checked = 0
    for view, _, _, reason in [hint for rules in EVERY_RULES for hint in hints(rules)]:
        for claim, line in zip(reason.claims, (reason.better_line, reason.worse_line), strict=True):
            if claim and claim.certainty == "always" and not claim.fact.kind.endswith("now"):
                checked += 1
                round_ = at_the_view(view, line)
                round_.apply(line.moves[0])
                for moves in every_line(round_, line.moves[:1]):
                    assert holds(claim.fact, view, line._replace(moves=moves))
    assert checked >= 3


def test_moves_far_apart_seldom_get_only_a_generic_sentence():
    motives = [
        reason.motive
        for rules in EVERY_RULES
        for _, verdicts, (better, worse), reason in hints(rules)
        if verdicts[better].chance - verdicts[worse].chance >= 0.2
    ]
    assert len(motives) >= 30
    assert motives.count(Motive.GENERIC) < len(motives) / 10
    assert Motive.EQUAL not in motives


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_can_be_put_into_words(lang):
    for *_, reason in [hint for rules in EVERY_RULES for hint in hints(rules)]:
        text = Words(lang).of(reason.sentence)
        assert text.endswith(".")
        assert not {"{", "}"} & set(text)


def test_the_same_view_gets_the_same_reason():
    view, verdicts, pair, reason = hints(Rules(3))[2]
    assert reason_for(view, verdicts, *pair) == reason


def test_the_move_to_compare_with_is_the_most_tempting_real_mistake():
    near, tempting = Verdict(0.95, None), Verdict(0.6, None)
    assert rival_of({1: WIN, 2: near, 3: tempting, 4: LOSS}, 1) == 3
    assert rival_of({1: WIN, 2: near, 3: WIN}, 1) == 2
    assert rival_of({1: WIN}, 1) is None


def test_moves_that_are_not_legal_or_not_in_order_are_refused():
    view = hints(Rules(3))[0][0]
    first, second, *_ = moves = view.legal_moves()
    verdicts = dict.fromkeys(moves, LOSS) | {first: WIN}
    with pytest.raises(ValueError, match="of the legal moves"):
        reason_for(view, verdicts, first, 13)
    with pytest.raises(ValueError, match="is not better than"):
        reason_for(view, verdicts, second, first)
