"""What the browser's Python does without: each entry is safe only while the game never needs it.

The build keeps whatever a kept module could import, even inside a function, unless it is listed
here. If the game itself imports something listed, the build fails and points to this file.
"""

from collections.abc import Iterable

from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import stock

# Imported by the interpreter's C code, or by a name made at run time, so no scan can find them.
ALWAYS_KEPT = (
    *("_pyodide", "_pyodide._future_helper", "_pyodide.docs_argspec", "_pyodide.docstring"),
    *("pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyscript"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"),
    *("encodings.utf_8", "encodings.utf_8_sig"),
    *("_pyodide.jsbind", "_py_warnings", "copyreg", "traceback", "sitecustomize"),
)
# The same, for modules that only some other module's C code asks for.
HIDDEN_IMPORTS: dict[str, tuple[str, ...]] = {}

# Packages count with all their modules. Some need an edit in edits.py to stay out.
LEFT_OUT = (
    # Command lines, debuggers, self-tests and help()
    *("argparse", "getopt", "doctest", "pdb", "pydoc", "unittest", "_pyrepl", "rlcompleter"),
    *("tracemalloc", "difflib", "pprint", "gettext", "statistics", "sysconfig", "timeit"),
    # Bytecode and syntax trees, turned back into text
    *("dis", "_ast_unparse"),
    # Networks, processes and threads, which a page does not have
    *("ssl", "_ssl", "multiprocessing", "concurrent.interpreters", "concurrent.futures.process"),
    *("concurrent.futures.thread", "concurrent.futures.interpreter", "pyodide.http", "ipaddress"),
    *("asyncio.base_events", "asyncio.unix_events", "asyncio.windows_events", "asyncio.streams"),
    *("asyncio.subprocess", "asyncio.threads", "pyodide._nodesock_transport", "urllib.request"),
    *("socket", "subprocess"),
    # Archives, packages and files on disk
    *("shutil", "tempfile", "zipfile", "tarfile", "importlib.metadata", "importlib.readers"),
    *("importlib.resources", "pickle"),
    # What `datetime.strptime` needs; dates are read with `fromisoformat`
    *("_strptime", "calendar", "locale"),
    # Pure-Python twins of modules that are built in
    *("_pydatetime", "_py_abc", "_threading_local"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
    # PyScript's element wrappers, its `display` and its access to the player's disk
    *("pyscript.web", "pyscript.display", "pyscript.fs"),
)
# Not modules, but names that edits.py takes out of their packages.
NAMES_LEFT_OUT = ("pyscript.HTML",)


def is_left_out(module: str) -> bool:
    names = () if stock.is_on() else LEFT_OUT + NAMES_LEFT_OUT
    return any(f"{module}.".startswith(f"{name}.") for name in names)


def check(paths: Iterable[str]) -> None:
    """Fails if a module that is named here is not among the library's files."""
    modules = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths
    }
    if gone := sorted({*ALWAYS_KEPT, *LEFT_OUT} - modules):
        raise SiteError(
            f"The library no longer has {', '.join(gone)}, which site/runtime/trims.py names. "
            "See docs/upgrading.md."
        )
