"""Reads the words from their files. A page has no such files: its words come with its bundles."""

import tomllib
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]


def word_files(lang: str) -> dict[Path, dict[str, Any]]:
    """By the folder that they serve. A table named `start` is wanted before that folder is."""
    found = sorted(PACKAGE.rglob(f"words/{lang}.toml"))
    return {file.parents[1]: tomllib.loads(file.read_text("utf-8")) for file in found}


def read_words(lang: str) -> dict[str, str]:
    return {
        key: text
        for words in word_files(lang).values()
        for key, text in (words | words.get("start", {})).items()
        if isinstance(text, str)
    }
