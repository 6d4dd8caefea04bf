"""The typeface, the scenery and the animals, as one file for assets/loader/art.js."""

import json
import re
from base64 import b64encode
from typing import get_args
from urllib.parse import quote

from twelve_chips.match.cast import CAST, Mood
from twelve_chips.site import paths
from twelve_chips.site.build.templates import asset, compact_css
from twelve_chips.ui.cast.drawing import drawn
from twelve_chips.ui.nodes import h, to_html


def with_files_inside(css: str) -> str:
    """Each `url("art/…")` and `url("fonts/…")` becomes the file of assets/ that it names."""

    def inside(found: re.Match[str]) -> str:
        if found[1].endswith(".svg"):
            text = quote(asset(found[1]).strip(), safe=" =:/,()'")
            return f'url("data:image/svg+xml,{text}")'
        content = b64encode((paths.ASSETS / found[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{content}")'

    return re.sub(r'url\("((?:art|fonts)/[^"]+)"\)', inside, css)


def art_styles() -> str:
    return compact_css(with_files_inside(asset("art/art.css")))


def art_file() -> bytes:
    drawings = {
        f"{animal}-{mood}": to_html(h("g", drawn(animal, mood), id=f"{animal}-{mood}"))
        for animal in CAST
        for mood in get_args(Mood)
    }
    # Single quotes need no escaping in JSON.
    drawings = {name: markup.replace('"', "'") for name, markup in drawings.items()}
    return json.dumps({"styles": art_styles(), "drawings": drawings}).encode()
