"""The start of the page, on good hosts and bad."""

import re

import pytest
from playwright.sync_api import expect

from player import play_until, saved_moves
from site_helpers import QUICK_MATCH, expect_playable, probe_site
from twelve_chips.site.build.words import site_words

# In the order in which they are fetched.
NEEDED = [
    "pyodide.asm.js.gz",
    "pyodide.js.gz",
    "pyscript-core.js.gz",
    "art.json.gz",
    "start.en.json.gz",
    "pyodide.asm.wasm.gz",
    "python_stdlib.zip.gz",
    "twelve_chips.zip.gz",
]


def expect_failure(page, cause, details="", language="en"):
    expect(page.locator("#load-status")).to_have_text(site_words(language, "loader")[cause])
    expect(page.locator("#game")).to_have_attribute("data-phase", "error")
    expect(page.locator("#load-retry")).to_be_visible()
    expect(page.locator("#load-details")).to_contain_text(details)


def retry(page):
    with page.expect_navigation(wait_until="commit"):
        page.locator("#load-retry").click()


def outwait(page):
    """Winds the page's clock on until it gives up."""
    for _ in range(100):
        page.wait_for_timeout(100)
        page.clock.run_for(21_000)
        if page.locator("#load-retry").is_visible():
            return


def test_the_list_of_needed_files_is_whole(page, serve, site_files):
    host = serve(site_files)
    page.goto(host.url + QUICK_MATCH)
    expect_playable(page)
    asked = [name.rpartition("/")[2] for name in host.requests if name.startswith("files/")]
    assert sorted(asked[: len(NEEDED)]) == sorted(NEEDED)


def test_the_table_and_real_progress_show_before_python(page, serve, site_files):
    host = serve(site_files)
    host.faults[host.name_of(".wasm.gz")] = "stalled"
    page.goto(host.url + "?lang=ru")
    expect(page.locator("#game")).to_have_attribute("data-phase", "loading")
    expect(page.locator("#load-status")).to_have_text("Загружаем игру: 2 из 4 МБ")
    assert 0.4 < page.locator("#load-progress").evaluate("bar => bar.value") < 0.7
    assert "21" in page.locator("#game").inner_text()


@pytest.mark.expects_errors
@pytest.mark.parametrize("file", ["pyodide.asm.wasm.gz", "twelve_chips.zip.gz"])
def test_a_file_missing_cut_or_stalled_gives_a_message_and_a_retry(page, serve, site_files, file):
    host = serve(site_files)
    name = host.name_of(file)
    page.clock.install()
    host.faults[name] = "missing"
    page.goto(host.url + QUICK_MATCH)
    expect_failure(page, "missing", name)
    host.faults[name] = "cut"
    retry(page)
    expect_failure(page, "damaged", name)
    host.faults[name] = "stalled"
    retry(page)
    # All that comes before the file has arrived, and half of it; what follows it is not asked for.
    sizes = [len(site_files[host.name_of(each)]) for each in NEEDED]
    place = NEEDED.index(file)
    share = (sum(sizes[:place]) + sizes[place] / 2) / sum(sizes)
    page.wait_for_function(
        "(share) => Math.abs(document.getElementById('load-progress')?.value - share) < 0.01",
        arg=share,
    )
    outwait(page)
    expect_failure(page, "stalled")
    host.faults.clear()
    retry(page)
    expect_playable(page)


@pytest.mark.expects_errors
@pytest.mark.parametrize(
    ("file", "fault"), [("pyodide.js.gz", "altered"), ("chips.zip.gz", "short")]
)
def test_a_retry_gets_past_a_bad_copy_in_the_browser_s_cache(page, serve, site_files, file, fault):
    host = serve(site_files, headers={"Cache-Control": "max-age=600"})
    host.faults[host.name_of(file)] = fault
    page.goto(host.url + QUICK_MATCH)
    expect_failure(page, "damaged")
    host.faults.clear()
    retry(page)
    expect_playable(page)


@pytest.mark.expects_errors
@pytest.mark.parametrize("fault", ["cut", "short", "stalled"])
def test_the_page_itself_cut_short_gives_a_message_and_a_retry(page, serve, site_files, fault):
    host = serve(site_files)
    host.faults["index.html"] = fault
    page.clock.install()
    page.goto(host.url + QUICK_MATCH, wait_until="commit")
    outwait(page)
    expect(page.locator("#load-status")).to_have_text(re.compile("incomplete|stopped"))
    host.faults.clear()
    retry(page)
    expect_playable(page)


@pytest.mark.expects_errors
def test_a_python_that_fails_to_start_says_why(page, serve):
    page.goto(serve(probe_site("raise LookupError('no table')")).url)
    expect_failure(page, "crashed", "LookupError: no table")


