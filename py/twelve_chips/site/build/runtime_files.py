"""The files of Pyodide and PyScript that the site serves."""

import json
from pathlib import PurePosixPath

from twelve_chips.site.build.payload import Payload
from twelve_chips.site.runtime import slimming, stock, vendor
from twelve_chips.site.tools import npm, pins
from twelve_chips.site.tools.cache import digest

_STOCK_FOLDER = f"files/{digest([repr((pins.PYODIDE, pins.PYSCRIPT)).encode()])[:10]}/"
# PyScript takes an interpreter only from a module that exports `loadPyodide`.
_HAND_OVER = "export let loadPyodide; export const use = (load) => { loadPyodide = load; };"


def first_payloads() -> dict[str, Payload]:
    """What the page asks for from its head, in that order, by the loader's name for each."""
    if stock.is_on():
        return {}
    scripts, interpreter = vendor.scripts(), slimming.interpreter()
    return {
        "emscripten": Payload("pyodide.asm.js.gz", interpreter.script),
        "pyodide": Payload("pyodide.js.gz", scripts["pyodide.mjs"]),
        "pyscript": Payload("pyscript-core.js.gz", scripts["core.js"]),
        "wasm": Payload("pyodide.asm.wasm.gz", interpreter.wasm),
    }


def payloads(library: bytes) -> dict[str, Payload]:
    if stock.is_on():
        return {}
    return first_payloads() | {"library": Payload("python_stdlib.zip.gz", library)}


def stock_files() -> dict[str, bytes]:
    """In place of the payloads when the switch is on. The two packages fetch these themselves."""
    if not stock.is_on():
        return {}
    pyscript = {
        PurePosixPath(name).name: content
        for name, content in npm.files_of(pins.PYSCRIPT).items()
        if name.startswith("dist/") and name.endswith(".js")
    }
    files = pyscript | vendor.pyodide_files() | {"hand-over.js": _HAND_OVER.encode()}
    return {_STOCK_FOLDER + name: content for name, content in files.items()}


def settings() -> dict[str, object]:
    """What assets/loader/python.js needs to know."""
    if stock.is_on():
        return {"stockRuntime": _STOCK_FOLDER}
    info = json.loads(vendor.pyodide_files()["pyodide-lock.json"])["info"]
    return {"lock": {"info": info, "packages": {}}, "handOver": _HAND_OVER}
