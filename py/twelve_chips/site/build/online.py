"""Playing with friends, as one archive that the page fetches only when a table is opened."""

import ast
import json
import os

from twelve_chips.features.friends.protocol.invitation import read_relays
from twelve_chips.i18n import LANGUAGES
from twelve_chips.records.validation import InputError
from twelve_chips.site.build import packing
from twelve_chips.site.build.linker import link
from twelve_chips.site.build.payload import Payload
from twelve_chips.site.build.templates import asset, compact_css
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import npm, pins

VARIABLE = "TWELVE_CHIPS_RELAYS"
# From Trystero's list of July 2026. None has been tried: the page finds out which work.
PUBLIC_RELAYS = (
    "nos.lol relay.damus.io purplerelay.com nostr.data.haus nostr.vulpem.com relay.mostr.pub "
    "strfry.openhoofd.nl nostr-01.yakihonne.com relay.nostr.place schnorr.me"
)
_QR_LIBRARY = "qrcodegen.py"
_SOURCES = (
    *(
        f"twelve_chips/features/friends/{p}"
        for p in ("protocol", "relays", "table", "lobby", "source", "hosted_bots")
    ),
    *("twelve_chips/network.py", "twelve_chips/web/network.py", "twelve_chips/web/crypto.py"),
    _QR_LIBRARY,
)
_WORD_KEYS = ("online.", "refused.online.")


def site_relays() -> tuple[str, ...]:
    """Empty for a site without the feature."""
    given = os.environ.get(VARIABLE, "").strip() or PUBLIC_RELAYS
    try:
        return () if given.lower() == "none" else read_relays(given)
    except InputError as error:
        raise SiteError(f"{VARIABLE}: {error}") from None


def is_online(path: str) -> bool:
    """Of a source or its bytecode."""
    return path.startswith(_SOURCES)


def split_words(sources: dict[str, str]) -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """The sources, with the QR library and without the feature's words; and those, by language."""
    sources = sources | {_QR_LIBRARY: asset(f"vendor/{_QR_LIBRARY}")}
    words: dict[str, dict[str, str]] = {code: {} for code in LANGUAGES}
    for code in LANGUAGES:
        path = f"twelve_chips/i18n/{code}.py"
        if path in sources:
            module = ast.parse(sources[path])
            for table in (node for node in ast.walk(module) if isinstance(node, ast.Dict)):
                pairs = list(zip(table.keys, table.values, strict=True))
                table.keys, table.values = [], []
                for key, text in pairs:
                    if isinstance(key, ast.Constant) and str(key.value).startswith(_WORD_KEYS):
                        words[code][str(key.value)] = ast.literal_eval(text)
                    else:
                        table.keys.append(key)
                        table.values.append(text)
            sources[path] = ast.unparse(module)
    return sources, words


def payload(bytecode: dict[str, bytes], words: dict[str, dict[str, str]]) -> Payload:
    texts = {
        "crypto.js": _crypto_script(),
        "online.css": compact_css(asset("online/online.css")),
        "words.json": json.dumps(words, ensure_ascii=False),
    }
    files = bytecode | {name: text.encode() for name, text in texts.items()}
    return Payload("online.zip.gz", packing.pack(files))


def _crypto_script() -> str:
    modules = {"crypto.js": asset("online/crypto.js")} | {
        f"{package.name}/{name}": content.decode()
        for package in pins.NOBLE
        for name, content in npm.files_of(package).items()
        if name.endswith(".js")
    }
    return link("crypto.js", modules, drops_unused=True)
