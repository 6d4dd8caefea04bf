"""Runs JavaScript tools under a pinned Deno, or under Node.js where Deno has no build."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import npm, pins

DENO_FLAGS = ["run", "--no-config", "--no-remote", "--allow-env", "--allow-read", "--allow-write=."]
ENVIRONMENT = {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(paths.CACHE / "deno")}


def run(step: str, files: Mapping[str, bytes]) -> bytes:
    """Runs run.mjs in a folder of these files, and returns the file `output` that it writes."""
    with folder_of(files) as folder:
        output_of(step, [*command(), "run.mjs"], folder)
        return (folder / "output").read_bytes()


@contextmanager
def folder_of(files: Mapping[str, bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for file, content in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content)
        yield folder


def output_of(step: str, arguments: list[str], folder: Path) -> bytes:
    try:
        done = subprocess.run(
            arguments, cwd=folder, env=os.environ | ENVIRONMENT, capture_output=True
        )
    except OSError as error:
        raise SiteError(
            f"Could not run {arguments[0]}: {error}\n"
            "Delete its folder, and run the command again from a disk that may hold programs."
        ) from error
    if done.returncode:
        details = done.stderr.decode(errors="replace")[-4000:]
        raise SiteError(f"The build step {step} failed:\n{details}")
    return done.stdout


def npm_platform() -> str:
    machine = platform.machine().lower()
    processor = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(machine, machine)
    return f"{sys.platform}-{processor}"


def deno_platform() -> str:
    library = f"-{platform.libc_ver()[0] or 'musl'}" if sys.platform == "linux" else ""
    return npm_platform() + library


def command(*deno_flags: str) -> list[str]:
    """What goes before a script's path."""
    if package := pins.DENO.get(deno_platform()):
        program = npm.install(package) / ("deno.exe" if sys.platform == "win32" else "deno")
        return [str(program), *DENO_FLAGS, *deno_flags]
    if node := shutil.which("node"):
        return [node]
    raise SiteError(
        f"Deno, which runs the build's tools, has no build for {deno_platform()}. "
        "Install Node.js, and the build will use that."
    )
