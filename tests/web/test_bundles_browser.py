"""What the page fetches and when, and that every feature opens offline and after a release."""

import re

import pytest
from playwright.sync_api import expect

from fake_page import SAMPLES
from player import CHIP, CONTINUE, SHORT_MATCH, phase_of, press, rush_until, saved_match
from site_helpers import wait_for_host
from tour import ask_hint, from_menu, open_review
from twelve_chips.app.routes import FEATURES
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.site.build import builder, bytecode

FETCHED = {name for name, feature in FEATURES.items() if not feature.at_start}
MENU = '.more:not([inert] *) [data-action="open"]'
# The one-file edition makes no requests, so the loader is asked what it has handed over.
NOTE_FILES = """() => {
    const { fetchData } = twelveChipsHost;
    window.files = [];
    twelveChipsHost.fetchData = async (name) => {
        const content = await fetchData(name);
        files.push(name);
        return content;
    };
}"""
_ON_HOST = f"""let host;
Object.defineProperty(window, "twelveChipsHost", {{
    get: () => host,
    set(value) {{ host = value; ({NOTE_FILES})(); }},
}});"""


@pytest.fixture(scope="module")
def next_release(site_files):
    """With another start and other puzzles. The rest keep their addresses."""
    sources = bytecode.game_sources()
    sources["twelve_chips/web/main.py"] += "\nimport js\njs.isNextRelease = True\n"
    sources["twelve_chips/features/puzzles/routes.py"] += "\nIS_NEXT_RELEASE = True\n"
    return builder.site_files(sources)


def features_in(names):
    return {name.removesuffix(".zip") for name in names} & FETCHED


def languages_in(names):
    return {name.split(".")[-2] for name in names if name.endswith(".json")} - {"art"}


def close_screens(page):
    while page.evaluate("history.state"):
        depth = page.evaluate("history.state")
        page.go_back()
        page.wait_for_function("(depth) => history.state < depth", arg=depth)


def expect_open(page):
    page.wait_for_function("() => history.state && game.dataset.phase !== 'wait'")
    assert phase_of(page) != "error", page.inner_text("#game")
    expect(page.locator('[data-action="retry-load"]')).to_have_count(0)


