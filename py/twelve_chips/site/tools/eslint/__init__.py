"""Installs the ESLint that package-lock.json pins, with no need for npm or Node.js."""

import json
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.tools import javascript, npm
from twelve_chips.site.tools.cache import digest, write_atomically
from twelve_chips.site.tools.pins import Package

HERE = Path(__file__).parent


def command() -> list[str]:
    """Lints all the JavaScript under the folder in which it is run."""
    lock = (HERE / "package-lock.json").read_bytes()
    folder = paths.CACHE / "tools" / "eslint" / digest([lock])
    for place, pin in json.loads(lock)["packages"].items():
        if place:
            name = place.rpartition("node_modules/")[2]
            sha512 = pin["integrity"].removeprefix("sha512-")
            npm.install(Package(name, pin["version"], sha512), folder / place)
    for name in ("package.json", "eslint.config.mjs"):
        write_atomically(folder / name, (HERE / name).read_bytes())
    return [
        *javascript.command("--allow-sys", "--node-modules-dir=manual"),
        str(folder / "node_modules/eslint/bin/eslint.js"),
        f"--config={folder / 'eslint.config.mjs'}",
        "--max-warnings=0",
    ]
