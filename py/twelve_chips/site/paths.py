"""Where things are in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parents[1]
ASSETS = ROOT / "assets"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
# A wheel carries the finished site here.
PACKAGED_SITE = PACKAGE / "site" / "dist"
