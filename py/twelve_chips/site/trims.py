"""What the browser's Python does without: each entry is safe only while the game never needs it.

The build keeps whatever a kept module could import, even inside a function, unless it is listed
here. If the game itself imports something listed, the build fails and points to this file.
"""

from twelve_chips.site.vendor import edited

# Imported by the interpreter's C code, or by a name made at run time, so no scan can find them.
ALWAYS_KEPT = (
    *("_pyodide", "_pyodide._future_helper", "_pyodide.docs_argspec", "_pyodide.docstring"),
    *("pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyscript"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"),
    *("encodings.utf_8", "encodings.utf_8_sig", "encodings.cp1251", "encodings.cp1252"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"),
    *("_pyodide.jsbind", "_py_warnings", "copyreg", "traceback"),
)
# The same, for modules that only some other module's C code asks for.
HIDDEN_IMPORTS = {"datetime": ("_strptime",)}

# Packages count with all their modules.
LEFT_OUT = (
    # Command lines, debuggers, self-tests and help()
    *("argparse", "getopt", "doctest", "pdb", "pydoc", "unittest", "_pyrepl", "rlcompleter"),
    *("tracemalloc", "difflib", "pprint", "gettext", "statistics", "sysconfig", "timeit"),
    # Networks, processes and threads, which a page does not have
    *("ssl", "_ssl", "multiprocessing", "concurrent.interpreters", "concurrent.futures.process"),
    *("concurrent.futures.thread", "concurrent.futures.interpreter", "pyodide.http", "ipaddress"),
    *("asyncio.base_events", "asyncio.unix_events", "asyncio.windows_events", "asyncio.streams"),
    *("asyncio.subprocess", "asyncio.threads", "pyodide._nodesock_transport", "urllib.request"),
    *("socket", "subprocess"),
    # Archives, packages and files on disk
    *("shutil", "tempfile", "zipfile", "tarfile", "importlib.metadata", "importlib.readers"),
    *("importlib.resources", "pickle"),
    # Pure-Python twins of modules that are built in
    *("_pydatetime", "_pydecimal", "_py_abc", "_threading_local"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
    # PyScript's element wrappers: the page uses the DOM itself.
    "pyscript.web",
)

# Pyodide imports its package installer at each start, and with it shutil, tempfile, zipfile and
# three compressors. The game installs nothing, so this keeps only what the start reads.
PACKAGE_LOADER = """
from site import getsitepackages
class Folder:
    def __init__(self, path): self.path = path
    def __str__(self): return self.path
SITE_PACKAGES = Folder(getsitepackages()[0])
DSO_DIR = Folder("/usr/lib")
def init_loaded_packages(): pass
"""

# For this one function, `html` would bring its table of every named character.
HTML_ESCAPE = """
class html:
    def escape(text): return text.translate({ord(sign): f"&#{ord(sign)};" for sign in "&<>'\\""})
"""


def _on_first_use(name: str, module: str, value: str) -> str:
    """Source that binds `name` to a stand-in, which imports `module` when it is first used."""
    return (
        "class _Deferred:\n"
        "    def __getattr__(self, attribute):\n"
        f"        import {module}\n"
        f"        return getattr({value}, attribute)\n"
        f"{name} = _Deferred()\n"
    )


def _deferred(module: str) -> dict[str, str]:
    return {f"\nimport {module}\n": "\n" + _on_first_use(module, module, module)}


LOGGER = 'logging.getLogger("concurrent.futures")'
EDITS: dict[str, dict[str, str]] = {
    # Pyodide brings an event loop of its own; those built on sockets are dead weight.
    "asyncio/__init__.py": {
        "from .base_events import *\n": "",
        "from .streams import *\nfrom .subprocess import *\n": "",
        "from .threads import *\n": "",
        "(base_events.__all__ +": "(",
        "streams.__all__ +": "",
        "subprocess.__all__ +": "",
        "threads.__all__ +": "",
        "from .unix_events import *": "pass",
        "__all__ += unix_events.__all__": "",
        "return unix_events._DefaultEventLoopPolicy": "return events._BaseDefaultEventLoopPolicy",
    },
    "asyncio/events.py": {
        "import socket\n": "import _socket as socket\n",
        "import subprocess\n": "class subprocess: PIPE = -1\n",
    },
    # Slow to import, and needed only to report an error.
    "asyncio/futures.py": {"import logging\n": "", "logging.DEBUG - 1": "9"},
    "concurrent/futures/_base.py": {
        "import logging\n": "",
        f"LOGGER = {LOGGER}": _on_first_use("LOGGER", "logging", LOGGER),
    },
    "traceback.py": _deferred("_colorize"),
    "pyscript/display.py": _deferred("base64") | {"\nimport html\n": HTML_ESCAPE},
}


def is_left_out(module: str) -> bool:
    return any(f"{module}.".startswith(f"{name}.") for name in LEFT_OUT)


def trimmed(sources: dict[str, str]) -> dict[str, str]:
    changed = {path: edited(path, sources[path], edits) for path, edits in EDITS.items()}
    return sources | changed | {"pyodide/_package_loader.py": PACKAGE_LOADER}
