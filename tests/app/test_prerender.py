"""The picture that the loader shows is what the next visit really opens on."""

import re

import pytest

from fake_page import FakePage
from twelve_chips.app.prerender import first_screen, next_visit
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.ui.actions import Continue
from twelve_chips.ui.nodes import to_html
from twelve_chips.work import finish

HOOKS = re.compile(r' (early-)?data-(?:action|value|chip|barred)="[^"]*"')


def plain(html):
    return HOOKS.sub("", html).replace("<main", "<div").replace("</main", "</div")


def opening(page):
    return plain(to_html(page.tree.children[0]))


def prerender_of(page):
    return finish(next_visit(page.session.navigator))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_newcomer_sees_the_real_first_screen(lang):
    html = first_screen(Words(lang), can_invite=False)
    assert plain(html) == opening(FakePage(f"lang={lang}"))
    assert HOOKS.findall(html).count("") == 1


@pytest.mark.parametrize("query", ["players=3&seed=7", "players=3&bots=easy&seed=7"])
def test_at_every_step_it_is_what_a_new_visit_shows(query):
    page, compared = FakePage(query), set()
    while page.match.round_number == 1:
        later = FakePage(query, storage=type(page.storage)(page.storage))
        prerender = prerender_of(page)
        assert " data-chip=" not in prerender.html
        # A bot's thinking begins only once the game is up.
        assert plain(prerender.html) == opening(later) or later.phase == "wait"
        compared.add(later.phase)
        page.push()
    assert compared >= {"round-over", "handover" if "bots" in query else "take"}


def test_a_hand_on_show_among_several_people_is_covered_in_it():
    page = FakePage("players=2&bots=&seed=3").act(Continue())
    assert 'class="number' in page.html
    assert 'class="number' not in prerender_of(page).html


def test_after_a_finished_match_it_is_the_first_screen_with_that_table():
    page = FakePage().open("lineup").press("set-players", 2).act(Continue())
    page.play_until("match-over")
    page.offline_ready = True
    prerender = prerender_of(page)
    assert plain(prerender.html) == opening(FakePage(storage=page.storage))
    # A reload goes back to the result, so that tab must not be shown this.
    assert prerender.entry not in page.tab_storage["twelve-chips:open"]


def test_a_press_on_it_names_the_action():
    page = FakePage("players=3&seed=6")
    chips = list(map(int, re.findall(r' early-data-chip="(\d+)"', prerender_of(page).html)))
    assert chips == page.match.round.legal_moves()


def test_there_is_none_when_the_next_visit_may_open_on_something_else():
    page = FakePage().act(Continue())
    assert prerender_of(page).entry in page.tab_storage["twelve-chips:open"]
    assert prerender_of(page.open("menu")) is None
    assert prerender_of(page.press("close"))
    FakePage(storage=page.storage).open("lineup").act(Continue()).press("confirm", "keep")
    assert prerender_of(page) is None
    assert prerender_of(FakePage("players=2&speed=instant").play_until("match-over")) is None
