import json

from fake_page import SAMPLES, FakePage, FakeStorage
from twelve_chips import Match
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.records.link_search import find_link
from twelve_chips.ui.actions import TakeBack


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


def test_a_position_begun_under_an_earlier_release_is_found_again():
    stored = json.loads((SAMPLES / "position-storage-1.json").read_text("utf-8"))
    page = FakePage(fragment=stored["fragment"], storage=FakeStorage(stored["storage"]), tab={})
    assert page.match.moves == tuple(stored["moves"])
    assert len(page.storage.named("match:")) == 1
