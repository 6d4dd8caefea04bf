"""Links the ES modules under assets/ into one classic script, with a pinned Rollup.

The page's scripts are inline, and an inline script cannot be imported. The service worker is
classic, because not every browser that we support has module workers.
"""

import json
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.build.templates import compact_script, fill, literal
from twelve_chips.site.tools import javascript, npm, pins
from twelve_chips.site.tools.cache import remembered

VALUES_MODULE = "build:values"


def linked(entry: str, **values: object) -> str:
    """The module `entry` with all that it imports. It may import `values` from "build:values"."""
    # Placeholders, so that a change to the game alone needs no new link.
    exports = "".join(f"export var {name} = __{name}__;\n" for name in values)
    code = compact_script(link(entry, _modules() | {VALUES_MODULE: exports}))
    for name in values:
        code = code.replace(f"__{name}__", f"{{{{{name}}}}}")
    return fill(code, **{name: literal(value) for name, value in values.items()})


def link(entry: str, modules: dict[str, str], *, drops_unused: bool = False) -> str:
    """Fails for a module that does not parse, or that imports what no module exports."""
    files = {
        "run.mjs": Path(__file__).with_name("run_rollup.mjs").read_bytes(),
        "input.json": json.dumps(
            {"entry": entry, "modules": modules, "treeshake": drops_unused}
        ).encode(),
    }
    inputs = [pins.ROLLUP.sha512.encode(), *files.values()]
    output = remembered(
        "link", inputs, lambda: javascript.run(f"link {entry}", npm.files_of(pins.ROLLUP) | files)
    )
    return str(json.loads(output))


def _modules() -> dict[str, str]:
    return {
        path.relative_to(paths.ASSETS).as_posix(): path.read_text("utf-8")
        for path in sorted(paths.ASSETS.rglob("*.js"))
    }
