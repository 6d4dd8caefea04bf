"""`build.py test`: makes a virtual environment, finds a browser and runs the checks."""

import os
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import eslint, javascript

VENV = paths.ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if sys.platform == "win32" else "python"))
STATIC_CHECKS = {
    "ruff check": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "mypy": [PYTHON, "-m", "mypy"],
    "import-linter": [str(PROGRAMS / "lint-imports")],
}
# One more than the cores, since a browser's tests often wait.
_WORKERS = min(4, (os.cpu_count() or 1) + 1)
PYTEST = [PYTHON, "-m", "pytest", f"--numprocesses={_WORKERS}", "--dist=worksteal", "--every-word"]


def system_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    found = filter(None, map(shutil.which, names))
    return next((program for program in found if not _is_snap(Path(program))), None)


def _is_snap(program: Path) -> bool:
    """Ubuntu's Chromium is one, and cannot read the tests' temporary files."""
    with program.open("rb") as stream:
        return program.resolve().name == "snap" or b"/snap/bin/" in stream.read(4096)


def run_checks(*, quick: bool, with_deps: bool) -> None:
    with ThreadPoolExecutor() as beside:
        # The build fills the cache once, where each of pytest's workers would do it again.
        build = None if quick else beside.submit(_succeeds, [sys.executable, "build.py"])
        _install_tools()
        checks = STATIC_CHECKS | {"eslint": eslint.command()}
        if not quick:
            _install_browser(with_deps)
        failed = [name for name, command in checks.items() if not _succeeds(command, setup=name)]
    if build and not build.result():
        failed.append("build")
    if not _succeeds([*PYTEST, "--ignore-glob=*_browser.py"] if quick else PYTEST, "pytest"):
        failed.append("pytest")
    if failed:
        raise SiteError(f"Failed: {', '.join(failed)}")
    print(
        "The quick checks passed; those in a browser were not run."
        if quick
        else "All checks passed."
    )


def _succeeds(command: list[str], setup: str = "") -> bool:
    if setup:
        print(f"\n== {setup}", flush=True)
    environment = os.environ | {"PYTHONPATH": str(paths.PACKAGE.parent), "PYTHONUTF8": "1"}
    environment |= javascript.ENVIRONMENT
    try:
        return subprocess.run(command, cwd=paths.ROOT, env=environment).returncode == 0
    except FileNotFoundError:
        return False


def _install_tools() -> None:
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text("utf-8"))
    extras = project["project"]["optional-dependencies"].values()
    wanted = [*project["dependency-groups"]["test"], *project["build-system"]["requires"]]
    wanted += [requirement for extra in extras for requirement in extra]
    installed = VENV / "installed.txt"
    if installed.is_file() and installed.read_text().splitlines() == wanted:
        return
    has_pip = shutil.which("pip", path=PROGRAMS)
    if not has_pip and not _succeeds([sys.executable, "-m", "venv", str(VENV)]):
        raise SiteError(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv.")
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", *wanted]
    if not _succeeds(install, "installing the tools"):
        raise SiteError(f"Could not install the tools. Check pip's settings, or delete {VENV}.")
    installed.write_text("\n".join(wanted))


def _install_browser(with_deps: bool) -> None:
    if system_chromium():
        return
    install = [PYTHON, "-m", "playwright", "install", "chromium"]
    if _succeeds([*install, "--with-deps"] if with_deps else install, "installing a browser"):
        return
    # Where Playwright's own server is out of reach, as in some containers.
    if sys.platform == "linux" and os.geteuid() == 0 and _succeeds(["apt-get", "update", "-qq"]):
        _succeeds(["apt-get", "install", "-y", "-qq", "chromium"])
    if not system_chromium():
        raise SiteError(
            "The tests need Chromium, and it could not be downloaded. Install Chromium or Chrome "
            "so that it is on PATH (Debian: apt install chromium), and run the command again."
        )
