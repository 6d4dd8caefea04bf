"""Puzzles as a player meets them."""

import json
from datetime import datetime

from playwright.sync_api import expect

from fake_page import SAMPLES, FakePage, FakeStorage
from player import CHIP, CONTINUE, phase_of, press, stored
from puzzle_tour import choose, solve, solve_beside, wrong_move
from site_helpers import wait_for_host
from twelve_chips.features.puzzles.book import Book
from twelve_chips.features.puzzles.schedule import daily_number
from twelve_chips.lab.mine import SHIPPED


def follow_the_answer(page):
    press(page, "ask-hint")
    while phase_of(page) != "solved":
        page.locator(f".slot:has(.sure-win) {CHIP}").first.click()


def test_a_wrong_move_is_refuted_and_the_puzzle_is_solved_after_a_reload(page, site_url):
    page.goto(f"{site_url}?puzzle=17&speed=instant")
    assert choose(page, wrong_move(17)) == "failed"
    expect(page.locator(".why")).to_contain_text(f"{wrong_move(17)} was not a sure win.")
    page.reload()
    assert phase_of(page) == "failed"
    page.click(CONTINUE)
    solve(page, 17)
    assert json.loads(stored(page)["puzzles"])["solved"] == [17]
    page.click(CONTINUE)
    expect(page.locator("h1")).not_to_have_text("Puzzle 17")
    assert phase_of(page) in ("play", "take")
    page.go_back()
    expect(page.locator("#game")).to_have_attribute("data-phase", "setup")
    assert "puzzle" not in page.url


def test_each_way_in_works_with_the_server_stopped(page, serve, site_files):
    host = serve(site_files, headers={"Cache-Control": "no-store"})
    page.clock.set_fixed_time(datetime(2027, 3, 8, 12))
    page.goto(f"{host.url}?speed=instant&lang=ru")
    wait_for_host(page, "offlineReady")
    host.stop()
    log = (SAMPLES / "puzzle-log-1.json").read_text()
    page.evaluate("log => localStorage.setItem('twelve-chips:puzzles', log)", log)
    page.reload()
    press(page, "open", "today")
    press(page, "start-today", "puzzle")
    solve(page, daily_number(Book(SHIPPED.read_text("utf-8")), "2027-03-08"))
    page.go_back()
    expect(page.locator('[data-value="puzzle"]')).to_contain_text("с первой попытки")
    press(page, "close")
    press(page, "open", "puzzles")

    page.click(f"#dialog {CONTINUE}")
    expect(page.locator(CHIP).first).to_be_visible()
    solve(page, int(page.text_content("h1").split()[-1]))
    expect(page.locator(".rated")).to_contain_text("(+")
    press(page, "close")

    press(page, "practise", "finish")
    expect(page.locator(CHIP).first).to_be_visible()
    follow_the_answer(page)
    expect(page.locator(".teller")).to_contain_text("Закончить раунд вовремя")
    press(page, "close")

    press(page, "missed-wins")
    expect(page.locator(".news")).to_contain_text("В партии вы выбрали 1.")
    assert choose(page, 1) == "failed"
    page.click(CONTINUE)
    twin = FakePage(storage=FakeStorage({"twelve-chips:puzzles": log}))
    solve_beside(page, twin.open("puzzles").press("missed-wins"))
    page.click(CONTINUE)
    expect(page.locator('[data-action="missed-wins"]')).to_be_disabled()
