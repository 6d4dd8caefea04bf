"""Pyodide's and PyScript's files, and the few changes that the build makes to them."""

from functools import cache

from twelve_chips.site import npm, packing, pins
from twelve_chips.site.cache import remembered
from twelve_chips.site.errors import SiteError

NOTICE = "/*! Changed for Twelve Chips: see licenses/README.txt */\n"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
PYODIDE_EDITS = {
    # Shared memory, which Chrome warns of, only to sleep on; a page's main thread may not sleep.
    "Memory({shared:!0,initial:1,": "Memory({initial:1,",
}
PYSCRIPT_CORE = "dist/core-C9KDLldu.js"
PYSCRIPT_EDITS = {
    # The loader hands over the interpreter at a blob: address.
    r"o=/^(?:\.?\.?\/|[a-z0-9-]+:\/\/)/i": r"o=/^(?:\.?\.?\/|blob:|[a-z0-9-]+:\/\/)/i",
    # No plugins (editor, terminal, error box): they are fetched even when configured off.
    "Object.entries(Ns)": " []",
    # The `pyscript` package is in the library as bytecode: no need to compile it at each start.
    r'const Ao=ho.join("\n")': r'const Ao="import pyscript as _pyscript\ndel _pyscript\n"',
    "//# sourceMappingURL=core-C9KDLldu.js.map": "",
    # The bundler shortened the name of the one export that the loader uses.
    "No as e,": "No as hooks,",
}


def edited(name: str, text: str, edits: dict[str, str]) -> str:
    """Each edit must fit exactly once, so that a new version cannot slip past one unnoticed."""
    for old, new in edits.items():
        if text.count(old) != 1:
            raise SiteError(f"{name} has {text.count(old)} places for the edit of {old!r}, not 1.")
        text = text.replace(old, new)
    return text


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
    return _unpacked(pins.PYSCRIPT, (PYSCRIPT_CORE, "src/stdlib/pyscript/", "LICENSE"))


def pyscript_core() -> bytes:
    core = edited(PYSCRIPT_CORE, pyscript_files()[PYSCRIPT_CORE].decode(), PYSCRIPT_EDITS)
    return (NOTICE + core).encode()


def pyodide_runtime() -> bytes:
    name = "pyodide.asm.mjs"
    return (NOTICE + edited(name, pyodide_files()[name].decode(), PYODIDE_EDITS)).encode()


def library_sources() -> dict[str, str]:
    """The whole standard library, with the `pyodide` and `pyscript` packages."""
    files = packing.unpack(pyodide_files()["python_stdlib.zip"]) | {
        name.removeprefix("src/stdlib/"): content for name, content in pyscript_files().items()
    }
    return {name: content.decode() for name, content in files.items() if name.endswith(".py")}
