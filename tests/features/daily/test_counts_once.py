import pytest

from fake_page import FakePage
from stored import export_of
from twelve_chips.features.daily.deal import daily_seed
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
