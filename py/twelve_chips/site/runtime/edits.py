"""Every change that the build makes to Pyodide, its Python library and PyScript, and why.

docs/upgrading.md says how to carry them to a new version.
"""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from twelve_chips.site.errors import SiteError


class Edit(NamedTuple):
    file: str
    reason: str
    changes: dict[str, str]  # Old text, which must occur exactly once, to new text.


class Replacement(NamedTuple):
    file: str
    reason: str
    fingerprint: str | None  # Of the file that it replaces; None if there must be no such file.
    text: str


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


PYODIDE = (
    Edit(
        "pyodide.mjs",
        "The loader has fetched and checked the files, so Pyodide takes them as options.",
        {
            # `library` is a promise of the library's bytes.
            "[he(t),": "[he(e.library),",
            "function he(e){let t=j(e);": "function he(t){",
            # `instantiate(imports)` is a promise of {module, instance}.
            "Ie(e.indexURL)": "Ie(e.instantiate)",
            'let{binary:t,response:n}=_(e+"pyodide.asm.wasm"),': "let ",
            "n?l=await WebAssembly.instantiateStreaming(n,s)"
            ":l=await WebAssembly.instantiate(await t,s)": "l=await e(s)",
        },
    ),
    Edit(
        "pyodide.asm.mjs",
        "Chrome warns of shared memory. It is only for sleeping, which a page may not do.",
        {"Memory({shared:!0,initial:1,": "Memory({initial:1,"},
    ),
    Edit(
        "pyodide.asm.mjs",
        "Each start compiles a module for each of 250 OpenGL functions, which Python never calls.",
        {
            "if(entry.value==-1){": 'if(symName.startsWith("emscripten_gl"))entry.value=0;'
            "if(entry.value==-1){"
        },
    ),
)

PYSCRIPT = (
    Edit(
        "core.js",
        "The loader hands over the interpreter at a blob: address.",
        {r"o=/^(?:\.?\.?\/|[a-z0-9-]+:\/\/)/i": r"o=/^(?:\.?\.?\/|blob:|[a-z0-9-]+:\/\/)/i"},
    ),
    Edit(
        "core.js",
        "The loader imports `hooks`, whose name PyScript's bundler shortened.",
        {"No as e,": "No as hooks,"},
    ),
    Edit(
        "core.js",
        "The plugins (editor, terminal, error box) are fetched even when configured off.",
        {"Object.entries(Ns)": " []"},
    ),
    Edit(
        "core.js",
        "PyScript opens IndexedDB for installed packages and for `pyscript.fs`, and does not "
        "start where that is denied. The game uses neither.",
        {
            "l=new h(`${c}@${t}`)": "l=Object.assign(new Map,{sync(){},close(){}})",
            "no=new y(eo)": "no=new Map",
        },
    ),
    Edit(
        "core.js",
        "The `pyscript` package is in the library as bytecode: no need to compile it at a start.",
        {r'const Ao=ho.join("\n")': r'const Ao="import pyscript as _pyscript\ndel _pyscript\n"'},
    ),
)

PACKAGE_LOADER = """
from site import getsitepackages
class Folder:
    def __init__(self, path): self.path = path
    def __str__(self): return self.path
SITE_PACKAGES = Folder(getsitepackages()[0])
DSO_DIR = Folder("/usr/lib")
def init_loaded_packages(): pass
"""
SITECUSTOMIZE = """
import gc, posix, zipimport
# Nearly all that the start makes lives on. The loader turns collection on again.
gc.disable()
# The stock method reads and unmarshals a whole module, only to learn its path.
def get_filename(self, name):
    tail = "/__init__.pyc" if self.is_package(name) else ".pyc"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{tail}"
zipimport.zipimporter.get_filename = get_filename
# The stock function opens a buffered file for each module, which is slow in a browser.
def get_data(archive, entry, stock=zipimport._get_data):
    _, is_deflated, size, _, start, *_ = entry
    if is_deflated:
        return stock(archive, entry)
    file = posix.open(archive, posix.O_RDONLY)
    try:
        lengths = posix.pread(file, 4, start + 26)  # Of the name and the extra field.
        skipped = int.from_bytes(lengths[:2], "little") + int.from_bytes(lengths[2:], "little")
        return posix.pread(file, size, start + 30 + skipped)
    finally:
        posix.close(file)
zipimport._get_data = get_data
"""
CODE_FLAGS = """[
    *((1 << bit, name) for bit, name in enumerate(
        "OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE "
        "ITERABLE_COROUTINE ASYNC_GENERATOR".split())),
    (1 << 26, "HAS_DOCSTRING"), (1 << 27, "METHOD"),
]"""


def _on_first_use(name: str, module: str, value: str) -> str:
    """Source that binds `name` to an object that imports `module` when it is first used."""
    return (
        "class _Deferred:\n"
        "    def __getattr__(self, attribute):\n"
        f"        import {module}\n"
        f"        return getattr({value}, attribute)\n"
        f"{name} = _Deferred()\n"
    )


