"""The features, a line each, in the order of their buttons."""

from importlib import import_module

from twelve_chips.screens.feature import Feature

_NAMES = (
    "home",
    "table",
    "rules",
    "menu",
    "journey",
    "setup",
    "links",
    "hint",
    "review",
    "friends",
    "today",
    "daily",
    "challenges",
    "puzzles",
    "history",
    "importer",
    "authoring",
    "sharing",
)
FEATURES: dict[str, Feature] = {
    name: import_module(f"twelve_chips.features.{name}").FEATURE for name in _NAMES
}
