"""Build, play or test Twelve Chips: `python3 build.py [build | play | test | relays]`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("Twelve Chips needs Python 3.11 or newer; this is " + sys.version.split()[0])
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from twelve_chips.site.cli import build_command

    build_command()
