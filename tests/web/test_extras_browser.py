"""Browsers that lack or break things, extensions, keys that are not ours, and double presses."""

import pytest
from playwright.sync_api import expect

from player import CHIP, CONTINUE, SHORT_MATCH, phase_of, press, rush_until, saved_moves
from tour import expect_played, from_menu

SOLO = "?players=3&bots=easy,medium&seed=7&speed=instant"
BREAK = """(way => {
  const refuse = function () { throw new DOMException("no", "NotAllowedError"); };
  const fault = {
    throws: { value: refuse }, missing: { value: undefined }, forbidden: { get: refuse },
  }[way];
  const extras = [
    [window, "AudioContext matchMedia indexedDB sessionStorage"],
    [Navigator.prototype, "clipboard storage serviceWorker languages standalone"],
    [History.prototype, "pushState replaceState go state"],
    [Performance.prototype, "getEntriesByType mark"],
    [Document.prototype, "execCommand hasFocus"],
    [Element.prototype, "animate"],
    [SubtleCrypto.prototype, "digest"],
    [Blob.prototype, "arrayBuffer"],
  ];
  for (const [owner, names] of extras)
    for (const name of names.split(" ")) Object.defineProperty(owner, name, fault);
})"""


@pytest.mark.parametrize("way", ["throws", "missing", "forbidden"])
def test_play_goes_on_when_every_optional_api_fails(page, site_url, way):
    page.add_init_script(f"{BREAK}('{way}')")
    page.goto(site_url + SHORT_MATCH.replace("instant", "fast"))
    phase_of(page)
    page.locator("button[data-chip]").first.click()
    phase_of(page)
    from_menu(page, "import")
    page.set_input_files("#import-file", __file__)
    expect(page.locator(".message")).to_contain_text("could not read")
    press(page, "close")
    from_menu(page, "settings")
    press(page, "set", "speed=instant")
    press(page, "close")
    rush_until(page, "match-over")
    press(page, "open", "share")
    press(page, "copy")
    press(page, "close")
    from_menu(page, "history")
    expect_played(page, "1")
    page.evaluate("URL.createObjectURL = undefined")
    press(page, "export")
    expect(page.locator("#dialog")).to_contain_text("save a file")
    assert "twelve-chips-history" in page.input_value("#dialog textarea")


EXTENSION = """new MutationObserver(() => {
  for (const element of document.querySelectorAll("#game :is(div, p, textarea, button)")) {
    if (element.seen) continue;
    element.seen = true;
    element.before(document.createElement("x-extension"));
  }
}).observe(document, { subtree: true, childList: true })"""


def test_elements_that_an_extension_inserts_or_removes_hide_nothing(new_context, site_url):
    page, plain = new_context().new_page(), new_context().new_page()
    page.add_init_script(EXTENSION)
    for each in (page, plain):
        each.goto(site_url + SOLO)
        rush_until(each, "round-over")
    assert page.text_content("#stage") == plain.text_content("#stage")
    from_menu(page, "import")
    page.fill("#import-text", "Twelve Chips record 1\nPlayers: 3\nEnd")
    press(page, "import-text")
    expect(page.locator("p.message")).to_contain_text("Line")
    page.fill("#import-text", "")
    page.locator("p.message").evaluate("element => element.remove()")
    press(page, "import-text")
    expect(page.locator("p.message")).not_to_be_empty()


SEND = """([selector, init]) => {
  const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
  document.querySelector(selector).dispatchEvent(event);
  return event.defaultPrevented;
}"""


def test_the_number_pad_picks_chips_and_other_peoples_keys_are_left_alone(page, site_url):
    page.goto(site_url + SOLO)
    assert phase_of(page) == "play"
    (before,) = saved_moves(page)
    page.evaluate("""() => {
        document.body.append(document.createElement("x-extension"));
        document.querySelector("h1").contentEditable = true;
        document.body.dispatchEvent(new Event("keydown", { bubbles: true }));
        document.dispatchEvent(new KeyboardEvent("keydown", { code: "Digit5", key: "5" }));
    }""")
    five = {"code": "Numpad5", "key": "5"}
    flags = ("ctrlKey", "metaKey", "altKey", "isComposing", "modifierAltGraph")
    for target, init in [
        *(("body", five | {flag: True}) for flag in flags),
        ("x-extension", five),
        ("h1", five),
        ("body", five | {"key": "Clear"}),
        ("body", {"code": "Numpad9", "key": "PageUp"}),
        ("body", {"code": "ArrowLeft", "key": "ArrowLeft", "shiftKey": True}),
    ]:
        assert not page.evaluate(SEND, [target, init]), (target, init)
    assert (phase_of(page), saved_moves(page)) == ("play", [before])
    assert page.evaluate(SEND, ["body", five])
    assert saved_moves(page)[0][len(before)] == 5
    rush_until(page, "round-over")
    assert not page.evaluate(SEND, ["body", five])


# The page's clock stands still between the two presses, so a busy machine cannot part them.
@pytest.mark.parametrize(
    ("by", "speed"),
    [("Enter", "instant"), ("Enter", "fast"), ("tap", "fast"), ("click", "instant")],
)
def test_a_double_press_lifts_no_cover_and_plays_no_chip(new_context, site_url, by, speed):
    page = new_context(has_touch=True, viewport={"width": 360, "height": 640}).new_page()
    page.clock.install()
    page.goto(f"{site_url}?players=3&bots=&seed=2&speed={speed}")
    phase_of(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    # Whatever comes next lies under the finger.
    page.evaluate(
        """selector => new MutationObserver(() => {
            const next = document.querySelector(selector);
            if (next) next.style.cssText = "position:fixed;inset:0;width:99vw;height:99vh";
        }).observe(game, { subtree: true, childList: true, attributeFilter: ["data-phase"] })""",
        f"{CHIP}, {CONTINUE}",
    )
    page.locator(CONTINUE).focus()
    box = page.locator(CONTINUE).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    presses = {
        "Enter": lambda: page.keyboard.press("Enter"),
        "tap": lambda: page.touchscreen.tap(x, y),
        "click": lambda: page.mouse.click(x, y),
    }
    for phase, moves in (("play", 0), ("handover", 1), ("play", 1), ("handover", 2)):
        for pause in (300, 1500):
            presses[by]()
            page.clock.run_for(pause)
        page.wait_for_timeout(600)  # The browser counts taps by the real clock.
        assert (phase_of(page), len(saved_moves(page)[0])) == (phase, moves)


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_enter_after_a_number_key_does_not_lift_the_next_cover(page, site_url, speed):
    page.clock.install()
    page.goto(f"{site_url}?players=3&bots=&seed=5&speed={speed}")
    phase_of(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.locator(CONTINUE).press("Enter")
    page.clock.run_for(1500)
    page.keyboard.press(page.locator(CHIP).first.get_attribute("data-chip"))
    while page.get_attribute("#game", "data-phase") != "handover":
        page.clock.run_for(50)
    page.clock.run_for(300)
    page.keyboard.press("Enter")
    page.clock.run_for(1500)
    assert (phase_of(page), len(saved_moves(page)[0])) == ("handover", 1)
    page.keyboard.press("Enter")
    assert phase_of(page) == "play"


def test_a_script_loses_no_press_behind_the_cover_at_instant_speed(page, site_url):
    page.goto(f"{site_url}?players=3&scoring=halve&bots=&seed=1&speed=instant")
    chips = [1, 7, 10]
    for chip in chips:
        page.click(CONTINUE)
        page.click(f'button[data-chip="{chip}"]')
    assert saved_moves(page)[0][:3] == chips
