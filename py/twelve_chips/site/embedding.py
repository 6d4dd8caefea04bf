"""What a post loads from the site, and the example of a post."""

import json

from twelve_chips.i18n import LANGUAGES, language
from twelve_chips.site.templates import asset, compact_css, script


def files() -> dict[str, bytes]:
    return {"embed.js": _embed_script().encode(), "example.html": asset("example.html").encode()}


def _embed_script() -> str:
    styles = compact_css(asset("embed.css"))
    texts = {code: language(code).POSTER for code in LANGUAGES}
    code = script("embed.js", texts=texts, styles=styles, art=asset("art/poster.svg"))
    # ASCII, because a post in another encoding would read the script in that encoding.
    return "".join(letter if letter.isascii() else json.dumps(letter)[1:-1] for letter in code)
