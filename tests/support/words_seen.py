"""Notes each key that the game puts into words, and holds a page to the words it has fetched."""

import sys
from contextlib import contextmanager

from twelve_chips.app.routes import FEATURES
from twelve_chips.i18n import YOU, Words
from twelve_chips.i18n.files import word_files
from twelve_chips.screens.feature import Feature

KEYS = set()
_BUNDLE_OF = {
    key: folder.name
    for folder, words in word_files("en").items()
    if folder.parent.name == "features" and not FEATURES.get(folder.name, Feature()).at_start
    for key in words
}
_fetched = None
_put_into_words = Words.__call__


def _watched(words, key, /, **args):
    # A key that a test spells out itself says nothing about the game.
    if sys._getframe(1).f_globals["__name__"].startswith("twelve_chips."):
        is_second_person = args.get("who") == YOU and f"{key}.you" in words
        KEYS.add(f"{key}.you" if is_second_person else key)
    if _fetched is not None and key in _BUNDLE_OF:
        assert _BUNDLE_OF[key] in _fetched, f"{key} is shown without its feature's bundle"
    return _put_into_words(words, key, **args)


Words.__call__ = _watched


@contextmanager
def only_from(bundles):
    global _fetched
    _fetched = bundles
    try:
        yield
    finally:
        _fetched = None
