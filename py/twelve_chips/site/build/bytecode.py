"""Every module that a page could run, as Pyodide's own bytecode, and what each one imports."""

import base64
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from twelve_chips.app.routes import FEATURES
from twelve_chips.site import paths
from twelve_chips.site.build import packing
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import trims, vendor
from twelve_chips.site.runtime.sandbox import run_job

NOT_FOR_THE_BROWSER = ("site", "lab")
MADE_BY_JAVASCRIPT = ("js", "pyodide_js", "polyscript")
_NO_WORD_FILES = {"twelve_chips/i18n/files.py": "def read_words(lang): return {}"}


class Module(NamedTuple):
    path: str
    code: str  # base64; empty for a module that is frozen into the interpreter
    imports: list[tuple[str, str]]


Modules = dict[str, Module]


def is_in_game(path: Path) -> bool:
    top, name, *_ = *path.relative_to(paths.PACKAGE).parts, "", ""
    is_unlisted = top == "features" and name not in (*FEATURES, "__init__.py")
    is_tool = path.name == "build.py" or (top == "features" and path.parent.name == "tools")
    return top not in NOT_FOR_THE_BROWSER and not is_unlisted and not is_tool


def game_sources() -> dict[str, str]:
    """With the workshop's, which only its own page fetches."""
    return {
        path.relative_to(paths.PACKAGE.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(paths.PACKAGE.rglob("*.py"))
        if is_in_game(path) or path.is_relative_to(paths.PACKAGE / "features/workshop")
    } | _NO_WORD_FILES


def _vendored_sources() -> dict[str, str]:
    folder = paths.ASSETS / "vendor"
    files = {path.name: path.read_bytes() for path in folder.glob("*.py")}
    for wheel in sorted(folder.glob("*.whl")):
        files |= packing.unpack(wheel.read_bytes())
    return {name: content.decode() for name, content in files.items() if name.endswith(".py")}


def compile_all(sources: dict[str, str]) -> Modules:
    """The game, and all of the libraries that it can reach."""
    stock = vendor.pyodide_files()["python_stdlib.zip"]
    library = _compile(vendor.library_sources() | _vendored_sources(), stock)
    game = _compile(sources, packing.pack(files_of(library, library)))  # It starts sooner so.
    kept = reachable(library | game, [*trims.ALWAYS_KEPT, *game])
    cut = {name: module for name, module in library.items() if name in kept}
    _check_imports(game, library, packing.pack(files_of(cut, cut)))
    return cut | game


def _compile(sources: dict[str, str], library: bytes) -> Modules:
    compiled = run_job("compile_modules", sources, library)
    return {name: Module(**module) for name, module in compiled.items()}


def files_of(modules: Modules, names: Iterable[str]) -> dict[str, bytes]:
    chosen = (modules[name] for name in names)
    return {each.path: base64.b64decode(each.code) for each in chosen if each.code}


def _needed_by(name: str, module: Module) -> Iterator[str]:
    yield name.rpartition(".")[0]
    yield from trims.HIDDEN_IMPORTS.get(name, ())
    for imported, member in module.imports:
        yield imported
        yield f"{imported}.{member}"  # A module, if it is one.


def reachable(modules: Modules, roots: Iterable[str]) -> list[str]:
    """Each after those that it imports, as far as cycles allow."""
    seen: set[str] = set()
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name in modules and name not in seen and not trims.is_left_out(name):
            seen.add(name)
            for needed in _needed_by(name, modules[name]):
                visit(needed)
            ordered.append(name)

    for root in roots:
        visit(root)
    return ordered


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
