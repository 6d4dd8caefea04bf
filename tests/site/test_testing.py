"""`build.py test`, with the programs that it would start only noted down."""

import subprocess
import sys
from pathlib import Path

import pytest

from twelve_chips.site import cli, testing
from twelve_chips.site.tools import eslint

STATIC = ["ruff check", "ruff format --check", "mypy", "lint-imports", "eslint"]


@pytest.fixture
def build_test(monkeypatch):
    """Runs the command on a machine with the tools and no browser. Returns what it started."""
    monkeypatch.setattr(testing, "_install_tools", lambda: None)
    monkeypatch.setattr(eslint, "command", lambda: ["eslint"])
    monkeypatch.setattr(testing, "system_chromium", lambda: None)

    def run(*options, failing=()):
        started = []

        def start(command, **_):
            is_python = command[0] in (testing.PYTHON, sys.executable)
            words = (command[2:] or command[1:]) if is_python else [Path(command[0]).name]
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
    assert tests.endswith(" --ignore-glob=*_browser.py")


def test_without_quick_it_installs_a_browser_and_runs_every_test(build_test):
    *side_by_side, tests = build_test()
    assert sorted(side_by_side) == sorted([*STATIC, "build.py", "playwright install chromium"])
    assert tests.startswith("pytest ")
    assert "tests/" not in tests


def test_a_failed_build_fails_the_run(build_test):
    with pytest.raises(SystemExit, match=r"^Failed: build$"):
        build_test(failing=["build.py"])


def test_quick_goes_on_after_a_failure_and_names_each_one(build_test):
    with pytest.raises(SystemExit, match=r"^Failed: mypy, pytest$"):
        build_test("--quick", failing=["mypy", "pytest"])


def test_system_libraries_are_installed_only_when_asked(build_test):
    assert "playwright install chromium --with-deps" in build_test("--with-deps")


def test_a_snap_is_not_taken_for_a_browser(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    for name, text in {"chromium-browser": "exec /snap/bin/chromium", "google-chrome": ""}.items():
        assert testing.system_chromium() is None
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    assert testing.system_chromium() == str(tmp_path / "google-chrome")


def test_eslint_finds_a_fault(tmp_path):
    (tmp_path / "page.js").write_text("document.title = misspelt;")
    done = subprocess.run(eslint.command(), cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "'misspelt' is not defined" in done.stdout
