"""Adds `--every-word` to pytest: a run fails if some key of the words was never shown."""

import pytest

from twelve_chips.i18n import catalogue
from words_seen import KEYS


def pytest_addoption(parser):
    parser.addoption(
        "--every-word", action="store_true", help="fail if no test shows some key of the words"
    )


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    KEYS.update(getattr(node, "workeroutput", {}).get("word_keys", ()))


def _unseen(config):
    return sorted(catalogue("en").keys() - KEYS) if config.getoption("every_word") else []


def pytest_sessionfinish(session):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["word_keys"] = sorted(KEYS)
    elif session.exitstatus == pytest.ExitCode.OK and _unseen(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if keys := _unseen(config):
        terminalreporter.section(f"{len(keys)} word keys that no test showed", red=True)
        terminalreporter.line("\n".join(keys))
        terminalreporter.line("Test the message in its feature's folder, or delete the key.")
