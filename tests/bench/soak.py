"""Random clicks, keys, reloads and languages: `python tests/bench soak [actions] [seed]`."""

import atexit
import os
import random
import sys
from collections import Counter, deque
from pathlib import Path

from harness import Targets, built_site, chromium, host_like_pages
from player import CHIP, CONTINUE
from relays import ONLY_LOOPBACK, Relay

KEYS = [*"1234567890-=hulrm", "Escape", "Enter", "Space", "Tab", "Shift+Tab"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
TYPED = ["Аня", "<b>'\"&", "🙂🙂", "שלום", "m=AAAA", "1 2 3", " "]
SIZES = [(320, 568), (360, 640), (640, 360), (600, 450), (1280, 800)]
CHECK_EVERY = 100
SAMPLES = Path(__file__).parents[1] / "data/formats"
LINKS = [
    "#" + (SAMPLES / f"{name}.txt").read_text("utf-8").strip().partition("#")[2]
    for name in ("match-link-1", "match-link-2", "position-link-1", "position-link-2")
]
# A dialog, or else what the stage holds, by its classes.
SCREEN = "document.querySelector('#dialog') ?? document.querySelector('#stage > .notices + *')"
CONTROLS = "button, input, select, textarea, summary, [data-barred]"
# The middle of one of the things that match and that a finger could reach.
PICK = """([selector, share]) => {
  const usable = (node) => node.checkVisibility() && !node.closest("[inert]");
  const found = [...document.querySelectorAll(selector)].filter(usable);
  const node = found[Math.floor(share * found.length)];
  node?.scrollIntoView({ block: "nearest" });
  const box = node?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
STATE = "[document.getElementById('game').dataset.phase, !!document.querySelector('[inert]')]"
# No friend ever joins the soak's tables, so a lobby can start only by giving its seats to bots.
# Anywhere else that button would hide a table that is stuck, and so it does not count.
SEAT_A_BOT = '#game[data-phase="lobby"] [data-action="give-to-bot"]'
WAY_ON = f'{CHIP}:enabled, {CONTINUE}, [data-action="close"], {SEAT_A_BOT}'


class Monkey:
    def __init__(self, page, url, seed):
        self.page, self.url, self.dice = page, url, random.Random(seed)

    def click(self, selector, count=1):
        if spot := self.page.evaluate(PICK, [selector, self.dice.random()]):
            self.page.mouse.click(*spot, click_count=count)

    def play_on(self):
        self.click(f"{CHIP}, {CONTINUE}")

    def double_click(self):
        self.click(f"{CHIP}, {CONTINUE}", count=2)

    def click_a_control(self):
        self.click(CONTROLS)

    def click_anywhere(self):
        size = self.page.viewport_size
        self.page.mouse.click(*(self.dice.randrange(size[side]) for side in ("width", "height")))

    def press_a_key(self):
        self.page.keyboard.press(self.dice.choice(KEYS))

    def type_text(self):
        self.click("input[type=text], textarea")
        self.page.keyboard.insert_text(self.dice.choice(TYPED))

    def switch_language(self):
        self.click('[data-value^="lang="]')

    def resize(self):
        width, height = self.dice.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def go_back(self):
        self.page.evaluate("history.state && history.back()")

    def reload(self):
        self.page.reload()

    def open_an_address(self):
        players = self.dice.randint(2, 4)
        levels = self.dice.choices(["easy", "medium", "hard", "master"], k=players)
        bots = ",".join(levels[: self.dice.randrange(players)])
        speed = self.dice.choice(["instant"] * 4 + ["fast"])
        seed = self.dice.randrange(1000)
        self.page.goto(f"{self.url}?players={players}&bots={bots}&seed={seed}&speed={speed}")

    def follow_a_link(self):
        puzzle = f"&puzzle={self.dice.randint(1, 1200)}"
        tail = self.dice.choice(
            [*LINKS, puzzle, "&players=3&bots=easy&online=yes", "&daily=2026-12-01"]
        )
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}?speed=instant{tail}")

    def open_from_the_menu(self):
        self.click('[data-value="menu"]')
        self.click('.menu [data-action="open"]')
        self.click('.more [data-action="open"]')


WEIGHTS = {
    Monkey.play_on: 560,
    Monkey.click_a_control: 180,
    Monkey.press_a_key: 140,
    Monkey.click_anywhere: 30,
    Monkey.double_click: 25,
    Monkey.switch_language: 25,
    Monkey.type_text: 10,
    Monkey.go_back: 10,
    Monkey.resize: 10,
    Monkey.reload: 7,
    Monkey.open_from_the_menu: 12,
    Monkey.open_an_address: 3,
    Monkey.follow_a_link: 5,
}


def settled_state(page, url):
    if page.url.partition("?")[0].partition("#")[0] != url:
        page.goto(url)  # A link led to another page of the site.
    page.wait_for_selector('#game:not([data-phase="loading"])', timeout=60_000)
    return page.evaluate(STATE)


def check_for_a_way_on(page):
    """With the dialogs closed, the page must come to ask for something."""
    for _ in range(10):
        if page.evaluate(STATE)[1]:
            page.keyboard.press("Escape")
    assert not page.evaluate(STATE)[1], "a dialog will not close"
    for _ in range(300):
        if page.evaluate(PICK, [WAY_ON, 0]):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"nothing to press at {page.url}:\n{page.inner_text('#game')}")


def main(actions=10_000, seed=1):
    relay, screens = Relay("nostr-sdk"), Counter()
    atexit.register(relay.stop)
    os.environ["TWELVE_CHIPS_RELAYS"] = relay.ready().url
    host, targets = host_like_pages(built_site()), Targets()
    errors, done, phases, latest = [], Counter(), Counter(), deque(maxlen=20)
    with chromium(args=[ONLY_LOOPBACK]) as browser:
        page = browser.new_page()
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("filechooser", lambda _: None)
        monkey = Monkey(page, host.url, seed)
        page.goto(host.url + "?speed=instant")
        while done.total() < actions and not errors:
            phase, _ = settled_state(page, host.url)
            if phase == "error":
                errors.append(page.inner_text("#game"))
            screens[page.evaluate(f"({SCREEN})?.className")] += 1
            if done.total() % CHECK_EVERY == 0:
                check_for_a_way_on(page)
            [action] = monkey.dice.choices(list(WEIGHTS), list(WEIGHTS.values()))
            action(monkey)
            phases[phase] += 1
            if phases.total() % 1000 == 0:
                print(f"{phases.total()} of {actions}", flush=True)
            done[action.__name__] += 1
            latest.append(f"{action.__name__} in {phase}")
    print(f"actions: {dict(done)}\nphases: {dict(phases)}\nscreens: {dict(screens)}")
    if errors:
        print("after:", *latest, *errors, sep="\n")
    targets.check(f"{done.total()} actions, {len(errors)} errors, no dead end", not errors)
    targets.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
