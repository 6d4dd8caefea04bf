"""Pyodide's and PyScript's files, as published and as the site serves them."""

import re
from functools import cache

from twelve_chips.site.build import packing
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import edits, stock, trims
from twelve_chips.site.tools import npm, pins
from twelve_chips.site.tools.cache import remembered

NOTICE = "/*! Changed for Twelve Chips: see licenses/README.txt */\n"
PYODIDE_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
PYODIDE_FILES = (*PYODIDE_SCRIPTS, "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def _unpacked(package: pins.Package, prefixes: tuple[str, ...]) -> dict[str, bytes]:
    def select() -> bytes:
        files = npm.files_of(package)
        return packing.pack({name: files[name] for name in files if name.startswith(prefixes)})

    return packing.unpack(remembered("unpack", [repr((package, prefixes)).encode()], select))


@cache
def pyodide_files() -> dict[str, bytes]:
    return _unpacked(pins.PYODIDE, PYODIDE_FILES)


@cache
def pyscript_files() -> dict[str, bytes]:
    return _unpacked(pins.PYSCRIPT, ("dist/core", "src/stdlib/pyscript/", "LICENSE"))


@cache
def scripts() -> dict[str, bytes]:
    """Pyodide's two scripts and PyScript's core.js, edited."""
    published = {name: pyodide_files()[name].decode() for name in PYODIDE_SCRIPTS}
    published["core.js"] = _pyscript_core()
    changed = edits.edited(published, edits.PYODIDE + edits.PYSCRIPT)
    return {name: (NOTICE + text).encode() for name, text in changed.items()}


def _pyscript_core() -> str:
    """The published core.js only re-exports a file whose name changes with each version."""
    found = re.search(rb'from"\./(core-[\w-]+\.js)"', pyscript_files()["dist/core.js"])
    if not found:
        raise SiteError("PyScript's core.js no longer names a core-*.js. See docs/upgrading.md.")
    return pyscript_files()[f"dist/{found[1].decode()}"].decode()


def library_sources() -> dict[str, str]:
    """The whole standard library, with the `pyodide` and `pyscript` packages, edited."""
    files = packing.unpack(pyodide_files()["python_stdlib.zip"]) | {
        name.removeprefix("src/stdlib/"): content for name, content in pyscript_files().items()
    }
    sources = {name: content.decode() for name, content in files.items() if name.endswith(".py")}
    if stock.is_on():
        return sources
    sources = edits.edited(sources, edits.LIBRARY)
    trims.check(sources)
    return sources
