"""index.html and the one-file edition, from the same template."""

import base64
import html
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import quote

from twelve_chips.app.prerender import first_screen
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.records.address import OF_A_MATCH
from twelve_chips.site import paths
from twelve_chips.site.build.art import with_files_inside
from twelve_chips.site.build.linker import linked
from twelve_chips.site.build.loading_page import LOADING_SHEETS, noscript_html, shell_html
from twelve_chips.site.build.payload import Payload, sha256
from twelve_chips.site.build.templates import asset, compact_css, fill
from twelve_chips.site.build.words import site_words

MATCH_PARAMETERS = "|".join(OF_A_MATCH)
_PIECE = 100_000
"""The one file comes in pieces of this size, so that the page can see it still arriving."""


def published_address() -> str:
    """Link previews and shared links want it whole, and only the site's publisher knows it."""
    address = os.environ.get("TWELVE_CHIPS_URL", "").rstrip("/")
    return address and f"{address}/"


def site_page(
    build: dict[str, object], sheets: list[Path], first_files: Sequence[object] = ()
) -> str:
    """`first_files` are the entries of what the page asks for before it is laid out."""
    address = html.escape(published_address())
    links = (
        f'<meta property="og:image" content="{address or "./"}preview.png">\n'
        '<meta name="twitter:card" content="summary_large_image">\n'
        '<link rel="icon" href="icon.svg" type="image/svg+xml">\n'
        '<link rel="apple-touch-icon" href="icon-192.png">\n'
        '<link rel="manifest" href="manifest.webmanifest">'
    )
    # Any relay, because a player may name their own.
    sources = "'self' wss: ws:" if build.get("relays") else "'self'"
    policy = f"img-src 'self' data:; connect-src {sources}; manifest-src 'self'; worker-src 'self'"
    return _page(build, sheets, policy, links, first_files=first_files)


def one_file_page(
    build: dict[str, object], sheets: list[Path], payloads: Iterable[Payload], licenses: str
) -> str:
    icon = f'<link rel="icon" href="data:image/svg+xml,{quote(asset("art/icon.svg"))}">'
    encoded = {each.url: base64.b64encode(each.packed).decode() for each in payloads}
    files = "".join(
        f'<script type="text/plain" data-file="{url}">{text[start : start + _PIECE]}</script>'
        for url, text in encoded.items()
        for start in range(0, len(text), _PIECE)
    )
    files += f'<template id="licenses">\n{html.escape(licenses, quote=False)}</template>'
    return _page(build | {"oneFile": True}, sheets, "img-src data:; worker-src 'none'", icon, files)


def not_found_page() -> str:
    """GitHub Pages serves it for any address that it lacks."""
    script = linked("loader/not-found.js")
    texts = {code: html.escape(site_words(code, "not-found")["text"]) for code in LANGUAGES}
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta http-equiv="Content-Security-Policy" '
        f"content=\"default-src 'none'; script-src {_hash(script)}\">"
        '<meta name="viewport" content="width=device-width"><title>404</title>'
        f"<script>{script}</script>"
        + "".join(f'<p lang="{code}">{text}</p>' for code, text in texts.items())
    )


def _page(
    build: dict[str, object],
    sheets: list[Path],
    policy: str,
    links: str,
    files: str = "",
    first_files: Sequence[object] = (),
) -> str:
    texts = {code: site_words(code, "loader") for code in LANGUAGES}
    early = linked("loader/early.js", TEXTS=texts, FIRST_FILES=first_files)
    can_invite = bool(build.get("relays"))
    screens = {code: first_screen(Words(code), can_invite=can_invite) for code in LANGUAGES}
    build = build | {"firstScreens": screens, "matchParameters": MATCH_PARAMETERS}
    loader = linked("loader/start.js", BUILD=build)
    first = _styles(LOADING_SHEETS) + _one_language_at_a_time()
    styles = _styles(sheet for sheet in sheets if sheet not in LOADING_SHEETS)
    runtime = "'self' blob:" if build.get("stockRuntime") else "blob:"
    policy = (
        "default-src 'none'; "
        f"script-src {_hash(early)} {_hash(loader)} {runtime} 'wasm-unsafe-eval'; "
        f"style-src {_hash(first)} {_hash(styles)}; {policy}; "
        "font-src data:; media-src data:; base-uri 'none'; form-action 'none'"
    )
    template = re.sub(r"<!--.*?-->\n", "", (paths.ROOT / "index.html").read_text("utf-8"))
    return fill(
        template,
        policy=policy,
        links=links,
        early=early,
        first_styles=first,
        styles=styles,
        shell=shell_html(),
        noscript=noscript_html(),
        files=files,
        loader=loader,
    )


def _styles(sheets: Iterable[Path]) -> str:
    return compact_css(with_files_inside("\n".join(sheet.read_text("utf-8") for sheet in sheets)))


def _one_language_at_a_time() -> str:
    """The loading page is written in every language."""
    others = ",".join(f':root:not([lang="{code}"]) [data-lang="{code}"]' for code in LANGUAGES)
    return others + "{display:none!important}"


def _hash(inline: str) -> str:
    return f"'sha256-{sha256(inline.encode())}'"
