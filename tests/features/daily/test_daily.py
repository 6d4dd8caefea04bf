from fake_page import FakePage
from twelve_chips.ui.actions import Open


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
