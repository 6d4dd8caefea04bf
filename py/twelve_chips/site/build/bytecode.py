"""The two archives of bytecode that the page runs: the cut library and the game."""

import base64
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twelve_chips.i18n.index import NAMES
from twelve_chips.site import paths
from twelve_chips.site.build import packing
from twelve_chips.site.build.online import is_online
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import trims, vendor
from twelve_chips.site.runtime.sandbox import run_job

NOT_FOR_THE_BROWSER = ("site", "lab")
MADE_BY_JAVASCRIPT = ("js", "pyodide_js", "polyscript")


class Module(NamedTuple):
    path: str
    code: str  # base64; empty for a module that is frozen into the interpreter
    imports: list[tuple[str, str]]


class Bundles(NamedTuple):
    library: bytes
    game: bytes
    online: dict[str, bytes]
    """The modules that are fetched apart, by path."""


def game_sources() -> dict[str, str]:
    sources = {
        path.relative_to(paths.PACKAGE.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(paths.PACKAGE.rglob("*.py"))
        if path.relative_to(paths.PACKAGE).parts[0] not in NOT_FOR_THE_BROWSER
    }
    return sources | {"twelve_chips/i18n/index.py": f"NAMES = {NAMES!r}\n"}


def bundle(sources: dict[str, str]) -> Bundles:
    stock = vendor.pyodide_files()["python_stdlib.zip"]
    library = _compile(vendor.library_sources(), stock)
    game = _compile(sources, _pack(library, library))  # It starts sooner on bytecode.
    wanted = [name for module in game.values() for name in _modules_named(module)]
    cut_library = _pack(library, _reachable(library, [*trims.ALWAYS_KEPT, *wanted]))
    _check_imports(game, library, cut_library)
    apart = [name for name, module in game.items() if is_online(module.path)]
    at_start = _pack(game, game.keys() - apart)
    return Bundles(cut_library, at_start, packing.unpack(_pack(game, apart)))


def _compile(sources: dict[str, str], library: bytes) -> dict[str, Module]:
    compiled = run_job("compile_modules", sources, library)
    return {name: Module(**module) for name, module in compiled.items()}


def _pack(modules: dict[str, Module], names: Iterable[str]) -> bytes:
    chosen = (modules[name] for name in names)
    return packing.pack({each.path: base64.b64decode(each.code) for each in chosen if each.code})


def _modules_named(module: Module) -> Iterator[str]:
    for imported, name in module.imports:
        yield imported
        yield f"{imported}.{name}"  # A module, if it is one.


def _reachable(library: dict[str, Module], roots: Iterable[str]) -> set[str]:
    kept: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in library and name not in kept and not trims.is_left_out(name):
            kept.add(name)
            waiting += [name.rpartition(".")[0], *trims.HIDDEN_IMPORTS.get(name, ())]
            waiting += _modules_named(library[name])
    return kept


def _check_imports(game: dict[str, Module], library: dict[str, Module], cut: bytes) -> None:
    """Fails the build for any import of the game, however rarely run, that a player would lack."""
    failures, to_try = [], {}
    for importer, module in game.items():
        for imported, name in module.imports:
            statement = f"from {imported} import {name}" if name else f"import {imported}"
            top = imported.partition(".")[0]
            if top == "twelve_chips" or top in game:
                if imported not in game:
                    failures.append(f"{importer}: `{statement}`: not in the browser bundle")
            elif top == "pyscript":  # It imports only inside a page.
                if imported not in library or any(
                    map(trims.is_left_out, (imported, f"{imported}.{name}"))
                ):
                    failures.append(f"{importer}: `{statement}`: not in the cut library")
            elif top not in MADE_BY_JAVASCRIPT:
                to_try[statement] = importer
    for statement, error in run_job("try_imports", sorted(to_try), cut).items():
        failures.append(f"{to_try[statement]}: `{statement}`: {error}")
    if failures:
        raise SiteError(
            "These imports would fail in the browser:\n  "
            + "\n  ".join(failures)
            + "\nDo without them, or restore what they need in site/runtime/trims.py."
        )
