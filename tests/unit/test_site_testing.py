"""`build.py test`, with the programs that it would start only noted down."""

import subprocess
from pathlib import Path

import pytest

from twelve_chips.site import cli, testing

STATIC = ["ruff check", "ruff format --check", "mypy", "lint-imports"]


@pytest.fixture
def build_test(monkeypatch):
    """Runs the command on a machine with the tools and no browser. Returns what it started."""
    monkeypatch.setattr(testing, "_install_tools", lambda: None)
    monkeypatch.setattr(testing, "system_chromium", lambda: None)

    def run(*options, failing=()):
        started = []

        def start(command, **_):
            words = command[2:] if command[0] == testing.PYTHON else [Path(command[0]).name]
            started.append(" ".join(words))
            return subprocess.CompletedProcess(command, int(words[0] in failing))

        monkeypatch.setattr(subprocess, "run", start)
        monkeypatch.setattr("sys.argv", ["build.py", "test", *options])
        cli.build_command()
        return started

    return run


def test_quick_runs_the_static_checks_and_the_unit_tests_and_installs_no_browser(build_test):
    *before, tests = build_test("--quick")
    assert before == STATIC
    assert tests.startswith("pytest ")
    assert tests.endswith(" tests/unit")


def test_without_quick_it_installs_a_browser_and_runs_every_test(build_test):
    *before, tests = build_test()
    assert before == ["playwright install chromium", *STATIC]
    assert tests.startswith("pytest ")
    assert "tests/" not in tests


def test_quick_goes_on_after_a_failure_and_names_each_one(build_test):
    with pytest.raises(SystemExit, match=r"^Failed: mypy, pytest$"):
        build_test("--quick", failing=["mypy", "pytest"])
