"""What a post loads from the site, and the example of a post."""

from base64 import b64encode

from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.engine.record import PERSON
from twelve_chips.features.importer.pasted import RECORD_LIMIT
from twelve_chips.features.puzzles import puzzle
from twelve_chips.features.puzzles.book import BOOK_FILE
from twelve_chips.i18n import LANGUAGES, language
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.records import packed_notes
from twelve_chips.records.address import DEFAULT_BOTS
from twelve_chips.site import paths
from twelve_chips.site.build import example
from twelve_chips.site.build.linker import linked
from twelve_chips.site.build.templates import asset, compact_css, literal

PUZZLES_PER_FILE = 30
_GAME_WORDS = (
    *("you", "player", "bank", "centre", "chip.red", "chip.blue"),
    *("chip.hidden-red", "chip.hidden-blue"),
    *(f"level.{level}" for level in LEVELS),
)


def files() -> dict[str, bytes]:
    positions = _puzzle_positions()
    texts = {"embed.js": _embed_script(len(positions))} | example.files()
    for index, start in enumerate(range(0, len(positions), PUZZLES_PER_FILE)):
        detail = literal(positions[start : start + PUZZLES_PER_FILE])
        event = f'new CustomEvent("positions", {{ detail: {detail} }})'
        texts[f"posters/{index}.js"] = f"document.currentScript.dispatchEvent({event});\n"
    return {name: text.encode() for name, text in texts.items()}


def _puzzle_positions() -> list[str]:
    _, *lines = (paths.PACKAGE / "features/puzzles" / BOOK_FILE).read_text("utf-8").splitlines()
    return [line.split()[0] for line in lines]


def _words(code: str) -> dict[str, object]:
    words = language(code).WORDS
    bots = {level: [words[f"bot.{level}.{twin}"] for twin in range(4)] for level in LEVELS}
    return {**{key: words[key] for key in _GAME_WORDS}, **language(code).POSTER, "bots": bots}


def _embed_script(puzzles: int) -> str:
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
            "dailyPool": puzzle.DAILY_POOL,
            "dailyStride": puzzle._DAILY_STRIDE,
        },
    )
