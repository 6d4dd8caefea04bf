"""Runs the pinned esbuild, which links and minifies scripts and styles."""

import sys
from collections.abc import Mapping
from functools import cache

from twelve_chips.site.tools import javascript, npm, pins

OLDEST_BROWSERS = "chrome112,firefox121,safari16.4"
_FLAGS = ("--minify", f"--target={OLDEST_BROWSERS}", "--charset=utf8", "--legal-comments=none")


def run(entry: str, files: Mapping[str, str], *flags: str) -> str:
    """What esbuild makes of the file `entry`. A flag overrides the default of the same name."""
    with javascript.folder_of({name: text.encode() for name, text in files.items()}) as folder:
        command = [*_command(), f"./{entry}", *_FLAGS, *flags]
        return javascript.output_of(f"esbuild {entry}", command, folder).decode().strip()


@cache
def _command() -> list[str]:
    if package := pins.ESBUILD.get(javascript.npm_platform()):
        program = "esbuild.exe" if sys.platform == "win32" else "bin/esbuild"
        return [str(npm.install(package) / program)]
    return [*javascript.command(), str(npm.install(pins.ESBUILD_WASM) / "bin/esbuild")]
