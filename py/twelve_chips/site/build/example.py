"""The example post in each language: an article, and the records that it embeds."""

import re

from twelve_chips.i18n import FALLBACK, Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.narration import names_of
from twelve_chips.records.link import Link, write_fragment
from twelve_chips.records.text.reader import read_transcript
from twelve_chips.site import paths
from twelve_chips.site.build.art import art_styles
from twelve_chips.site.build.templates import asset, fill
from twelve_chips.ui.picture import picture

WRITTEN_IN = [code for code in LANGUAGES if (paths.ASSETS / f"example/{code}.html").exists()]


def page_name(code: str) -> str:
    return "example.html" if code == FALLBACK else f"example-{code}.html"


def link(code: str, topic: str) -> Link:
    return read_transcript(asset(f"example/{code}-{topic}.txt")).link


def _picture(code: str) -> str:
    """The replay at its first comment."""
    _, record, notes = link(code, "replay")
    moment, comment = min(notes.comments.items())
    cursor = Cursor(record)
    cursor.go_to(cursor.places.index(moment))
    scene = cursor.scene(notes.seat or 0, names_of(record.seats))
    return picture(scene, comment, Words(code), art_styles())


def _page(code: str) -> str:
    links = {topic: write_fragment(link(code, topic))[1:] for topic in ("question", "replay")}
    article = fill(asset(f"example/{code}.html"), picture=f"example-{code}.svg", **links)
    others = (
        f'<a href="{page_name(other)}" lang="{other}">{LANGUAGES[other].name}</a>'
        for other in WRITTEN_IN
        if other != code
    )
    return fill(
        asset("example/post.html"),
        lang=code,
        title=re.findall("<h1>(.*)</h1>", article)[0],
        languages=" ".join(others),
        article=article,
    )


def files() -> dict[str, str]:
    pages = {page_name(code): _page(code) for code in WRITTEN_IN}
    return pages | {f"example-{code}.svg": _picture(code) for code in WRITTEN_IN}
