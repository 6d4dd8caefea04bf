"""Puts the static site together."""

import json
import re
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.build import bytecode, embedding, page
from twelve_chips.site.build.bundles import BundleFiles, bundle_files
from twelve_chips.site.build.features import feature_values
from twelve_chips.site.build.linker import linked
from twelve_chips.site.build.payload import Payload, entry
from twelve_chips.site.build.templates import asset, fill
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import slimming, vendor
from twelve_chips.site.tools import npm, pins
from twelve_chips.site.tools.cache import digest, write_atomically

KEPT_OFFLINE = ("manifest.webmanifest", "art/icon.svg", "art/icon-192.png", "art/icon-512.png")
FETCHED_WHEN_NEEDED = ("bots/model/*.bin", "features/*/*.txt")
ONLINE_ONLY = ("art/preview.png",)


def build(folder: Path) -> None:
    _write(folder, site_files(bytecode.game_sources()))


def site_files(sources: dict[str, str]) -> dict[str, bytes]:
    """Every file of the site by its path, for a game of these Python sources."""
    bundles = bundle_files(bytecode.compile_all(sources))
    needed = _needed_to_start(bundles)
    data = {
        path.name: Payload(f"{path.name}.gz", path.read_bytes())
        for pattern in FETCHED_WHEN_NEEDED
        for path in sorted(paths.PACKAGE.glob(pattern))
    }
    data |= {name: Payload(f"{name}.gz", content) for name, content in bundles.fetched.items()}
    payloads = [*needed.values(), *data.values()]
    kept = _copies(KEPT_OFFLINE)
    licenses = _licenses()
    settings: dict[str, object] = {
        "files": {role: payload.entry for role, payload in needed.items()},
        "data": {name: payload.entry for name, payload in data.items()},
        "bundles": bundles.needs,
        "lock": {"info": _lock_info(), "packages": {}},
        "publishedAt": page.published_address(),
    }
    # The one file has no address to invite anyone to, so it is always without relays.
    served = settings | {"relays": feature_values().get("relays", ())}
    first = [needed[role].url for role in ("emscripten", "pyodide", "pyscript", "wasm")]
    release = digest([page.site_page(served, bundles.sheets, first).encode(), *kept.values()])
    offline = [each.entry for each in payloads] + [entry(url, kept[url]) for url in kept]
    texts = {
        "index.html": page.site_page(served | {"release": release}, bundles.sheets, first),
        "twelve-chips.html": page.one_file_page(
            settings, bundles.sheets, payloads, "\n\n".join(licenses.values())
        ),
        "sw.js": linked("service-worker.js", RELEASE={"id": release, "files": offline}),
        ".nojekyll": "",
    }
    return (
        {payload.url: payload.packed for payload in payloads}
        | kept
        | _copies(ONLINE_ONLY)
        | embedding.files()
        | {name: text.encode() for name, text in (licenses | texts).items()}
    )


def _needed_to_start(bundles: BundleFiles) -> dict[str, Payload]:
    scripts, interpreter = vendor.scripts(), slimming.interpreter()
    return {
        "wasm": Payload("pyodide.asm.wasm.gz", interpreter.wasm),
        "library": Payload("python_stdlib.zip.gz", bundles.library),
        "emscripten": Payload("pyodide.asm.js.gz", interpreter.script),
        "game": Payload("twelve_chips.zip.gz", bundles.game),
        "pyscript": Payload("pyscript-core.js.gz", scripts["core.js"]),
        "pyodide": Payload("pyodide.js.gz", scripts["pyodide.mjs"]),
    }


def _lock_info() -> dict[str, str]:
    return dict(json.loads(vendor.pyodide_files()["pyodide-lock.json"])["info"])


def _copies(names: tuple[str, ...]) -> dict[str, bytes]:
    return {Path(name).name: (paths.ASSETS / name).read_bytes() for name in names}


def _licenses() -> dict[str, str]:
    changes = {
        f"licenses/changes/{Path(name).name}.txt": (
            paths.PACKAGE / "site/runtime" / name
        ).read_text("utf-8")
        for name in ("edits.py", "trims.py", "slimming.py", "wasm.py", "jobs/find_codec_tables.py")
    }
    return (
        {
            "licenses/README.txt": fill(
                asset("licenses/README.txt"),
                pyodide=pins.PYODIDE.version,
                pyscript=pins.PYSCRIPT.version,
                python=_lock_info()["python"],
            ),
            "licenses/Twelve-Chips.txt": (paths.ROOT / "LICENSE").read_text("utf-8"),
            "licenses/Pyodide.txt": asset("licenses/Pyodide.txt"),
            "licenses/PyScript.txt": vendor.pyscript_files()["LICENSE"].decode(),
            "licenses/CPython.txt": asset("licenses/CPython.txt"),
        }
        | changes
        | _library_licenses()
    )


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Replaces an earlier build, and leaves alone what else is in the folder (a CNAME, say)."""
    try:
        for name, content in files.items():
            write_atomically(folder / name, content)
        for old in (folder / "files").glob("[0-9a-f]" * 10):
            for file in old.iterdir():
                if f"files/{old.name}/{file.name}" not in files:
                    file.unlink()
            if not any(old.iterdir()):
                old.rmdir()
    except OSError as error:
        raise SiteError(f"Could not write the site to {folder}: {error}") from error


def _library_licenses() -> dict[str, str]:
    qr_notice = (paths.ASSETS / "vendor" / "qrcodegen.py").read_text("utf-8").partition("\n\n")[0]
    noble = (f"{each.name}\n\n{npm.files_of(each)['LICENSE'].decode()}" for each in pins.NOBLE)
    return {
        "licenses/noble.txt": "\n\n".join(noble),
        "licenses/QR-Code-generator.txt": re.sub(r"(?m)^# ?", "", qr_notice).strip() + "\n",
    }
