"""workshop.html: the game's loader and files under a policy of its own, and what only it fetches.

None of this is in the game's page or offline copy. The workshop has a service worker of its own.
"""

import gzip
import json
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from twelve_chips.bots.levels import REGISTRY
from twelve_chips.site import paths
from twelve_chips.site.build import packing, page
from twelve_chips.site.build.bundles import own_page_bundle
from twelve_chips.site.build.bytecode import Modules, files_of, reachable
from twelve_chips.site.build.linker import link, linked
from twelve_chips.site.build.payload import Payload, sha256
from twelve_chips.site.build.templates import literal
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import slimming, stock, trims, vendor
from twelve_chips.site.tools import esbuild, npm
from twelve_chips.site.tools.cache import digest
from twelve_chips.site.tools.codemirror import CODEMIRROR

NAME = "workshop"
_IN_SANDBOX = f"twelve_chips.features.{NAME}.sandboxed"
_SCRIPTS = paths.PACKAGE / "features" / NAME / "scripts"


class QuickPayload(Payload):
    """In plain gzip alone: the best compressors would add much to every cold build."""

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    @cached_property
    def files(self) -> dict[str, bytes]:
        return {self.url: self.packed}


def _own_scripts() -> dict[str, str]:
    return {file.name: file.read_text("utf-8") for file in sorted(_SCRIPTS.glob("*.js"))}


def _page_script(frame: str) -> str:
    modules = _own_scripts() | {"build-values.js": f"export var FRAME = {literal(frame)};"}
    for package in CODEMIRROR:
        files = npm.files_of(package)
        entry = json.loads(files["package.json"]).get("module", "src/index.js")
        modules[f"{package.name}.js"] = files[entry].decode()
    return link("page.js", modules, drops_unused=True)


def _worker_script() -> bytes:
    """All in one, so that the sandbox's policy need not let it load any other script."""
    lock = json.loads(vendor.pyodide_files()["pyodide-lock.json"])["info"]
    modules = _own_scripts() | {
        "pyodide.js": vendor.scripts()["pyodide.mjs"].decode(),
        "emscripten.js": slimming.interpreter().script.decode(),
        "lock.json": json.dumps({"info": lock, "packages": {}}),
    }
    flags = "--bundle", "--format=esm", "--charset=ascii", "--external:node:*", "--external:ws"
    return (vendor.NOTICE + esbuild.run("worker.js", modules, *flags)).encode()


def _compiled_library(modules: Modules) -> bytes:
    """What every sandbox imports, as bytecode. The rest of the standard library is source."""
    roots = [name for name in trims.ALWAYS_KEPT if name != "pyscript"]
    roots += [_IN_SANDBOX, "twelve_chips.coach"]
    roots += [f"twelve_chips.bots.{level.module}" for level in REGISTRY.values()]
    models = {file.name: file.read_bytes() for file in paths.PACKAGE.glob("bots/model/*.bin")}
    return packing.pack(files_of(modules, reachable(modules, roots)) | models)


def _hash(script: str) -> str:
    return f"'sha256-{sha256(script.encode())}'"


def _frame(script: str) -> str:
    policy = f"default-src 'none'; script-src {_hash(script)} 'wasm-unsafe-eval'; worker-src data:"
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}"><script>{script}</script>'
    )


def _as_workshop(game_page: str, frame_script: str) -> str:
    """The frame inherits this page's policy, and CodeMirror makes a style sheet."""
    watch = link("failed_start.js", _own_scripts())
    hashes = f"{_hash(frame_script)} {_hash(watch)}"
    changes = {
        r"script-src ": lambda found: f"{found[0]}{hashes} ",
        r"style-src [^;]*": lambda _: "style-src 'unsafe-inline'",
        r"worker-src [^;]*": lambda found: f"{found[0]} data:",
        r"<title>.*?</title>": lambda _: "<title>Bot workshop · Мастерская ботов</title>",
        r'<link rel="manifest"[^>]*>': lambda _: "",
        r'<div id="game".*</div>(?=\n<style>)': lambda found: (
            f'<div id="{NAME}" data-state="loading">{found[0]}</div><script>{watch}</script>'
        ),
    }
    for pattern, change in changes.items():
        game_page, count = re.subn(pattern, change, game_page, count=1)
        if not count:
            raise SiteError(f"index.html no longer has {pattern}, which workshop.html changes.")
    return game_page


def files(
    modules: Modules,
    settings: dict[str, Any],
    sheets: list[Path],
    first: Sequence[object],
    offline: Sequence[object],
) -> dict[str, bytes]:
    """The arguments are the game's. There are no files if the feature has been deleted."""
    if stock.is_on() or _IN_SANDBOX not in modules:
        return {}
    frame_script = link("frame.js", _own_scripts())
    fetched, needs = own_page_bundle(modules, NAME, _page_script(_frame(frame_script)))
    fetched |= {
        "sandbox-worker.js": _worker_script(),
        "sandbox-compiled.zip": _compiled_library(modules),
        "sandbox-standard.zip": vendor.pyodide_files()["python_stdlib.zip"],
    }
    payloads = {name: QuickPayload(f"{name}.gz", content) for name, content in fetched.items()}
    entries = {name: payload.entry for name, payload in payloads.items()}
    settings = settings | {
        "page": NAME,
        "data": settings["data"] | entries | {"sandbox.wasm": settings["files"]["wasm"]},
        "bundles": settings["bundles"] | {NAME: needs},
    }

    def html(**more: str) -> bytes:
        return _as_workshop(page.site_page(settings | more, sheets, first), frame_script).encode()

    release = digest([html(), json.dumps(offline).encode()])
    kept = {"id": release, "page": f"{NAME}.html", "files": [*offline, *entries.values()]}
    return {url: file for each in payloads.values() for url, file in each.files.items()} | {
        f"{NAME}.html": html(release=release),
        f"{NAME}-sw.js": linked("service-worker.js", RELEASE=kept).encode(),
    }
