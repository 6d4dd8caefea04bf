"""The languages that there are files for, each with its own name.

The build puts the finished `NAMES` in place of this file, so a page loads only the one it speaks.
"""

import os
from importlib import import_module

_FILES = sorted(os.listdir(os.path.dirname(__file__)))  # noqa: PTH120, PTH208
_CODES = [name[:-3] for name in _FILES if name.endswith(".py") and len(name[:-3]) <= 3]

NAMES: dict[str, str] = {code: import_module(f"{__package__}.{code}").NAME for code in _CODES}
