"""The code pages and their detector come with the import screen, and not with the start."""

from pathlib import Path

from playwright.sync_api import expect

from player import phase_of
from tour import from_menu

BROUGHT = Path(__file__).parents[2] / "data/brought"


def test_a_file_that_is_not_unicode_opens_and_its_encoding_is_named(page, site_url):
    page.goto(site_url)
    phase_of(page)
    from_menu(page, "import")
    page.set_input_files("#import-file", BROUGHT / "jose-cp1252.txt")
    expect(page.locator("#game")).to_contain_text("José")
    expect(page.locator("#game")).to_contain_text("1252")
