import pytest

from fake_page import FakePage
from stored import export_of
from twelve_chips.features.daily.deal import DAILY_LINEUP, daily_seed
from twelve_chips.records.challenge import Challenge, write_challenge
from twelve_chips.records.link import MATCH, Link, write_fragment
from twelve_chips.ui.actions import Close, Open

SOLO = "players=2&bots=random&seed=7"


def position_link(page):
    link = page.play_until("play").open("position").press("agree").top.texts["link"].text
    return link[link.index("#") :]


@pytest.mark.usefixtures("quick_daily")
class TestTheDailyDealCountsOnce:
    def test_a_first_try_is_not_marked(self):
        page = FakePage(day=24).act(Open("daily")).play_until("match-over")
        page = FakePage(storage=page.storage).act(Open("daily")).play_until("take").reloaded()
        assert not page.act(Open("daily")).play_until("match-over").match.record.assisted
        assert "2 days" in page.html
        assert "2 days" in page.reloaded().settle().html

    @pytest.mark.parametrize("has_begun", [False, True])
    def test_after_an_import(self, has_begun):
        backup = export_of(FakePage().act(Open("daily")).play_until("match-over"))
        page = FakePage().act(Open("daily")) if has_begun else FakePage()
        page.open("import").enter("import-text", backup).act(Close()).act(Open("daily"))
        assert page.reloaded().match.record.assisted
        assert "seen this deal before" in page.html

    def test_after_a_lower_level_a_deletion_or_a_try_in_an_embed(self):
        lowered, deleted = FakePage().act(Open("daily")), FakePage().act(Open("daily"))
        lowered.controller.source.lower_level()
        deleted.slots.drop(deleted.slots.slot)
        embed = FakePage(scope="a").act(Open("daily"))
        assert lowered.open("daily").press("confirm", "keep").match.record.assisted
        for page in (deleted, FakePage(storage=embed.storage)):
            assert page.act(Open("daily")).match.record.assisted

    def test_after_its_deals_were_played_from_an_address(self):
        page = FakePage(f"players=3&seed={daily_seed('2026-12-25')}").play_until("match-over")
        assert page.open("home").act(Open("daily")).match.record.assisted

    def test_when_its_position_is_shared(self):
        page = FakePage().act(Open("daily")).play_until("play")
        assert not page.open("position").act(Close()).match.record.assisted
        assert position_link(page)
        assert page.match.record.assisted

    def test_after_a_hint_in_a_friends_position_link(self):
        fragment = position_link(FakePage().act(Open("daily")))
        page = FakePage().act(Open("daily"))
        practice = FakePage(fragment=fragment, storage=page.storage).play_until("play")
        assert not page.reloaded().settle().match.record.assisted
        practice.controller.source.mark_assisted()
        page.slots.catch_up()
        assert page.settle().match.record.assisted
        other_day = FakePage(fragment=fragment, day=24).play_until("round-over")
        assert not other_day.act(Open("daily")).match.record.assisted

    def test_after_the_review_of_a_friends_match_but_not_of_ones_own_rounds(self):
        page = FakePage().act(Open("daily")).play_until("round-over")
        link = page.open("share").top.texts["link"].text
        for storage, is_marked in ((page.storage, False), (None, True)):
            reader = FakePage(fragment=link[link.index("#") :], storage=storage)
            assert reader.send(Open("daily")).settle().match.record.assisted == is_marked

    def test_two_devices_played_it_the_later_one_is_a_replay(self):
        page = FakePage().act(Open("daily")).play_until("match-over")
        later = export_of(page).replace("T10:", "T11:")
        page.open("import").enter("import-text", later).act(Close())
        assert page.html.count("replay") == 1
        assert (page.top.tallies["all", ""].assisted, page.top.streak) == (1, 1)


@pytest.mark.usefixtures("data_to_fetch")
def test_a_daily_deal_given_up_for_a_lower_level_can_be_played_later():
    page = FakePage()
    page.has_network = False
    assert not page.act(Open("daily")).press("lower-level").match.record.daily
    assert page.act(Open("daily")).press("confirm", "keep").match.record.daily


def ways_to_open(day):
    seed = daily_seed(day)
    challenge = write_challenge(Challenge(DAILY_LINEUP, seed, 0, None))
    return [f"daily={day}", f"players=3&bots=medium,hard&seed={seed}", f"beat={challenge}"]


@pytest.mark.usefixtures("quick_daily")
class TestASecondGoIsMarkedWhateverTheDay:
    @pytest.mark.parametrize("day", [1, 24, 25])
    @pytest.mark.parametrize("way", range(3))
    def test_after_it_was_played_on_its_day(self, day, way):
        first = FakePage(day=day).act(Open("daily")).play_until("match-over").open("home")
        again = FakePage(ways_to_open(f"2026-12-{day:02}")[way], storage=first.storage).settle()
        if (day, way) == (25, 0):
            assert again.phase == "match-over"
        else:
            assert again.match.setup.assisted
            assert "seen this deal before" in again.html

    @pytest.mark.parametrize("day", ["1999-01-01", "2026-12-24", "2026-12-26"])
    @pytest.mark.parametrize("way", range(3))
    def test_after_a_first_go_from_its_link_which_is_clean(self, day, way):
        first = FakePage(f"daily={day}").play_until("take").reloaded().play_until("match-over")
        assert not first.match.setup.assisted
        again = FakePage(ways_to_open(day)[way], storage=first.storage).settle()
        assert again.match.setup.assisted

    def test_after_an_import_of_that_days_match(self):
        backup = export_of(FakePage(day=20).act(Open("daily")).play_until("match-over"))
        storage = FakePage().open("import").enter("import-text", backup).storage
        assert FakePage("daily=2026-12-20", storage=storage).settle().match.setup.assisted

    def test_after_the_review_of_a_friends_match_of_that_day(self):
        friend = FakePage(day=24).act(Open("daily")).play_until("round-over")
        reader = FakePage(fragment=write_fragment(Link(MATCH, friend.match.record)))
        assert FakePage("daily=2026-12-24", storage=reader.storage).settle().match.setup.assisted

    def test_but_not_at_any_other_seeded_table(self):
        first = FakePage(SOLO).play_until("match-over")
        assert not FakePage(SOLO, storage=first.storage).settle().match.setup.assisted
