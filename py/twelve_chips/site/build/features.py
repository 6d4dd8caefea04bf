"""What the features tell the build. One that has anything to tell has a `build.py`."""

from importlib import import_module
from typing import Any

from twelve_chips.app.routes import FEATURES
from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError


def feature_values() -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name in FEATURES:
        if (paths.PACKAGE / "features" / name / "build.py").exists():
            try:
                values |= import_module(f"twelve_chips.features.{name}.build").values()
            except ValueError as error:
                raise SiteError(str(error)) from None
    return values
