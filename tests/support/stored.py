"""Stored samples, and finished matches to fill a history with."""

from fake_page import SAMPLES, FakePage
from twelve_chips.records.history_file import write_entry
from twelve_chips.storage.history import key_of


def many(entry, count):
    return [entry._replace(started=f"2020-01-01T00:{n // 60:02}:{n % 60:02}") for n in range(count)]


def in_old_layout(entries):
    return {f"twelve-chips:{key_of(each)}": write_entry(each) for each in entries}


def listed(storage):
    return FakePage(storage=storage).open("history").top.entries


def export_of(page):
    (text,) = page.open("history").press("export").downloads.values()
    return text


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")
