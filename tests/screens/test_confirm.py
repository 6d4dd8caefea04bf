"""Every way into a new match asks the same question about an unfinished one."""

import pytest

from fake_page import FakePage
from stored import sample
from twelve_chips.ui.actions import Close

POSITION = "#" + sample("position-link-1.txt").strip().rpartition("#")[2]
BEAT = "beat=" + sample("challenge-1.txt").strip().rpartition("=")[2]


def pasted(tail):
    return lambda page: page.open("import").enter("import-text", FakePage.site_url + tail)


def visited(query, fragment=""):
    return lambda page: FakePage(query, fragment, page.storage).settle()


WAYS = {
    "new match": lambda page: page.open("lineup").press("continue"),
    "daily deal": lambda page: (
        page.open("home").press("open", "today").press("start-today", "deal")
    ),
    "pasted day": pasted("?daily=2026-12-25"),
    "pasted earlier day": pasted("?daily=2026-12-20"),
    "pasted challenge": pasted(f"?{BEAT}"),
    "pasted position": pasted(POSITION),
    "pasted table": pasted("?players=2"),
    "visited day": visited("daily=2026-12-25"),
    "visited challenge": visited(BEAT),
    "visited position": visited("", POSITION),
}


@pytest.mark.parametrize("answer", ["cancel", "keep", "delete"])
@pytest.mark.parametrize("way", WAYS)
def test_an_unfinished_match_is_asked_about(way, answer):
    page = FakePage().press("continue").settle()
    slot, before = page.slots.slot, page.storage.named("match:")
    page = WAYS[way](page)
    assert page.top.kind == "confirm"
    if answer == "cancel":
        assert page.act(Close()).storage.named("match:") == before
        return
    page.press("confirm", answer)
    assert page.slots.slot not in ("", slot)
    assert (slot in dict(page.slots.unfinished())) == (answer == "keep")
    again = page.reloaded()
    assert (again.slots.slot, again.session.dialog) == (page.slots.slot, None)
