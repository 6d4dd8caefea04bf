"""Fixtures that the tests of several features share."""

import pytest

from fake_page import FakePage
from twelve_chips.bots import data as bot_data
from twelve_chips.match import seats
from twelve_chips.records.history_file import entry_of


@pytest.fixture(scope="session")
def entry():
    return entry_of(
        FakePage("players=2&bots=random&seed=7").play_until("match-over").match,
        "2020-01-01T00:00:00",
    )


@pytest.fixture
def quick_daily(monkeypatch):
    """The daily table's levels keep their names, but do not stop to think."""
    make_bot = seats.make_bot
    monkeypatch.setattr(seats, "make_bot", lambda _level, seed: make_bot("random", seed))


@pytest.fixture
def data_to_fetch(monkeypatch):
    installed = set()

    def install(rules, blob):
        if not blob:
            raise ValueError("damaged")
        installed.add(rules.players)

    fake = type("Data", (), {"install": install, "file_for": bot_data.file_for})
    fake.is_installed = lambda rules: rules.players in installed
    monkeypatch.setattr("twelve_chips.services.bot_data.data", fake)
