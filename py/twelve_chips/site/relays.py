"""`build.py relays`: runs the friends' check of relays, with the libraries that it needs."""

import os
import subprocess
import sys
import tomllib
from importlib.util import find_spec

from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError

_CHECK = "twelve_chips.features.friends.tools.check_relays"
_VENV = paths.CACHE / "relays"


def _python() -> str:
    """This one if it has them; otherwise that of a virtual environment in the cache."""
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = project["project"]["optional-dependencies"]["relays"]
    if all(find_spec(each.partition(">")[0]) for each in wanted):
        return sys.executable
    python = str(_VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    if not (installed := _VENV / " ".join(["installed", *wanted]).replace(">=", "-")).exists():
        print(f"Installing {', '.join(wanted)} in {_VENV}.", file=sys.stderr, flush=True)
        if subprocess.run([sys.executable, "-m", "venv", str(_VENV)]).returncode:
            raise SiteError(f"Could not make {_VENV}. On Debian or Ubuntu, install python3-venv.")
        if subprocess.run([python, "-m", "pip", "install", "--quiet", *wanted]).returncode:
            raise SiteError(f"Could not install them. Check pip's settings, or delete {_VENV}.")
        installed.touch()
    return python


def check_relays(urls: list[str]) -> None:
    environment = os.environ | {"PYTHONPATH": str(paths.PACKAGE.parent), "PYTHONUTF8": "1"}
    sys.exit(subprocess.run([_python(), "-m", _CHECK, *urls], env=environment).returncode)
