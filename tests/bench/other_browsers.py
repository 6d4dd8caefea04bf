"""Firefox and WebKitGTK: `python tests/bench other_browsers [browser ...]`.

Needs geckodriver, WebKitWebDriver and, for WebKit, a screen: put `xvfb-run` in front.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from company import come_in, history_of, invitation, play_on
from harness import Targets, built_site, chromium, host_like_pages
from inspection import REACH
from player import CHIP, CONTINUE
from relays import ONLY_LOOPBACK, Relay
from twelve_chips.features.workshop.bot_text import write_fragment
from twelve_chips.features.workshop.steps import STEPS

PHASE = "return document.getElementById('game')?.dataset.phase"
WATCH = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.effectiveDirective));
"""
IS_RESTORED = "return performance.getEntriesByName('twelve-chips:ready')[0].detail.isRestored"
UNPACKS_BROTLI = "try { return !!new DecompressionStream('brotli') } catch { return false }"
IS_GUARDED = "return !!document.getElementById('second-press')?.offsetWidth"
# In a worker made as the workshop makes its own.
REACH_FROM_A_WORKER = """const [reach, url, done] = arguments;
const code = `(${reach})("${url}").then(postMessage)`;
const worker = new Worker(`data:text/javascript;base64,${btoa(code)}`, { type: "module" });
worker.onmessage = ({ data }) => done(data);"""
ONLINE = "?players=3&bots=easy,hard&seed=7&speed=instant&lang=en"
OFFLINE = "?players=4&bots=master,medium&scoring=halve&seed=8&speed=instant&lang=ru"
SHORT = "?players=2&bots=master&seed=9&speed=instant"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def wait_for(driver, condition):
    try:
        return WebDriverWait(driver, 60, poll_frequency=0.05).until(lambda _: condition())
    except TimeoutException:
        sys.exit(f"Stuck at {driver.current_url}:\n{driver.find_element(By.TAG_NAME, 'html').text}")


def asked(driver):
    def phase():
        now = driver.execute_script(PHASE)
        return now not in (None, "loading", "wait") and now

    return wait_for(driver, phase)


def play_match(driver):
    """True if the match ends with no error on the way."""
    driver.execute_script(WATCH)
    for turn in range(1000):
        if (phase := asked(driver)) in ("match-over", "error"):
            break
        buttons = driver.find_elements(By.CSS_SELECTOR, f"{CHIP}, {CONTINUE}")
        try:
            buttons[turn % len(buttons)].click()
        except StaleElementReferenceException:
            continue
        except ElementClickInterceptedException:
            wait_for(driver, lambda: not driver.execute_script(IS_GUARDED))
    errors = driver.execute_script("return errors")
    if errors or phase != "match-over":
        print(errors, driver.find_element(By.ID, "game").text)
    return phase == "match-over" and not errors


def play_with_a_friend(driver, url):
    """As the guest of a host in Chromium, who presses whatever is asked."""
    relay = Relay("nostr-sdk")
    try:
        with chromium(args=[ONLY_LOOPBACK]) as browser:
            host = browser.new_page()
            host.goto(f"{url}?players=2&online=yes&speed=instant&relays={relay.ready().url}")
            come_in(host, "Host")
            driver.get(invitation(host))
            wait_for(driver, lambda: driver.find_elements(By.CSS_SELECTOR, CONTINUE))[0].click()
            wait_for(driver, lambda: driver.execute_script(PHASE) != "lobby")
            play_on(host, "match-over", takes_high=True)
            played = play_match(driver)
            host.wait_for_selector('#game[data-phase="match-over"]')
            return played and len(history_of(host)) == 1
    finally:
        relay.stop()


def try_browser(driver, files, targets):
    name = f"{driver.capabilities['browserName']} {driver.capabilities['browserVersion']}"
    host = host_like_pages(files)
    host.headers = {"Cache-Control": "no-store"}  # So that only our offline copy can serve it.
    driver.set_window_size(900, 800)
    driver.get(host.url + ONLINE)
    targets.check(f"{name}: a match online", play_match(driver))
    wanted = ".br" if driver.execute_script(UNPACKS_BROTLI) else ".gz"
    wait_for(driver, lambda: driver.execute_script("return twelveChipsHost.offlineReady"))
    fetched = {each[-3:] for each in host.requests if each.startswith("files/")}
    targets.check(f"{name}: the page and its worker fetched only {wanted}", fetched == {wanted})

    post = f"""<script src="{host.url}embed.js"></script>
        <twelve-chips players="2" speed="instant"></twelve-chips>
        <script>addEventListener("match-end", (end) => (window.result = end.detail))</script>"""
    driver.get(host_like_pages({"index.html": post.encode()}).url)
    inside = "return document.querySelector('twelve-chips').shadowRoot.querySelector(arguments[0])"
    driver.execute_script(inside, "button").click()
    driver.switch_to.frame(driver.execute_script(inside, "iframe"))
    asked(driver)
    played = play_match(driver)
    driver.switch_to.default_content()
    heard = wait_for(driver, lambda: driver.execute_script("return window.result"))
    targets.check(f"{name}: a match in a post", played and heard["players"] == 2)

    targets.check(f"{name}: a match with a friend", play_with_a_friend(driver, host.url))

    driver.get(host.url)
    wait_for(driver, lambda: driver.execute_script("return twelveChipsHost.offlineReady"))
    host.stop()
    driver.get(host.url + OFFLINE)
    targets.check(f"{name}: a match with the server stopped", play_match(driver))
    targets.check(f"{name}: that start was from the snapshot", driver.execute_script(IS_RESTORED))

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "twelve-chips.html"
        file.write_bytes(files[file.name])
        driver.get(file.as_uri() + SHORT)
        targets.check(f"{name}: a match from the one file", play_match(driver))


def outcome_of(driver, url, code):
    def state():
        return driver.find_element(By.ID, "workshop").get_attribute("data-state")

    driver.get("about:blank")
    driver.get(f"{url}workshop.html?lang=en{write_fragment('Bot', code)}")
    wait_for(driver, lambda: state() == "ready")
    driver.execute_script("document.querySelector('[data-action=run]').click()")
    wait_for(driver, lambda: state() in ("done", "error"))
    return driver.find_element(By.ID, "workshop").text


def try_workshop(driver, files, targets):
    name, host = driver.capabilities["browserName"], host_like_pages(files | {"probe.js": b""})
    for what, code, said in (
        ("a run", STEPS[0], "% of the rounds"),
        ("an endless loop", "def choose(view):\n    while True: pass", "limit of 2 s"),
        ("a huge allocation", "big = bytes(range(256)) * 2 * 10**6", "256 MB"),
    ):
        targets.check(f"{name}: {what} in the workshop", said in outcome_of(driver, host.url, code))
    driver.execute_async_script("caches.open('probe').then(() => arguments[0]())")
    driver.switch_to.frame(driver.find_element(By.ID, "sandbox"))
    reached = driver.execute_async_script(REACH_FROM_A_WORKER, REACH, f"{host.url}probe.js")
    driver.switch_to.default_content()
    is_contained = not reached and "probe.js" not in host.requests
    targets.check(f"{name}: the sandbox reaches {reached or 'nothing'}", is_contained)


def main(names):
    files, targets = built_site(), Targets()
    for name in names:
        with {"firefox": firefox, "webkit": webkit}[name]() as driver:
            try_browser(driver, files, targets)
            try_workshop(driver, files, targets)
    targets.finish()


if __name__ == "__main__":
    main(sys.argv[1:] or ["firefox", "webkit"])
