"""The parameters of the page's address."""

from itertools import dropwhile
from typing import NamedTuple
from urllib.parse import unquote

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import PERSON, Participant
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.i18n import Phrase, first_spoken, phrase
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.validation import clean_name, excerpt, whole_number

SEED_DIGITS = 80
PUZZLE_DIGITS = 6
DEFAULT_BOTS = {2: ("medium",), 3: ("easy", "medium"), 4: ("easy", "medium", "medium")}
SPEEDS = ("slow", "normal", "fast", "instant")
_OVERRIDABLE = ("lang", "speed")
_LISTED = {
    "players": tuple(map(str, PLAYER_COUNTS)),
    "scoring": SCORINGS,
    "lang": tuple(LANGUAGES),
    "speed": SPEEDS,
    "online": ("yes", "no"),
    "quick": ("yes", "no"),
}
OF_A_MATCH = ("players", "scoring", "bots", "quick", "seed", "puzzle", "daily", "beat", "online")
"""The parameters that say what is played, and leave the address when the player moves on."""
_NAMES = (*_LISTED, *OF_A_MATCH, "relays")
# What is left of an escaped "&" at the start of the next name.
_AMPERSAND_TAILS = ("amp;", "#38;", "#038;", "#x26;")
# A sentence's punctuation and a chat's markup, which get caught up in a link.
_CAUGHT_UP = " .,;:!?)]}>\"'»”’*_~`\\/|"


class Address(NamedTuple):
    lineup: Lineup | None
    """None if the address says nothing of the table."""
    starts: bool
    seed: int | None
    overrides: dict[str, str]
    """Settings that hold for this page alone."""
    problems: list[Phrase]
    garbled: tuple[str, ...] = ()
    """Our parameters' names as the browser sees them, where that differs: `amp;seed`."""
    puzzle: str = ""
    """A number, or "daily"."""
    day: str = ""
    """Whose daily deal is asked for; still to be checked, as `beat` is."""
    beat: str = ""
    is_online: bool = False
    relays: str = ""
    """As written; the lobby reads them."""


def _plain_name(name: str) -> str:
    name = clean_name(name).lower().lstrip("?")
    while name.startswith(_AMPERSAND_TAILS):
        name = name.partition(";")[2]
    return name


def _pairs_in(written: str) -> list[tuple[str, str]]:
    """One pair, or all those that an escaped or mistaken separator has run together."""
    text = clean_name(unquote(unquote(written)))
    if _plain_name(text.partition("=")[0]) not in _NAMES and "=" in written:
        # Another's parameter, whose value may well be an address of its own.
        name, _, value = written.partition("=")
        return [(_plain_name(unquote(name)), unquote(value).strip())]
    text = text.replace("\\u0026", "&").replace("?", "&").replace(";", "&")
    pairs: list[tuple[str, str]] = []
    for piece in text.split("&"):
        name, is_pair, value = piece.partition("=")
        if is_pair or not pairs:
            pairs.append((_plain_name(name), value))
        elif f"{piece.lower()};" not in _AMPERSAND_TAILS:
            pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]},{piece}")
    # Dots at the end show that a value was cut short, so they stay to be refused.
    return [
        (name, value if "..." in value else value.rstrip(_CAUGHT_UP).strip())
        for name, value in pairs
    ]


def read_address(query: str, fragment: str = "") -> Address:
    # A browser takes the "#" of "&#38;" for the start of the fragment.
    if fragment.lower().startswith(_AMPERSAND_TAILS):
        whole = (query + fragment).replace("&#", "&%23").replace(";#", ";%23")
        query = whole.partition("#")[0]
    given: dict[str, str] = {}
    garbled = []
    for written in query.removeprefix("?").replace("+", " ").split("&"):
        pairs = _pairs_in(written)
        given.update(pairs)
        seen = unquote(written.partition("=")[0])
        if seen not in _NAMES and any(name in _NAMES for name, _ in pairs):
            garbled.append(seen)
    problems: list[Phrase] = []

    def refuse(name: str, allowed: object) -> None:
        value = excerpt(given.pop(name))
        problems.append(phrase("address.bad", name=name, value=value, allowed=allowed))

    if spoken := first_spoken([given.get("lang", "")]):
        given["lang"] = spoken
    for name, allowed in _LISTED.items():
        if name in given and given[name].lower() not in allowed:
            refuse(name, ", ".join(allowed))

    seed = None
    if "seed" in given:
        seed = whole_number(given["seed"].removeprefix("-"), SEED_DIGITS)
        if seed is None:
            refuse("seed", phrase("address.whole-number", digits=SEED_DIGITS))
        elif given["seed"].startswith("-"):
            seed = -seed

    puzzle = given.get("puzzle", "").lower()
    if "puzzle" in given and puzzle != "daily" and not whole_number(puzzle, PUZZLE_DIGITS):
        refuse("puzzle", "daily, 1, 2, 3…")
        puzzle = ""

    players = int(given.get("players", 3))
    is_online = given.get("online", "").lower() == "yes"
    bots: tuple[str, ...] = () if is_online else DEFAULT_BOTS[players]
    if "bots" in given:
        levels = tuple(given["bots"].lower().replace(",", " ").split())
        if "players" not in given:
            players = min(max(players, len(levels) + (PERSON not in levels)), max(PLAYER_COUNTS))
        if not set(levels) <= {PERSON, *LEVELS}:
            refuse("bots", ", ".join(LEVELS))
        elif len(levels) > players:
            refuse("bots", phrase("address.too-many-bots", players=players))
        else:
            bots = levels

    seats = (Participant(),) * (players - len(bots)) + tuple(map(Participant, bots))
    lineup = Lineup(
        seats, given.get("scoring", "bust").lower(), given.get("quick", "").lower() == "yes"
    )
    return Address(
        lineup=lineup if given.keys() & {"players", "scoring", "bots", "quick"} else None,
        starts="players" in given and not problems and not puzzle and not is_online,
        seed=seed,
        overrides={name: given[name].lower() for name in _OVERRIDABLE if name in given},
        problems=problems,
        garbled=tuple(garbled),
        puzzle=puzzle,
        day=given.get("daily", ""),
        beat=given.get("beat", ""),
        is_online=is_online,
        relays=given.get("relays", ""),
    )


def parameters(lineup: Lineup, seed: int | None = None) -> dict[str, str]:
    bots = ",".join(seat.player for seat in dropwhile(lambda s: s.is_person, lineup.seats))
    table = {"players": str(len(lineup.seats)), "scoring": lineup.scoring, "bots": bots}
    if lineup.quick:
        table["quick"] = "yes"
    return table if seed is None else table | {"seed": str(seed)}


def query_of(values: dict[str, str]) -> str:
    return "&".join(f"{name}={value}" for name, value in values.items())
