"""Seeds the game's fresh deals for each test and fixture, so that every run meets the same ones.

`pytest --luck N` tries the tests on other seeds.
"""

from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from twelve_chips.engine import match

_source = Random()
_SCRIPT = (Path(__file__).parent / "luck.js").read_text()


def seeding_script(*key):
    """Does the same for a browser's pages."""
    return f"({_SCRIPT})({Random(repr(key)).getrandbits(32)})"


def pytest_addoption(parser):
    parser.addoption("--luck", type=int, default=0, help="another set of fresh seeds")


def pytest_configure():
    match.os = SimpleNamespace(urandom=_source.randbytes)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    _source.seed(f"{request.config.getoption('luck')} {fixturedef.argname}")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    _source.seed(f"{item.config.getoption('luck')} {item.nodeid}")
