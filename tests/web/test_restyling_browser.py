"""What a change to the table costs the browser, counted and not timed."""

from player import phase_of, press
from tour import ask_hint

CHANGES = 20
CHANGE_THE_PROMPT = """(times) => {
    for (let time = 0; time < times; time++) {
        document.querySelector(".prompt .line").textContent = time;
        document.body.offsetHeight;
    }
}"""


def restylings_for_a_change(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def so_far():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "RecalcStyleCount")

    before = so_far()
    page.evaluate(CHANGE_THE_PROMPT, CHANGES)
    return (so_far() - before) / CHANGES


def test_the_board_is_not_restyled_to_be_measured(page, site_url):
    """When it is, a change takes 9 passes at the table, and 16 beside a panel."""
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site_url}?players=3&bots=easy,easy&seed=6&speed=instant")
    phase_of(page)
    assert 0 < restylings_for_a_change(page) < 6
    ask_hint(page)
    press(page, "show-me")
    page.wait_for_selector(".split")
    assert 0 < restylings_for_a_change(page) < 6
