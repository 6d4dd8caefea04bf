"""Takes out of the interpreter what no Python in the page can reach. Its code is not touched.

- Exports that its own script never uses. They are for linking extension modules, which the game
  has none of, and each costs time at every start.
- The tables of the Chinese, Japanese and Korean codecs, whose modules the library leaves out.
"""

import re
from typing import NamedTuple

from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import vendor, wasm
from twelve_chips.site.runtime.sandbox import run_job

# For assets/loader/snapshot.js and the memory benchmark, and for Emscripten's search by name.
_ALSO_USED = "_emscripten_get_sbrk_ptr ___stack_low ___stack_high _hiwire_num_refs _main"
_ASSIGNMENTS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}")
_PLAIN = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](\.value>>>0)?')


class Interpreter(NamedTuple):
    wasm: bytes
    script: bytes


def interpreter() -> Interpreter:
    stock, scripts = vendor.pyodide_files(), vendor.scripts()
    users = f"{scripts['pyodide.mjs'].decode()} {_ALSO_USED}"
    script = _without_unused_exports(scripts["pyodide.asm.mjs"].decode(), users)
    exports = set(re.findall(r'wasmExports(?:\.|\[")([\w$]+)', script))
    tables = run_job("find_codec_tables", None, stock["python_stdlib.zip"])
    module = wasm.blanked(stock["pyodide.asm.wasm"], tables)
    return Interpreter(wasm.with_only_exports(module, exports), script.encode())


def _without_unused_exports(script: str, users: str) -> str:
    """The script gives each export a variable; these go, if nothing else names them."""
    found = _ASSIGNMENTS.search(script)
    if not found:
        raise SiteError("Pyodide no longer has `assignWasmExports`. See docs/upgrading.md.")
    before, after = script[: found.start()], script[found.end() :]
    named = set(re.findall(r"[\w$]+", f"{before} {after} {users}"))
    statements = {text: _PLAIN.fullmatch(text) for text in found[2].split(";")}
    unused = {plain[1] for plain in statements.values() if plain} - named
    variables = ",".join(name for name in found[1].split(",") if name not in unused)
    kept = ";".join(text for text, plain in statements.items() if not plain or plain[1] in named)
    return f"{before}var {variables};function assignWasmExports(wasmExports){{{kept}}}{after}"
