"""What a post loads from the site, and the example of a post."""

from base64 import b64encode

from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.i18n import catalogue
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cast import cast_of
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.records import packed_notes
from twelve_chips.records.address import DEFAULT_BOTS
from twelve_chips.records.link_search import RECORD_LIMIT
from twelve_chips.site.build import example
from twelve_chips.site.build.features import feature_values
from twelve_chips.site.build.linker import linked
from twelve_chips.site.build.templates import asset, compact_css, literal
from twelve_chips.site.build.words import site_words

PUZZLES_PER_FILE = 30
_GAME_WORDS = (
    *("you", "player", "bank", "centre", "chip.red", "chip.blue"),
    *("chip.hidden-red", "chip.hidden-blue"),
    *(f"level.{level}" for level in LEVELS),
)


def files() -> dict[str, bytes]:
    values = feature_values()
    book, daily = values.get("puzzlePositions", []), values.get("dailyPositions", [])
    positions = [*book, *daily]
    texts = {"embed.js": _embed_script(len(book), len(daily))} | example.files()
    for index, start in enumerate(range(0, len(positions), PUZZLES_PER_FILE)):
        detail = literal(positions[start : start + PUZZLES_PER_FILE])
        event = f'new CustomEvent("positions", {{ detail: {detail} }})'
        texts[f"posters/{index}.js"] = f"document.currentScript.dispatchEvent({event});\n"
    return {name: text.encode() for name, text in texts.items()}


def _words(code: str) -> dict[str, object]:
    words = catalogue(code)
    tables = {level: cast_of((Participant(level),) * 4) for level in LEVELS}
    bots = {
        level: [words[f"animal.{each}"] for each in (*cast[1:], cast[0])]
        for level, cast in tables.items()
    }
    return {**{key: words[key] for key in _GAME_WORDS}, **site_words(code, "poster"), "bots": bots}


def _embed_script(puzzles: int, days: int) -> str:
    return linked(
        "embed/element.js",
        STYLES=compact_css(asset("embed/poster.css")),
        WORDS={code: _words(code) for code in LANGUAGES},
        FORMAT={
            "players": {0: PERSON} | {level.code: name for name, level in REGISTRY.items()},
            "defaultBots": DEFAULT_BOTS,
            "standIn": STAND_IN.player,
            "likely": b64encode(packed_notes._in_bytes(packed_notes._LIKELY)).decode(),
            "mostBytes": packed_notes._MOST_BYTES,
            "mostLetters": RECORD_LIMIT,
        },
        PUZZLES={
            "count": puzzles,
            "perFile": PUZZLES_PER_FILE,
            "days": days,
        },
    )
