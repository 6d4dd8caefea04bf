"""Runs a job of the build in the pinned Pyodide, under a pinned Deno."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from twelve_chips.site import npm, paths, pins
from twelve_chips.site.cache import remembered, write_atomically
from twelve_chips.site.errors import SiteError
from twelve_chips.site.vendor import pyodide_files

HERE = Path(__file__).parent
DENO_FLAGS = ["run", "--no-config", "--no-remote", "--allow-env", "--allow-read", "--allow-write=."]


def run_job(job: str, argument: object, library: bytes) -> Any:
    """Calls `main` of jobs/<job>.py on a Pyodide that has `library` as its standard library."""
    files = pyodide_files() | {
        "python_stdlib.zip": library,
        "run.mjs": (HERE / "run_pyodide.mjs").read_bytes(),
        "job.py": (HERE / "jobs" / f"{job}.py").read_bytes(),
        "input.json": json.dumps(argument).encode(),
    }
    return json.loads(remembered(job, files.values(), lambda: _run(job, files)))


def _run(job: str, files: dict[str, bytes]) -> bytes:
    command = [*_javascript_command(), "run.mjs"]
    quiet = {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(paths.CACHE / "deno")}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for file, content in files.items():
            (folder / file).write_bytes(content)
        try:
            done = subprocess.run(command, cwd=folder, env=os.environ | quiet, capture_output=True)
        except OSError as error:
            raise SiteError(
                f"Could not run the bytecode compiler {command[0]}: {error}\n"
                "Delete that file, and run the command again from a disk that may hold programs."
            ) from error
        if done.returncode:
            details = done.stderr.decode(errors="replace")[-4000:]
            raise SiteError(f"The build step {job} failed in Pyodide:\n{details}")
        return (folder / "output.json").read_bytes()


def deno_platform() -> str:
    machine = platform.machine().lower()
    processor = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(machine, machine)
    library = f"-{platform.libc_ver()[0] or 'musl'}" if sys.platform == "linux" else ""
    return f"{sys.platform}-{processor}{library}"


def _javascript_command() -> list[str]:
    package = pins.DENO.get(deno_platform())
    if package is None:
        if node := shutil.which("node"):
            return [node]
        raise SiteError(
            f"Deno, which compiles the bytecode, has no build for {deno_platform()}. "
            "Install Node.js, and the build will use that."
        )
    name = "deno.exe" if sys.platform == "win32" else "deno"
    program = paths.CACHE / "tools" / package.tarball.removesuffix(".tgz") / name
    if not program.is_file():
        write_atomically(program, npm.files_of(package)[name], mode=0o755)
    return [str(program), *DENO_FLAGS]
