"""Whole matches, by clicking in the built site."""

import re

import pytest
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
from tour import change_setting, from_menu, seat_people
from twelve_chips import Match, Rules

SOLO = "?players=3&bots=easy,medium&seed=7&speed=instant"
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}


def engine_match(page):
    """The saved match, played again through the public engine."""
    saved = saved_match(page)
    match = Match(Rules(len(saved["seats"]), saved["scoring"]), seed=int(saved["seed"]))
    for number, played in enumerate(saved["rounds"]):
        if number:
            match.next_round()
        for chip in played["moves"]:
            match.apply(chip)
    return match


@pytest.mark.parametrize(
    ("players", "scoring", "bots", "lang", "size"),
    [
        (2, "halve", "master", "ru", DESKTOP),
        (3, "bust", "easy,hard", "en", PHONE),
        (4, "halve", "random,gentle,medium", "ru", PHONE),
    ],
)
def test_a_whole_match_agrees_with_the_engine(page, site_url, players, scoring, bots, lang, size):
    def watch(phase):
        match = engine_match(page)
        if phase in ("play", "take"):
            offered = page.eval_on_selector_all(CHIP, "all => all.map(chip => +chip.dataset.chip)")
            assert (match.round.phase, match.round.legal_moves()) == (phase, sorted(set(offered)))
            assert page.inner_text(".own .count b") == str(match.view(0).total)
        else:
            result = match.round.result()
            sums = list(map(str, result.sums))
            assert page.locator(".token.won").count() == sum(match.tokens)
            assert page.locator(".winner").count() == len(match.winners or result.winners)
            if match.winners:
                assert page.locator(".standings b").all_inner_texts() == sums
            else:
                assert page.locator(".count b").all_inner_texts() == sums[1:] + sums[:1]
                over = page.locator(".gauge:is(.over, .halved)")
                assert over.count() == sum(total > 21 for total in result.sums)

    page.set_viewport_size(size)
    table = f"players={players}&scoring={scoring}&bots={bots}"
    page.goto(f"{site_url}?{table}&lang={lang}&seed=11&speed=instant")
    play_match(page, watch)
    assert engine_match(page).winners
    expect(page.locator(CONTINUE)).to_have_text({"en": "Rematch", "ru": "Реванш"}[lang])
    page.click(CONTINUE)
    assert phase_of(page) == "play"
    assert len(saved_moves(page)) == 1


def test_pass_and_play_shows_one_hand_at_a_time_and_none_under_the_cover(page, site_url):
    page.goto(f"{site_url}?speed=instant&seed=3")
    phase_of(page)
    press(page, "open", "lineup")
    press(page, "set-scoring", "halve")
    seat_people(page, ["Ann", "Bob"])
    expect(page.locator(".third")).to_contain_text("Add a bot")
    page.click(CONTINUE)
    # Looks at every state that the DOM goes through, not only those that the test stops at.
    page.evaluate("""() => {
        window.leaks = [];
        new MutationObserver(() => {
            if (document.querySelector(".reveal")) return;
            const covered = game.dataset.phase === "handover";
            const seats = covered ? ".seat" : ".seat:not(.own)";
            if (document.querySelector(seats + " :is(.hand .number, .gauge)")) {
                leaks.push(game.innerHTML);
            }
        }).observe(game, {subtree: true, childList: true, attributes: true});
    }""")
    turns = []

    def watch(phase):
        if phase in ("play", "take"):
            match = engine_match(page)
            view = match.view(match.round.to_move)
            assert page.inner_text(".own .name") == ["Ann", "Bob"][view.seat]
            assert page.locator(".hand .number").all_inner_texts() == list(map(str, view.hand))
            assert turns[-1] in ("handover", view.seat)
            turns.append(view.seat)
        else:
            turns.append(phase)

    play_until(page, "round-over", watch=watch)
    assert {0, 1} <= set(turns)
    assert page.evaluate("leaks") == []


def test_one_tap_starts_in_the_browsers_language_which_can_change_mid_match(new_context, site_url):
    page = new_context(locale="ru-RU", has_touch=True, viewport=PHONE).new_page()
    page.goto(f"{site_url}?speed=instant")
    assert phase_of(page) == "setup"
    page.tap(CONTINUE)
    assert phase_of(page) == "play"
    assert [player for player, _ in saved_match(page)["seats"]] == ["person", "easy", "medium"]
    expect(page.locator(".line")).to_contain_text("Выложите")
    before = saved_moves(page)
    change_setting(page, "lang=en")
    expect(page.locator(".line")).to_contain_text("Play any chip")
    page.reload()
    assert (phase_of(page), saved_moves(page)) == ("play", before)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.locator(CHIP).first.tap()
    assert saved_moves(page) != before


def test_a_barred_chip_says_why_and_the_last_trick_is_shown(page, site_url):
    page.goto(f"{site_url}?players=3&bots=&seed=7&speed=instant")
    for chip in (4, 5, 1):
        play_until(page, "play")
        page.click(f'[data-chip="{chip}"]')
    play_until(page, "take")
    before = saved_moves(page)
    page.locator("[data-barred]").first.click()
    expect(page.locator(".line")).to_contain_text("you must take red")
    assert saved_moves(page) == before
    play_until(page, "play")
    (trick,) = saved_moves(page)
    from_menu(page, "last-trick")
    shown = list(map(int, page.locator("#dialog .number").all_inner_texts()))
    assert (shown[::2], sorted(shown[1::2])) == ([5, 1, 4], [1, 4, 5])
    assert shown[1] == trick[3]


