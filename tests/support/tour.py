"""A walk through every screen, for the checks that must hold on each of them."""

from playwright.sync_api import expect

from player import CHIP, CONTINUE, phase_of, press, rush_until, step

SIZES = [
    (320, 256),
    (320, 568),
    (360, 640),
    (640, 360),
    (600, 450),
    (768, 1024),
    (1366, 650),
    (1920, 1080),
]
LONG_NAMES = ["Анастасия Широкова", "Константин-Всеволод", "Александра Жемчужная", "Шишмарёвщина"]


def from_menu(page, screen):
    """By way of More or the first screen, if the menu itself has no button for it."""
    press(page, "open", "menu")
    if not page.locator(f'#dialog [data-value="{screen}"]').count():
        if screen not in ("today", "puzzles", "lobby"):
            press(page, "open", "more")
        elif page.locator('#dialog [data-value="home"]').count():
            press(page, "open", "home")
        else:
            press(page, "close")
    press(page, "open", screen)


def change_setting(page, choice):
    from_menu(page, "settings")
    press(page, "set", choice)
    press(page, "close")


def expect_played(page, count):
    """In the history's statistics; it ends on the list of matches again."""
    press(page, "show-tab", "progress")
    expect(page.locator(".stats .all td").first).to_have_text(count)
    press(page, "show-tab", "matches")


def ask_hint(page):
    press(page, "ask-hint")
    expect(page.locator('[data-action="show-me"]')).to_be_visible()


def open_review(page):
    press(page, "open", "review")
    expect(page.locator(".overview")).to_be_visible()
    expect(page.locator(".overview progress")).to_have_count(0, timeout=120_000)


def leave_review(page):
    """From a move, by way of the whole match."""
    press(page, "close")
    page.click(CONTINUE)


def seat_people(page, names):
    """Fills the table with named people, from the screen that changes it."""
    press(page, "set-players", len(names))
    for index, name in enumerate(names):
        page.select_option(f'select[name="player.{index}"]', "person")
        page.fill(f'input[name="name.{index}"]', name)


def solo_tour(page):
    """From a first visit at instant speed. Yields the name of each screen while it is up."""
    assert phase_of(page) == "setup"
    yield "home"
    from_menu(page, "rules")
    yield "rules"
    press(page, "close")
    press(page, "open", "today")
    expect(page.locator(".today-streak")).to_be_visible()
    yield "today"
    press(page, "close")
    press(page, "open", "lineup")
    yield "lineup"
    press(page, "set-length", "quick")
    yield "lineup-quick"
    press(page, "set-length", "full")
    press(page, "pick-face", 1)
    yield "rivals"
    press(page, "close")
    page.click(CONTINUE)
    phase_of(page)
    yield "play"
    ask_hint(page)
    yield "hint"
    press(page, "show-me")
    press(page, "step-by", 1)
    yield "review-line"
    page.click(CONTINUE)
    press(page, "open", "menu")
    yield "menu"
    press(page, "open", "settings")
    yield "settings"
    press(page, "set", "memory=on")
    press(page, "close")
    from_menu(page, "more")
    yield "more"
    press(page, "open", "position")
    yield "position"
    press(page, "close")
    rush_until(page, "take")
    yield "take"
    from_menu(page, "lineup")
    page.click(CONTINUE)
    yield "confirm"
    press(page, "close")
    press(page, "close")
    rush_until(page, "round-over")
    yield "round-over"
    rush_until(page, "match-over")
    yield "match-over"
    open_review(page)
    yield "review-whole"
    press(page, "share")
    yield "share"
    press(page, "close")
    press(page, "go-to-step")
    expect(page.locator('[data-action="show-me"]')).to_be_enabled()
    yield "review"
    leave_review(page)
    from_menu(page, "history")
    expect(page.locator(".past")).to_be_visible()
    yield "history"
    press(page, "open", "import")
    page.fill("#import-text", "Twelve Chips record 1\nPlayers: 9\nEnd")
    press(page, "import-text")
    yield "import"
    page.fill("#import-text", "Look!\nRound 1: 2 4 6 10 / 1 7 9 12\nTrick 1: 4 1\nEnd")
    press(page, "import-text")
    yield "import-read"
    press(page, "close")
    press(page, "show-tab", "progress")
    expect(page.locator("#dialog .working")).to_have_count(0)
    yield "progress"
    press(page, "close")
    from_menu(page, "embed")
    yield "embed"
    press(page, "close")
    page.click(CONTINUE)
    page.goto(page.url.replace("speed=", "players=9&speed="))
    assert phase_of(page) == "setup"
    yield "home-with-notice"


def author_tour(page):
    """The editor, and what a reader gets from it."""
    phase_of(page)
    from_menu(page, "editor")
    press(page, "set-players", 4)
    page.locator(CHIP).first.click()
    yield "review-dealing"
    press(page, "set-stage", "position")
    press(page, "pick-spot", "bank=0")
    page.click('[data-chip="6"]')
    press(page, "pick-spot", "hand=0")
    for chip in (1, 12, 2, 4, 5, 10, 3, 7, 8, 11, 3, 9, 9, 10):
        page.locator(f'[data-chip="{chip}"]').first.click()
    yield "review-placing"
    page.click(CONTINUE)
    page.fill('[data-input="comment"]', " ".join(LONG_NAMES))
    press(page, "dismiss", "news")
    press(page, "show-details")
    page.fill('[data-input="title"]', " ".join(LONG_NAMES[:3]))
    yield "details"
    press(page, "close")
    page.locator(CHIP).first.click()
    press(page, "ask-here")
    page.fill('[data-input="question"]', " ".join(LONG_NAMES))
    yield "review-asking"
    press(page, "close")
    yield "review-editor"
    link = shared_link(page)
    press(page, "close")
    yield "review-drafts"
    page.goto(page.url.partition("#")[0] + "&from=post" + link[link.index("#") :])
    expect(page.locator(".replay")).to_be_visible()
    yield "replay"
    press(page, "step-by", 1)
    page.locator(CHIP).first.click()
    expect(page.locator('[data-action="show-me"]')).to_be_enabled()
    yield "answered"
    press(page, "show-contents")
    yield "contents"


def shared_link(page):
    press(page, "share")
    link = page.input_value("#field-link")
    press(page, "close")
    return link


def company_tour(page, names):
    """Pass-and-play, from a first visit at instant speed."""
    phase_of(page)
    press(page, "open", "lineup")
    seat_people(page, names)
    yield "lineup"
    press(page, "pick-face")
    yield "faces"
    press(page, "set-face", 7)
    press(page, "close")
    yield "home"
    page.click(CONTINUE)
    assert phase_of(page) == "handover"
    yield "handover"
    page.click(CONTINUE)
    yield "play"
    for turn in range(2 * len(names)):
        rush_until(page, "play", "take", "round-over")
        step(page, turn)
    rush_until(page, "handover")
    yield "handover-later"
    rush_until(page, "play", "take")
    ask_hint(page)
    yield "hint"
    from_menu(page, "last-trick")
    yield "last-trick"
    press(page, "close")
    rush_until(page, "round-over")
    yield "round-over"
    open_review(page)
    yield "review-whole"
    press(page, "go-to-step")
    yield "review"
    leave_review(page)
    rush_until(page, "match-over")
    yield "match-over"


def company_of(size):
    return lambda page: company_tour(page, LONG_NAMES[:size])
