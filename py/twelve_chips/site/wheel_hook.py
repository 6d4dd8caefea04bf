"""Builds the site into the wheel, so that the installed command needs no network and no tools."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._folder = tempfile.TemporaryDirectory()  # Removed when the hook is.
        # The package is not installed yet, so the checkout's own script builds.
        script = Path(self.root) / "build.py"
        subprocess.run([sys.executable, script, "build", "--to", self._folder.name], check=True)
        build_data["force_include"][self._folder.name] = "twelve_chips/site/dist"
