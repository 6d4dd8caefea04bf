"""Keyboard, screen reader and the modes that people rely on."""

import re

from playwright.sync_api import expect

from player import (
    CHIP,
    CONTINUE,
    all_moves,
    phase_of,
    play_match,
    play_until,
    press,
    saved_match,
    saved_moves,
)
from tour import from_menu

SOLO = "?players=3&bots=easy,medium&seed=7&speed=instant"


def focused(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)


def test_a_whole_match_by_keyboard_never_loses_focus(page, site_url):
    page.goto(f"{site_url}?speed=instant&seed=7&bots=easy,medium")
    phase_of(page)
    while not focused(page, '[data-action="continue"]'):
        page.keyboard.press("Tab")
    page.evaluate("""() => {
        window.lost = 0;
        new MutationObserver(() => { lost += document.activeElement === document.body; })
            .observe(game, {subtree: true, childList: true});
    }""")
    for turn in range(1000):
        phase = phase_of(page)
        assert focused(page, CHIP if phase in ("play", "take") else '[data-action="continue"]')
        if phase == "match-over":
            break
        if phase == "play" and turn % 2:
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Space" if turn % 3 else "Enter")
    assert phase == "match-over"
    assert page.evaluate("lost") == 0


def test_shortcuts_work_on_a_russian_layout_and_dialogs_hold_focus(page, site_url):
    page.goto(site_url + SOLO + "&lang=ru")
    phase_of(page)
    keyboard = page.context.new_cdp_session(page)

    def type_key(code, key):
        for kind in ("rawKeyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})

    type_key("KeyH", "р")
    expect(page.locator(".odds").first).to_be_visible()
    chip = page.evaluate("document.activeElement.dataset.chip")
    type_key("KeyR", "к")
    for key in ["Tab"] * 3 + ["Shift+Tab"] * 4:
        page.keyboard.press(key)
        assert focused(page, "#dialog *")
    page.keyboard.press("Escape")
    assert focused(page, f'[data-chip="{chip}"]')
    (before,) = saved_moves(page)
    type_key("Equal", "=")
    phase_of(page)
    assert saved_moves(page)[0][len(before)] == 12
    play_until(page, "play", "take")
    while saved_moves(page) != [before]:
        type_key("KeyU", "г")


def test_a_double_enter_plays_no_chip_and_focus_follows_to_a_new_screen(page, site_url):
    page.goto(f"{site_url}?players=3&bots=&seed=7")
    phase_of(page)
    # Both in one task, so that a slow machine cannot put a pause between them.
    page.locator(CONTINUE).press("Shift")
    page.evaluate("() => { document.activeElement.click(); document.activeElement.click(); }")
    assert (phase_of(page), saved_moves(page)) == ("play", [[]])
    from_menu(page, "journey")
    press(page, "continue")
    assert phase_of(page) == "play"
    expect(page.locator(f"{CHIP}:focus")).to_have_count(1)


def test_a_screen_reader_hears_each_move_once_in_order_and_no_hidden_value(page, site_url):
    page.goto(f"{site_url}?speed=instant&seed=7")
    phase_of(page)
    page.evaluate("""() => {
        window.heard = [];
        new MutationObserver(changes => heard.push(
            ...changes.flatMap(change => [...change.addedNodes]).map(node => node.textContent)
        )).observe(document.querySelector("[role=log]"), {subtree: true, childList: true});
    }""")

    def watch(phase):
        if phase in ("play", "take"):
            assert page.text_content("#asked") == page.text_content(".line")
            for hand in page.locator(".seat:not(.own) .hand").all():
                assert not re.search(r"\d", hand.aria_snapshot())
            label = page.locator(CHIP).first.get_attribute("aria-label")
            assert re.fullmatch(rf"{phase.title()} (red|blue) \d+", label)

    play_match(page, watch)
    heard, rounds = page.evaluate("heard"), saved_match(page)["rounds"]
    moves = [re.match(r"\w+ (?:play|take|bank)s? (\d+)", text) for text in heard]
    assert [int(move[1]) for move in moves if move] == all_moves(page)
    assert sum("the round!" in text for text in heard) == len(rounds)
    assert re.search("the (match|victory)!", heard[-1])


def test_reduced_motion_forced_colours_and_double_zoom(new_context, site_url):
    page = new_context(
        reduced_motion="reduce",
        forced_colors="active",
        viewport={"width": 640, "height": 400},
        device_scale_factor=2,
    ).new_page()
    page.goto(f"{site_url}?players=2&bots=easy&seed=7&speed=fast")
    phase_of(page)
    moving = "chip => { chip.click(); return document.getAnimations().length; }"
    assert page.locator(CHIP).first.evaluate(moving) == 0
    # Forced colours leave the chips' pictures, which differ in pattern as well as hue.
    red, blue = page.evaluate("""() => ["red", "blue"].map(colour => {
        const style = getComputedStyle(document.querySelector(".own .chip." + colour));
        return [style.backgroundImage, style.backgroundPositionX];
    })""")
    assert "svg" in red[0]
    assert red[0] == blue[0]
    assert red[1] != blue[1]
    play_until(page, "round-over")
    assert page.evaluate("document.getAnimations().length") == 0