# Each of these keeps modules out of the start. trims.py lists those left out altogether.
LIBRARY = (
    Replacement(
        "pyodide/_package_loader.py",
        "The installer imports shutil, tempfile, zipfile and three compressors at each start. "
        "The game installs nothing, so only what the start reads is kept.",
        "66bc0d856252e3c3",
        PACKAGE_LOADER,
    ),
    Replacement(
        "_pyodide/docstring.py",
        "It works out a signature for each of Pyodide's C methods, which only help() shows.",
        "c50fd26c0dac8690",
        'def get_cmeth_docstring(func): return func.__name__ + "()\\n--\\n\\n"',
    ),
    Edit(
        "_pyodide/_importhook.py",
        "It imports importlib.abc for two base classes that add nothing.",
        {
            "from importlib.abc import Loader, MetaPathFinder\n": "",
            "JsFinder(MetaPathFinder)": "JsFinder",
            "JsLoader(Loader)": "JsLoader",
        },
    ),
    Edit(
        "asyncio/__init__.py",
        "Pyodide brings an event loop of its own; those built on sockets are dead weight. "
        "So are the call graphs.",
        {
            "from .graph import *\n": "",
            "graph.__all__ +": "",
            "from .base_events import *\n": "",
            "from .streams import *\nfrom .subprocess import *\n": "",
            "from .threads import *\n": "",
            "(base_events.__all__ +": "(",
            "streams.__all__ +": "",
            "subprocess.__all__ +": "",
            "threads.__all__ +": "",
            "from .unix_events import *": "pass",
            "__all__ += unix_events.__all__": "",
            "return unix_events._Default": "return events._BaseDefault",
        },
    ),
    Edit(
        "asyncio/events.py",
        "It imports socket and subprocess for a few constants.",
        {
            "import socket\n": "import _socket as socket\n",
            "import subprocess\n": "class subprocess: PIPE = -1\n",
        },
    ),
    Edit(
        "asyncio/futures.py",
        "It imports logging, which is slow, for one constant.",
        {"import logging\n": "", "logging.DEBUG - 1": "9"},
    ),
    Edit(
        "concurrent/futures/_base.py",
        "It needs logging, which is large, only for the futures of threads. A page has none.",
        {"import logging\n": "", 'logging.getLogger("concurrent.futures")': "None"},
    ),
    Edit(
        "hashlib.py",
        "It needs logging only if a built-in hash is missing, and none is.",
        {"import logging\n": "raise\n"},
    ),
    Edit(
        "inspect.py",
        "It imports the disassembler, which is large, for the names of a few flags.",
        {
            "\nimport dis\n": "\n" + _on_first_use("dis", "dis", "dis"),
            "dis.COMPILER_FLAG_NAMES.items()": CODE_FLAGS,
        },
    ),
    Edit(
        "traceback.py",
        "It needs _colorize, which is slow to import, only to report an error.",
        {"\nimport _colorize\n": "\n" + _on_first_use("_colorize", "_colorize", "_colorize")},
    ),
    Edit(
        "pyscript/__init__.py",
        "`display`, which the game does not use, brings base64 and a table of named characters.",
        {"from pyscript.display import HTML, display\n": ""},
    ),
    Edit(
        "pyscript/events.py",
        "`when` imports all of pyscript.web only to recognise its wrappers, which are not used.",
        {"from pyscript.web import Element, ElementCollection": "Element = ElementCollection = ()"},
    ),
    Edit(
        "urllib/parse.py",
        "It imports ipaddress, which is large, only to check a host in square brackets.",
        {
            "import ipaddress\n": "",
            "ip = ipaddress.ip_address(hostname)": "",
            "isinstance(ip, ipaddress.IPv4Address)": '":" not in hostname',
        },
    ),
    Replacement(
        "sitecustomize.py",
        "Python runs it before Pyodide's own imports, so it speeds those up too.",
        None,
        SITECUSTOMIZE,
    ),
    Replacement(
        "zipimport.py",
        "SITECUSTOMIZE patches the copy of it that is frozen into the interpreter. Check that the "
        "patches still fit. This copy is never imported.",
        "4de64633a484e16c",
        "",
    ),
)


def edited(files: dict[str, str], edits: Iterable[Edit | Replacement]) -> dict[str, str]:
    """The files with the edits made. If any does not fit, the error lists all that do not."""
    files = dict(files)
    misfits: list[str] = []
    for edit in edits:
        file, problems = edit.file, []
        if isinstance(edit, Replacement):
            found = fingerprint(files[file]) if file in files else None
            if found != edit.fingerprint:
                problems.append(f"has the fingerprint {found}, not {edit.fingerprint}")
            files[file] = edit.text
        elif file not in files:
            problems.append("is gone")
        else:
            for old, new in edit.changes.items():
                if (places := files[file].count(old)) != 1:
                    problems.append(f"has {old!r} {places} times, not once")
                files[file] = files[file].replace(old, new)
        misfits += (f"{file} {problem}.\n    {edit.reason}" for problem in problems)
    if misfits:
        raise SiteError(
            "These edits in py/twelve_chips/site/runtime/edits.py no longer apply:\n  "
            + "\n  ".join(misfits)
            + "\nSee docs/upgrading.md."
        )
    return files
