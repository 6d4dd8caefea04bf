"""A fixed baseline for measuring `master`: an earlier release of it, read from git."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from zipfile import ZipFile

from twelve_chips.engine.view import View

COMMIT = "1486ac6"
_PACKAGE = "twelve_chips_released"


class ReleasedMaster:
    def __init__(self, seed: int) -> None:
        self._bot = released("bots").make_bot("master", seed)

    def choose(self, view: View) -> int:
        rules = released("engine.rules").Rules(view.rules.players, view.rules.scoring)
        fields = view._replace(rules=rules)._asdict()
        return int(self._bot.choose(released("engine.view").View(**fields)))


def released(module: str) -> ModuleType:
    _unpacked()
    return import_module(f"{_PACKAGE}.{module}")


@cache
def _unpacked() -> TemporaryDirectory[str]:
    """Under another name, so that both versions load at once. The folder goes at exit."""
    root = Path(__file__).parents[3]
    command = ["git", "-C", str(root), "archive", "--format=zip", f"{COMMIT}:py/twelve_chips"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise ValueError(f"the released master needs a git clone that has {COMMIT}") from None
    folder = TemporaryDirectory()
    ZipFile(BytesIO(archive)).extractall(Path(folder.name, _PACKAGE))
    for file in Path(folder.name).rglob("*.py"):
        file.write_bytes(file.read_bytes().replace(b"twelve_chips", _PACKAGE.encode()))
    sys.path.append(folder.name)
    return folder