def test_a_double_click_makes_one_move_and_chips_glide(page, site_url):
    page.goto(f"{site_url}?players=2&bots=easy&seed=7&speed=instant")
    for _ in range(3):
        play_until(page, "play", "take")
        page.evaluate("""() => {
            window.moves = 0;
            window.counter ??= game.addEventListener("click", () => {
                moves += game.dataset.phase === "wait" && !!event.target.closest("[data-chip]");
            }) ?? true;
        }""")
        page.locator(CHIP).first.dblclick(delay=120)
        assert page.evaluate("moves") == 1

    from_menu(page, "settings")
    press(page, "set", "speed=normal")
    press(page, "close")
    play_until(page, "play")
    before = all_moves(page)
    animated = page.evaluate("""async () => {
        const [first, second] = document.querySelectorAll("[data-chip]");
        first.click();
        second.click();
        document.querySelector(".own .hand .chip").click();
        await new Promise(requestAnimationFrame);
        const frames = document.getAnimations().flatMap(each => each.effect.getKeyframes());
        return frames.flatMap(Object.keys);
    }""")
    assert len(all_moves(page)) == len(before) + 1
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert {"transform"} <= set(animated) - timing <= {"transform", "opacity"}


def test_a_bad_parameter_is_named_and_a_new_match_asks_before_dropping_one(page, site_url):
    page.goto(f"{site_url}?players=7&speed=instant&unknown=1")
    assert phase_of(page) == "setup"
    expect(page.locator(".notice")).to_have_text(re.compile("players=7"))
    play_until(page, "take")
    before = saved_match(page)
    from_menu(page, "lineup")
    page.click(CONTINUE)
    press(page, "close")
    assert saved_match(page) == before
    page.click(CONTINUE)
    press(page, "confirm", "delete")
    assert phase_of(page) == "play"
    after = saved_match(page)
    assert after["seed"] != before["seed"]
    page.reload()
    assert (phase_of(page), saved_match(page)) == ("play", after)


def test_back_closes_a_screen_and_not_the_game(page, site_url):
    page.goto(site_url + SOLO)
    phase_of(page)
    from_menu(page, "history")
    press(page, "open", "import")
    page.go_back()
    expect(page.locator(".dialog.history")).to_be_visible()
    page.go_back()
    expect(page.locator("#dialog")).to_have_count(0)
    # A screen closed by its button leaves no step behind.
    from_menu(page, "rules")
    press(page, "close")
    page.wait_for_function("() => history.state === 0")
    expect(page.locator(CHIP).first).to_be_visible()
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_sound_and_vibration_follow_their_switches(page, site_url):
    page.add_init_script("""
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
        window.buzzes = 0;
        navigator.vibrate = () => !!++buzzes;
        Object.defineProperty(navigator, "maxTouchPoints", { value: 1 });
    """)
    page.goto(site_url + SOLO)
    play_until(page, "round-over")
    heard = page.evaluate("[notes, buzzes]")
    assert all(heard)
    change_setting(page, "sound=off")
    change_setting(page, "vibration=off")
    heard = page.evaluate("[notes, buzzes]")
    page.click(CONTINUE)
    play_until(page, "round-over")
    assert page.evaluate("[notes, buzzes]") == heard


def test_the_reveal_counts_at_the_seats_and_a_tap_on_the_table_skips_it(page, site_url):
    page.clock.install()
    page.goto(f"{site_url}?players=3&bots=easy,easy&seed=7&speed=fast")
    phase_of(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    while not page.locator(".reveal").count():
        page.evaluate("chip => document.querySelector(chip)?.click()", CHIP)
        page.clock.run_for(400)
    expect(page.locator(".seat.counting")).to_have_count(1)
    expect(page.locator(".token.won")).to_have_count(0)
    page.locator(".verdict").click()
    page.clock.run_for(50)
    expect(page.locator("#game")).to_have_attribute("data-phase", "round-over")
    expect(page.locator(".winner .token.won").first).to_be_visible()


def test_pointing_focusing_or_holding_previews_a_move_and_does_not_make_it(new_context, site_url):
    page = new_context(has_touch=True, viewport=PHONE).new_page()
    page.add_init_script(
        """localStorage["twelve-chips:settings"] = '{"version":1,"preview":"on"}'"""
    )
    page.goto(site_url + SOLO)
    assert phase_of(page) == "play"
    before, shown = saved_moves(page), page.locator(".preview:visible")
    page.hover('[data-chip="12"]')
    expect(shown).to_have_text(re.compile("^12 wins the trick for sure"))
    page.mouse.move(0, 0)
    page.locator('[data-chip="6"]').press("ArrowLeft")
    expect(shown).to_have_text("5 will not win the trick. You keep 29.")
    box, touch = page.locator('[data-chip="11"]').bounding_box(), page.context.new_cdp_session(page)
    finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(shown).to_have_text(re.compile("^11 "))
    page.wait_for_timeout(500)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(700)  # Or the next tap would count as a double one.
    assert (phase_of(page), saved_moves(page)) == ("play", before)
    page.tap('[data-chip="11"]')
    assert saved_moves(page) != before
