from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from fake_page import FakePage
from twelve_chips import Match, Round, Rules
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.match import seeded_deal
from twelve_chips.engine.memory import fitting_deal, recall
from twelve_chips.records.link_search import find_link
from twelve_chips.ui.actions import Open, TakeBack

SOLO = "players=3&bots=easy,medium&seed=7"
HANDS = [[1, 4, 5, 12], [2, 6, 7, 11], [3, 8, 9, 10]]
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)
rounds = given(st.integers(2, 4), st.integers(0, 10**9))


def positions(players, seed):
    round_, chance = Round(Rules(players), seeded_deal(Rules(players), seed, 0)), Chance(seed)
    while round_.phase != "over":
        yield round_
        round_.apply(chance.shuffled(round_.legal_moves())[0])


def after(*moves):
    round_ = Round.from_deal(Rules(), HANDS, 0)
    for chip in moves:
        round_.apply(chip)
    return round_


@quick
@rounds
def test_memory_is_never_wrong_and_a_fitting_deal_fits(players, seed):
    for round_ in positions(players, seed):
        view = round_.view(0)
        for seat, known in enumerate(recall(view).known):
            assert not Counter(known) - Counter(round_.view(seat).hand)
        twin = Round.from_deal(view.rules, *fitting_deal(view))
        for step in view.steps:
            twin.apply(step.chip)
        assert twin.view(0) == view


def test_memory_follows_takes_and_works_out_the_rest():
    assert recall(after(12, 6, 8, 6, 8, 12).view(0)) == (
        [[1, 4, 5], [8], [12]],
        [2, 3, 7, 9, 10, 11],
    )
    # Seat 1 has now shown both its reds, so the last red is with seat 2.
    assert recall(after(12, 6, 8, 6, 8, 12, 1, 7).view(0)).known[2] == [9, 12]


def test_a_position_link_shows_the_same_view_and_holds_nothing_more():
    page = FakePage("players=4&bots=easy&seed=5").play_until("round-over").press("continue")
    view = page.play_until("take").scene.view
    link = page.open("position").top.texts["link"].text
    assert Match.from_record(find_link(link).record).record.rounds[0].deal == fitting_deal(view)
    reader = FakePage(fragment=link[link.index("#") :]).settle()
    assert reader.scene.view == view
    assert reader.act(TakeBack()).scene.view == view
    reader.play_until("round-over")
    assert reader.reloaded().match.record == reader.match.record
    assert not reader.play_until("match-over").storage.named("history:")
    again = FakePage(fragment=reader.fragment, storage=reader.storage)
    assert again.scene.view == view
    assert len(again.storage.named("match:")) == 1


def test_the_daily_deal_is_the_same_for_everyone_and_builds_a_streak():
    page, other = (FakePage(day=23).act(Open("daily")).play_until("match-over") for _ in range(2))
    assert page.match.record == other.match.record
    line = page.open("share").top.texts["daily"].text
    assert line.count("🟡") == page.match.tokens[0]
    assert line.endswith("/100 https://games.example/chips/?daily=2026-12-23")
    assert FakePage(storage=page.storage, day=23).act(Open("daily")).phase == "match-over"
    later = FakePage(storage=page.storage, day=24).act(Open("daily")).play_until("match-over")
    assert later.match.record.rounds[0].deal != page.match.record.rounds[0].deal
    streaks = [FakePage(storage=page.storage, day=d).open("history") for d in (24, 25, 26)]
    assert [each.top.streak for each in streaks] == [2, 2, 0]
    assert not page.storage.named("match:")
