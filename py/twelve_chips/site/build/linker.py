"""Links ES modules into one minified classic script.

The page's scripts are inline, and an inline script cannot be imported. The service worker is
classic, because not every browser that we support has module workers.
"""

import json

from twelve_chips.site import paths
from twelve_chips.site.build.templates import literal
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import esbuild

_VALUES_FILE = "build-values.js"
_TSCONFIG = {
    "compilerOptions": {
        "alwaysStrict": True,
        "paths": {"build:values": [f"./{_VALUES_FILE}"], "*": ["./*"]},
    }
}
# A post in another encoding would read the script in that encoding.
_ASCII = "--charset=ascii"
_FLAGS_OF = {"embed/element.js": [_ASCII], "loader/early.js": ["--target=es5"]}


def linked(entry: str, **values: object) -> str:
    """The module `entry` of assets/, with its imports. It gets `values` from "build:values"."""
    exports = "".join(f"export var {name} = {literal(value)};\n" for name, value in values.items())
    return link(entry, _modules() | {_VALUES_FILE: exports}, drops_unused=True)


def link(entry: str, modules: dict[str, str], *, drops_unused: bool = False) -> str:
    """Fails for a module that does not parse, or that imports what no module exports."""
    flags = ["--bundle", "--format=iife", f"--tree-shaking={json.dumps(drops_unused)}"]
    flags += _FLAGS_OF.get(entry, [])
    code = esbuild.run(entry, modules | {"tsconfig.json": json.dumps(_TSCONFIG)}, *flags)
    if _ASCII in flags and not code.isascii():
        raise SiteError(f"{entry} must be ASCII: write \\u escapes in its regular expressions.")
    return code


def _modules() -> dict[str, str]:
    return {
        path.relative_to(paths.ASSETS).as_posix(): path.read_text("utf-8")
        for path in sorted(paths.ASSETS.rglob("*.js"))
    }