def test_a_bundle_is_fetched_only_when_opened_or_due_and_words_only_in_one_language(
    new_context, site_url
):
    page, asked = new_context().new_page(), []
    page.on("request", lambda sent: asked.append(sent.url.split("/")[-1].removesuffix(".gz")))
    page.goto(f"{site_url}?lang=ru")
    due = {name for name, feature in FEATURES.items() if phase_of(page) in feature.preload}
    while not due <= features_in(asked):
        page.wait_for_event("requestfinished")
    from_menu(page, "editor")
    expect(page.locator(".dealing")).to_be_visible()
    assert features_in(asked) == due | {"authoring"}
    assert languages_in(asked) == {"ru"}
    assert len(asked) == len(set(asked))

    before = list(asked)
    from_menu(page, "settings")
    press(page, "set", "lang=en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    words = {name.replace(".ru.", ".en.") for name in before if name.endswith(".ru.json")}
    assert set(asked[len(before) :]) == words


@pytest.mark.parametrize("edition", ["offline-copy", "one-file"])
def test_every_feature_opens_in_every_language_with_no_server(
    new_context, serve, site_files, tmp_path, edition
):
    page = new_context(offline=edition == "one-file").new_page()
    if edition == "one-file":
        file = tmp_path / "twelve-chips.html"
        file.write_bytes(site_files[file.name])
        url = file.as_uri()
    else:
        host = serve(site_files, headers={"Cache-Control": "no-store"})
        page.goto(url := host.url)
        wait_for_host(page, "offlineReady")
        host.stop()
    page.add_init_script(_ON_HOST)
    page.goto(url + SHORT_MATCH)
    phase_of(page)
    ask_hint(page)
    rush_until(page, "match-over")
    open_review(page)
    close_screens(page)

    opened = {}
    for lang in LANGUAGES:
        from_menu(page, "settings")
        press(page, "set", f"lang={lang}")
        expect(page.locator("html")).to_have_attribute("lang", lang)
        close_screens(page)
        from_menu(page, "more")
        expect_open(page)
        more = page.locator(MENU).evaluate_all("all => all.map((each) => each.dataset.value)")
        close_screens(page)
        friends = [] if edition == "one-file" else ["lobby"]
        opened[lang] = ["rules", "history", *more, "puzzles", "today", *friends]
        for screen in opened[lang]:
            from_menu(page, screen)
            expect(page.locator(".menu")).to_have_count(0)
            expect_open(page)
            close_screens(page)
    assert all(len(screens) > 6 for screens in opened.values())
    from_menu(page, "import")
    page.fill("#import-text", (SAMPLES / "position-link-1.txt").read_text())
    press(page, "import-text")
    expect(page.locator(CHIP).first).to_be_visible()
    from_menu(page, "today")
    press(page, "start-today", "deal")
    phase_of(page)

    files = page.evaluate("files")
    # The one file has no address to invite anyone to, and so no button for friends.
    assert features_in(files) == FETCHED - ({"friends"} if edition == "one-file" else set())
    for lang in LANGUAGES:
        built = {re.sub(r".*/|\.gz$", "", name) for name in site_files}
        wanted = {f"{name}.{lang}.json" for name in features_in(files) - {"links"}} & built
        assert wanted <= {*files}


def test_a_tab_on_an_old_release_opens_a_feature_from_the_copy_that_is_kept_for_it(
    page, context, serve, site_files, next_release
):
    host = serve(site_files, headers={"Cache-Control": "no-store"})
    page.goto(host.url + SHORT_MATCH)
    wait_for_host(page, "offlineReady")
    page.evaluate("window.uninterrupted = true")
    host.files = next_release
    other = context.new_page()
    other.goto(host.url)
    wait_for_host(other, "updateReady")
    with other.expect_navigation():
        other.evaluate("twelveChipsHost.applyUpdate()")
    other.wait_for_function("() => window.isNextRelease && twelveChipsHost.offlineReady")
    from_menu(page, "puzzles")
    expect(page.locator(".dialog.puzzles")).to_be_visible()
    assert page.evaluate("window.uninterrupted")


@pytest.fixture
def outdated(new_context, serve, site_files, next_release):
    """A tab with no service worker, whose release has left the site in the middle of a match."""
    host = serve(site_files, headers={"Cache-Control": "no-store"})
    page = new_context(service_workers="block").new_page()
    page.goto(host.url + SHORT_MATCH)
    phase_of(page)
    rush_until(page, "round-over")
    page.click(CONTINUE)
    phase_of(page)
    host.files = next_release
    return page


@pytest.mark.expects_errors
@pytest.mark.parametrize("screen", ["import", "history"])
def test_without_that_copy_it_reloads_into_the_same_match_and_the_screen_asked_for(
    outdated, screen
):
    rounds, chips = saved_match(outdated)["rounds"], outdated.locator(CHIP).all_inner_texts()
    from_menu(outdated, screen)
    expect(outdated.locator(f".dialog.{screen}")).to_be_visible()
    assert outdated.evaluate("window.isNextRelease")
    outdated.go_back()
    expect(outdated.locator(".dialog")).to_have_count(0)
    expect(outdated.locator(CHIP)).to_have_text(chips)
    assert saved_match(outdated)["rounds"] == rounds


@pytest.mark.expects_errors
def test_that_reload_keeps_what_was_typed_in_set_up(outdated):
    from_menu(outdated, "lineup")
    outdated.fill('[name="name.0"]', "Аня")
    from_menu(outdated, "history")
    outdated.wait_for_function("() => window.isNextRelease")
    expect(outdated.locator(".dialog.history")).to_be_visible()
    expect(outdated.locator('[name="name.0"]')).to_have_value("Аня")
