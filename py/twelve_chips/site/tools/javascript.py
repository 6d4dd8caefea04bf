"""Runs a script of the build under a pinned Deno."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import npm, pins
from twelve_chips.site.tools.cache import write_atomically

DENO_FLAGS = ["run", "--no-config", "--no-remote", "--allow-env", "--allow-read", "--allow-write=."]


def run(step: str, files: dict[str, bytes]) -> bytes:
    """Runs run.mjs in a folder of these files, and returns the output.json that it writes."""
    command = [*_command(), "run.mjs"]
    quiet = {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(paths.CACHE / "deno")}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for file, content in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content)
        try:
            done = subprocess.run(command, cwd=folder, env=os.environ | quiet, capture_output=True)
        except OSError as error:
            raise SiteError(
                f"Could not run {command[0]}: {error}\n"
                "Delete that file, and run the command again from a disk that may hold programs."
            ) from error
        if done.returncode:
            details = done.stderr.decode(errors="replace")[-4000:]
            raise SiteError(f"The build step {step} failed:\n{details}")
        return (folder / "output.json").read_bytes()


def deno_platform() -> str:
    machine = platform.machine().lower()
    processor = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(machine, machine)
    library = f"-{platform.libc_ver()[0] or 'musl'}" if sys.platform == "linux" else ""
    return f"{sys.platform}-{processor}{library}"


def _command() -> list[str]:
    package = pins.DENO.get(deno_platform())
    if package is None:
        if node := shutil.which("node"):
            return [node]
        raise SiteError(
            f"Deno, which runs the build's tools, has no build for {deno_platform()}. "
            "Install Node.js, and the build will use that."
        )
    name = "deno.exe" if sys.platform == "win32" else "deno"
    program = paths.CACHE / "tools" / package.tarball.removesuffix(".tgz") / name
    if not program.is_file():
        write_atomically(program, npm.files_of(package)[name], mode=0o755)
    return [str(program), *DENO_FLAGS]
