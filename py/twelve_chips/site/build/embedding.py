"""What a post loads from the site, and the example of a post."""

from base64 import b64encode

from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.i18n import catalogue
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cast import CAST, animals_of, cast_of
from twelve_chips.match.new_match import STAND_IN
from twelve_chips.records import packed_notes
from twelve_chips.records.address import DEFAULT_BOTS
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.link_search import RECORD_LIMIT
from twelve_chips.site.build import example
from twelve_chips.site.build.features import feature_values
from twelve_chips.site.build.linker import linked
from twelve_chips.site.build.templates import asset, compact_css, literal
from twelve_chips.site.build.words import site_words
from twelve_chips.ui.art import BUST_BOX
from twelve_chips.ui.cast.drawing import drawn
from twelve_chips.ui.nodes import Node, h

PUZZLES_PER_FILE = 30
# By the seat. Unless a link holds faces, each seat has the animal that the game would give it.
_ANIMALS = {player: cast_of((Participant(player),) * 4) for player in (PERSON, *REGISTRY)}
_GAME_WORDS = (
    *("tagline", "you", "player", "bank", "centre", "chip.red", "chip.blue"),
    *("chip.hidden-red", "chip.hidden-blue", "namesake-bot"),
    *(f"level.{level}" for level in LEVELS),
    *(f"animal.{animal}" for level in LEVELS for animal in animals_of(level)),
)


def files() -> dict[str, bytes]:
    values = feature_values()
    book, daily = values.get("puzzlePositions", []), values.get("dailyPositions", [])
    positions = [*book, *daily]
    texts = {"embed.js": _embed_script(len(book), len(daily))} | example.files()
    for index, start in enumerate(range(0, len(positions), PUZZLES_PER_FILE)):
        texts[f"posters/{index}.js"] = _handing_over(positions[start : start + PUZZLES_PER_FILE])
    for animal in CAST:
        figure = h("svg", drawn(animal, "idle"), viewBox=BUST_BOX)
        texts[f"posters/{animal}.js"] = _handing_over(_as_lists(figure))
    return {name: text.encode() for name, text in texts.items()}


def _handing_over(value: object) -> str:
    """A script that assets/embed/fetched.js listens to."""
    event = f'new CustomEvent("loaded",{{detail:{literal(value)}}})'
    return f"document.currentScript.dispatchEvent({event})\n"


def _as_lists(node: Node) -> list[object]:
    children = (_as_lists(child) for child in node.children if isinstance(child, Node))
    return [node.tag, node.attrs, *children]


def _words(code: str) -> dict[str, object]:
    words = catalogue(code)
    return {**{key: words[key] for key in _GAME_WORDS}, **site_words(code, "poster")}


def _embed_script(puzzles: int, days: int) -> str:
    own, left, right = cast_of(Lineup().seats)
    return linked(
        "embed/element.js",
        STYLES=compact_css(asset("embed/poster.css")),
        WORDS={code: _words(code) for code in LANGUAGES},
        FORMAT={
            "players": {0: PERSON} | {level.code: name for name, level in REGISTRY.items()},
            "defaultBots": DEFAULT_BOTS,
            "animals": _ANIMALS,
            "cast": CAST,
            "hosts": [left, own, right],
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
