"""A new visitor's first five tables, in Russian on a phone."""

from playwright.sync_api import expect

from journey_tour import win
from player import CONTINUE, phase_of, press
from twelve_chips.features.journey.tables import TABLES


def test_a_new_visitor_wins_five_tables_and_finds_the_stars_after_a_reload(page, site_url):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site_url}?lang=ru&speed=instant")
    phase_of(page)
    page.get_by_role("button", name="Играть").click()
    earned = {}
    for number, table in enumerate(TABLES[:5], 1):
        expect(page.locator("#dialog-title")).to_contain_text(f"{number}. ")
        press(page, "continue")
        win(page, table.name)
        earned[table.name] = page.locator(".star-row .won").count()
        page.click(CONTINUE)
    page.reload()
    phase_of(page)
    press(page, "close")
    for name, stars in earned.items():
        assert stars
        expect(page.locator(f'.stop[data-value="{name}"] .star.won')).to_have_count(stars)
    expect(page.locator(".star-count")).to_have_text(f"Призы{sum(earned.values())}")
    expect(page.locator(".stop[aria-current]")).to_be_in_viewport()

    press(page, "open", "prizes")
    press(page, "set", "cloth=berry")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-cloth", "berry")