@pytest.mark.expects_errors
def test_a_runtime_that_crashes_says_why(page, site_url):
    page.add_init_script("WebAssembly.instantiate = async () => { throw RangeError('no memory') }")
    page.goto(site_url)
    expect_failure(page, "crashed", "no memory")


@pytest.mark.parametrize("feature", ["WebAssembly", "WebAssembly.Tag", "DecompressionStream"])
def test_a_browser_without_a_feature_is_told_that_it_is_too_old(page, site_url, feature):
    page.add_init_script(f"delete window.{feature}")
    page.goto(site_url + "?lang=ru")
    expect_failure(page, "too-old", language="ru")


@pytest.mark.expects_errors
def test_so_is_a_browser_that_cannot_read_the_loader(page, serve, site_files):
    html = re.sub(rb"<meta http-equiv.*", b"", site_files["index.html"])
    page.goto(serve({"index.html": html.replace(b"extends Error", b"extents Error")}).url)
    expect_failure(page, "too-old")


@pytest.mark.expects_errors
def test_index_opened_from_the_disk_points_to_the_one_file_edition(page, site_folder):
    page.goto((site_folder / "index.html").as_uri())
    expect_failure(page, "not-served")


def test_it_starts_on_a_host_with_wrong_types_that_unpacks_gzip(
    page, serve, site_files, monkeypatch
):
    kinds = {"index.html": "text/html"}
    monkeypatch.setattr("static_host.content_type", lambda name: kinds.get(name, "text/plain"))
    host = serve(site_files)
    host.packed = {name: file for name, file in site_files.items() if name.endswith(".gz")}
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url + QUICK_MATCH)
    expect_playable(page)


def test_it_starts_without_what_plain_http_and_blocked_cookies_take_away(page, site_url):
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
          const get = () => { throw new DOMException("denied", "SecurityError") };
          Object.defineProperty(window, name, { get });
        }
        delete Crypto.prototype.subtle;
        delete Crypto.prototype.randomUUID;
        delete Navigator.prototype.serviceWorker;
    """)
    page.goto(site_url + QUICK_MATCH)
    expect_playable(page)


@pytest.mark.parametrize(
    ("query", "saved", "locale", "expected"),
    [
        ("", "", "ru-RU", "ru"),
        ("", "{broken", "de-DE", "en"),
        ("", '{"lang":"ru"}', "en-GB", "ru"),
        ("?lang=en", '{"lang":"ru"}', "ru-RU", "en"),
        ("?lang=constructor", "null", "ru-RU", "ru"),
    ],
)
def test_the_language_is_set_before_python(new_context, site_url, query, saved, locale, expected):
    page = new_context(locale=locale).new_page()
    page.add_init_script(f"localStorage['twelve-chips:settings'] = '{saved}'; delete WebAssembly")
    page.goto(site_url + query)
    expect_failure(page, "too-old", language=expected)


@pytest.mark.parametrize("system", ["light", "dark"])
@pytest.mark.parametrize("saved", ["auto", "light", "dark"])
def test_the_theme_is_set_before_python(page, site_url, saved, system):
    page.emulate_media(color_scheme=system)
    settings = f'{{"theme":"{saved}"}}'
    page.add_init_script(
        f"localStorage['twelve-chips:settings'] = '{settings}'; delete WebAssembly"
    )
    page.goto(site_url)
    theme = system if saved == "auto" else saved
    colour = {"light": "rgb(253, 240, 216)", "dark": "rgb(34, 28, 66)"}[theme]
    expect(page.locator("body")).to_have_css("background-color", colour)
    expect(page.locator("body")).to_have_css("color-scheme", theme)


@pytest.mark.expects_errors
def test_the_policy_stops_injected_code_and_styles(page, site_url):
    page.goto(site_url + QUICK_MATCH)
    expect_playable(page)
    blocked = page.evaluate("""() => new Promise((resolve) => {
        const seen = new Set();
        addEventListener("securitypolicyviolation", (event) => {
          if (seen.add(event.effectiveDirective).size === 4) resolve([...seen].sort());
        });
        setTimeout(() => resolve([...seen].sort()), 10000);
        document.body.insertAdjacentHTML("beforeend", '<img src=x onerror="1" style="top:0">');
        document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
        setTimeout(() => eval("1"));
    })""")
    assert blocked == ["script-src", "script-src-attr", "script-src-elem", "style-src-attr"]


def test_a_page_translator_cannot_break_the_match(page, site_url):
    page.goto(site_url + QUICK_MATCH)

    def translate(_phase):
        # As Chrome's does: each text node gives way to a <font> with other words.
        page.evaluate("""() => {
            const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            const texts = [];
            while (walk.nextNode()) texts.push(walk.currentNode);
            for (const text of texts.filter((each) => each.parentElement.closest("#game"))) {
              text.replaceWith(Object.assign(document.createElement("font"), { innerText: "99" }));
            }
        }""")

    play_until(page, "round-over", watch=translate)
    assert len(saved_moves(page)[0]) >= 24
