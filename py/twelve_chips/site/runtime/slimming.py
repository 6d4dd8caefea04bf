"""Takes out of the interpreter what no Python in the page can reach. Its code is not touched.

- Exports that its own script never uses. They are for linking extension modules, which the game
  has none of, and each costs time at every start.
- The tables of the Chinese, Japanese and Korean codecs, whose modules the library leaves out.
"""

import re
from functools import cache
from typing import NamedTuple

from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import vendor, wasm
from twelve_chips.site.runtime.sandbox import run_job
from twelve_chips.site.tools import esbuild

# For assets/loader/snapshot.js, the memory benchmark and Emscripten's search by name.
_ALSO_USED = "_emscripten_get_sbrk_ptr ___stack_low ___stack_high _hiwire_num_refs _main"
_ASSIGNMENTS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}")
_PLAIN = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](\.value>>>0)?')


class Interpreter(NamedTuple):
    wasm: bytes
    script: bytes


@cache
def interpreter() -> Interpreter:
    published, scripts = vendor.pyodide_files(), vendor.scripts()
    script = without_unused_exports(
        scripts["pyodide.asm.mjs"].decode(), scripts["pyodide.mjs"].decode()
    )
    exports = set(re.findall(r'wasmExports(?:\.|\[")([\w$]+)', script))
    tables = run_job("find_codec_tables", None, published["python_stdlib.zip"])
    module = wasm.blanked(published["pyodide.asm.wasm"], tables)
    minified = esbuild.run("pyodide.asm.mjs", {"pyodide.asm.mjs": script})
    return Interpreter(wasm.with_only_exports(module, exports), (vendor.NOTICE + minified).encode())


def without_unused_exports(script: str, users: str) -> str:
    """The script gives each export a variable; these go, if nothing else names them."""
    found = _ASSIGNMENTS.search(script)
    if not found:
        raise SiteError("Pyodide no longer has `assignWasmExports`. See docs/upgrading.md.")
    before, after = script[: found.start()], script[found.end() :]
    named = set(re.findall(r"[\w$]+", f"{before} {after} {users} {_ALSO_USED}"))
    statements = {text: _PLAIN.fullmatch(text) for text in found[2].split(";")}
    assigned = {plain[1] for plain in statements.values() if plain}
    if lacking := sorted(set(_ALSO_USED.split()) - assigned):
        raise SiteError(f"Pyodide no longer assigns {', '.join(lacking)}. See docs/upgrading.md.")
    unused = assigned - named
    variables = ",".join(name for name in found[1].split(",") if name not in unused)
    kept = ";".join(text for text, plain in statements.items() if not plain or plain[1] in named)
    return f"{before}var {variables};function assignWasmExports(wasmExports){{{kept}}}{after}"
