"""The words that are shown before Python runs, or outside it."""

from typing import Literal

from twelve_chips.i18n.files import word_files
from twelve_chips.site import paths


def site_words(lang: str, part: Literal["loader", "poster", "not-found"]) -> dict[str, str]:
    return dict(word_files(lang)[paths.PACKAGE / "site"][part])
