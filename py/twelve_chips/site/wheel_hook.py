"""Builds the site into the wheel, so that the installed command needs no network and no tools."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # The package is not installed yet, so it cannot be imported at the top.
        sys.path.insert(0, str(Path(self.root) / "py"))
        from twelve_chips.site.build.builder import build

        self._folder = tempfile.TemporaryDirectory()  # Removed when the hook is.
        build(Path(self._folder.name))
        build_data["force_include"][self._folder.name] = "twelve_chips/site/dist"
