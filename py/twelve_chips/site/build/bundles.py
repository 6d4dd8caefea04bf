"""Shares the modules, words and styles out among bundles, by who imports what.

What the start imports goes with the start. What one feature alone imports goes in that feature's
bundle, libraries too. The rest goes in a shared bundle, named after its folder. Words, styles and
scripts go with the folder that they lie in. web/bundles.py loads the result.
"""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from twelve_chips.app.routes import FEATURES
from twelve_chips.bots.levels import REGISTRY
from twelve_chips.i18n.files import word_files
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.screens.router import routes_module
from twelve_chips.services.bundles import START, STRONG_BOTS
from twelve_chips.site import paths
from twelve_chips.site.build import packing
from twelve_chips.site.build.bytecode import Modules, files_of, is_in_game, reachable
from twelve_chips.site.build.linker import link
from twelve_chips.site.build.templates import compact_css
from twelve_chips.site.runtime import trims
from twelve_chips.site.tools import npm, pins

_OURS = "twelve_chips"
_IN_ORDER = (
    "base",
    "controls",
    "chips",
    "garden",
    "stage",
    "loading",
    "fields",
    "dialogs",
    "board",
    "reveal",
    "panel",
    "motion",
)
"""The sheets in ui/styles. Each may override those before it."""


class BundleFiles(NamedTuple):
    library: bytes
    game: bytes
    sheets: list[Path]
    """These three come with the start."""
    fetched: dict[str, bytes]
    needs: dict[str, list[str]]
    """For each bundle that can be asked for, those to fetch."""


def _entries() -> dict[str, list[str]]:
    """The modules that the page imports by name, for each bundle that it can ask for."""
    entries = {START: [*trims.ALWAYS_KEPT, f"{_OURS}.web.main"], STRONG_BOTS: []}
    for level in REGISTRY.values():
        entries[STRONG_BOTS if level.needs_data else START].append(f"{_OURS}.bots.{level.module}")
    for name, feature in FEATURES.items():
        entries[START].append(f"{_OURS}.features.{name}")
        entries.setdefault(START if feature.at_start else name, []).append(routes_module(name))
    return entries


def _shared_bundle(module: str) -> str:
    parts = module.split(".")
    if parts[0] != _OURS:
        return "shared-libraries"
    return "shared-" + (parts[2] if parts[1] == "screens" and parts[2:] else parts[1])


def _homes(reached: dict[str, list[str]]) -> dict[str, str]:
    """The bundle of each module."""
    users = defaultdict(list)
    for bundle, names in reached.items():
        for name in names:
            users[name].append(bundle)
    return {
        name: bundles[0] if len(bundles) == 1 or START in bundles else _shared_bundle(name)
        for name, bundles in users.items()
    }


def _home_of_folder(folder: Path, homes: dict[str, str]) -> str:
    parts = folder.relative_to(paths.PACKAGE).parts
    if parts[:1] == ("features",):
        return START if FEATURES[parts[1]].at_start else parts[1]
    return homes.get(".".join((_OURS, *parts))) or _home_of_folder(folder.parent, homes)


def _import_steps(names: list[str], homes: dict[str, str]) -> list[tuple[str, list[str]]]:
    """Our modules in order, and each package with the further bundles that hold some of it."""
    further: dict[str, list[str]] = defaultdict(list)
    for name in names:
        package, home = name.rpartition(".")[0], homes[name]
        if package and home not in (homes[package], *further.get(package, ())):
            further[package].append(home)
    at_start = [name for name in further if homes[name] == START]
    ordered = [
        name
        for index, name in enumerate(names)
        if homes[name] != START
        and (name.startswith(_OURS) or name in further)
        # A package imports these itself.
        and name.rpartition(".")[0] not in names[index:]
    ]
    return [(name, further.get(name, [])) for name in at_start + ordered]


def _words(lang: str, homes: dict[str, str]) -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = defaultdict(dict)
    for folder, table in word_files(lang).items():
        if is_in_game(folder):
            words[START] |= table.pop("start", {})
            words[_home_of_folder(folder, homes)] |= table
    return words


def _script(file: Path) -> str:
    libraries = {
        f"{package.name}/{name}": content.decode()
        for package in pins.NOBLE
        for name, content in npm.files_of(package).items()
        if name.endswith(".js")
    }
    return link(file.name, libraries | {file.name: file.read_text("utf-8")}, drops_unused=True)


def _by_home(pattern: str, homes: dict[str, str]) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = defaultdict(list)
    # The shared styles first, so that a feature's can override them.
    for file in sorted(paths.PACKAGE.rglob(pattern), key=_cascade_order):
        if is_in_game(file):
            found[_home_of_folder(file.parent, homes)].append(file)
    return found


def _cascade_order(file: Path) -> tuple[bool, bool, int, Path]:
    top = file.relative_to(paths.PACKAGE).parts[0]
    place = _IN_ORDER.index(file.stem) if file.stem in _IN_ORDER else 0
    return top == "features", top == "screens", place, file


def bundle_files(modules: Modules) -> BundleFiles:
    reached = {bundle: reachable(modules, roots) for bundle, roots in _entries().items()}
    homes = _homes(reached)
    sheets, scripts = _by_home("*.css", homes), _by_home("*.js", homes)
    fetched = {
        f"{bundle}.{lang}.json": json.dumps(words, ensure_ascii=False).encode()
        for lang in LANGUAGES
        for bundle, words in _words(lang, homes).items()
    }
    for bundle in sorted({*homes.values()} - {START}):
        contents = {
            "imports": _import_steps(reached.get(bundle, []), homes),
            "styles": compact_css("".join(file.read_text("utf-8") for file in sheets[bundle])),
            "script": "".join(map(_script, scripts[bundle])),
        }
        code = files_of(modules, (name for name in homes if homes[name] == bundle))
        fetched[f"{bundle}.zip"] = packing.pack(
            code | {"bundle.json": json.dumps(contents).encode()}
        )
    ours = {name for name in reached[START] if name.startswith(_OURS)}
    return BundleFiles(
        library=packing.pack(files_of(modules, {*reached[START]} - ours)),
        game=packing.pack(files_of(modules, ours)),
        sheets=sheets[START],
        fetched=fetched,
        needs={
            bundle: [*dict.fromkeys([*(homes[n] for n in names if homes[n] != START), bundle])]
            for bundle, names in reached.items()
        },
    )


def own_page_bundle(modules: Modules, name: str, script: str) -> tuple[dict[str, bytes], list[str]]:
    """The files and the needs of a feature that the game does not list. It moves no module."""
    homes = _homes({bundle: reachable(modules, roots) for bundle, roots in _entries().items()})
    names = reachable(modules, [routes_module(name)])
    homes = dict.fromkeys(names, name) | homes
    folder = paths.PACKAGE / "features" / name
    contents = {
        "imports": _import_steps(names, homes),
        "styles": compact_css((folder / "styles.css").read_text("utf-8")),
        "script": script,
    }
    code = files_of(modules, (each for each in names if homes[each] == name))
    fetched = {f"{name}.zip": packing.pack(code | {"bundle.json": json.dumps(contents).encode()})}
    for lang in LANGUAGES:
        words = word_files(lang)[folder]
        fetched[f"{name}.{lang}.json"] = json.dumps(words, ensure_ascii=False).encode()
    return fetched, [*dict.fromkeys(homes[each] for each in names if homes[each] != START)]
