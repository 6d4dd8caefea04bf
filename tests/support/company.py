"""Friends in separate browser contexts, through the page hooks alone."""

from player import CHIP, CONTINUE

LOBBY = '#game[data-phase="lobby"]'
PATIENCE_MS = 120_000
_PLAY_ON = """([goal, selector, patience, takesHigh]) => {
    let moved = Date.now();
    const timer = setInterval(() => {
        const choices = [...document.querySelectorAll(selector)];
        choices.sort((one, other) => one.dataset.chip - other.dataset.chip);
        if ([goal, "error"].includes(game.dataset.phase)) clearInterval(timer);
        else if (choices.length) {
            moved = Date.now();
            choices.at(takesHigh && game.dataset.phase === "take" ? -1 : 0).click();
        } else if (Date.now() - moved > patience) game.dataset.stuck = "";
    }, 20);
}"""
_HISTORY = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const texts = Object.values(localStorage);
    for (const { name } of await indexedDB.databases()) {
        const base = await answer(indexedDB.open(name));
        for (const store of base.objectStoreNames)
            texts.push(...(await answer(base.transaction(store).objectStore(store).getAll())));
        base.close();
    }
    return [...new Set(texts.join().match(/(?<="code":")\\w+/g))];
}"""


def come_in(page, name=""):
    page.wait_for_selector(LOBBY, timeout=PATIENCE_MS)
    page.fill('[name="name.0"]', name)
    page.click(CONTINUE)


def invitation(host):
    """With `speed=instant` for the guest."""
    link = host.wait_for_selector("[data-invite]").get_attribute("data-invite")
    return link.replace("#", "?speed=instant#")


def play_on(page, goal, *, takes_high):
    """Returns at once, and the page goes on by itself."""
    page.evaluate(_PLAY_ON, [goal, f"{CHIP}, {CONTINUE}", PATIENCE_MS, takes_high])


def play_until(pages, goal):
    """For as long as the match moves, however slow the machine.

    All choose their lowest chip but the host, who takes high: that makes for short matches.
    """
    for page in pages:
        play_on(page, goal, takes_high=page is pages[0])
    for page in pages:
        end = f'#game[data-phase="{goal}"], #game[data-phase="error"], #game[data-stuck]'
        game = page.wait_for_selector(end, timeout=0)
        assert game.get_attribute("data-phase") == goal, game.text_content()


def history_of(page):
    """The codes of its finished matches, wherever they are kept."""
    return page.evaluate(_HISTORY)
