"""What the page says about itself."""

from fake_page import FakePage, FakeStorage
from twelve_chips.app.crash import Reload, crash_page
from twelve_chips.i18n import Words
from twelve_chips.ui.actions import DownloadKept
from twelve_chips.ui.nodes import meaning, to_html


def test_the_crash_page_shows_the_details_as_text_and_offers_a_reload():
    tree = crash_page("KeyError: <b>", Words("en"))
    assert "Something went wrong" in to_html(tree)
    assert "KeyError: &lt;b>" in to_html(tree)
    assert meaning(tree, {"data-action": "reload"}) == Reload()


def test_a_new_version_is_offered_and_one_press_applies_it():
    page = FakePage()
    page.update_ready = True
    page.session.context.changed()
    assert "A new version is ready" in page.refresh().html
    assert page.press("apply-update").reloads == 1


def test_a_refused_download_of_the_kept_data_is_said():
    page = FakePage(storage=FakeStorage({"twelve-chips:match:x": "{"}))
    page.download = lambda name, text: False
    assert "did not let the game save a file" in page.act(DownloadKept()).html
