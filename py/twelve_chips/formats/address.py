"""The parameters of the page's address."""

from typing import NamedTuple

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import Sitter
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.formats.reading import excerpt, whole_number
from twelve_chips.formats.settings import CHOICES, Lineup, Setting
from twelve_chips.i18n import LANGUAGES, Phrase, first_spoken, phrase

SEED_DIGITS = 80
DEFAULT_BOTS = {2: ("medium",), 3: ("easy", "medium"), 4: ("easy", "medium", "medium")}
_OVERRIDABLE: tuple[Setting, ...] = ("lang", "speed")
_LISTED = {
    "players": tuple(map(str, PLAYER_COUNTS)),
    "scoring": SCORINGS,
    "lang": LANGUAGES,
    "speed": CHOICES["speed"],
}


class Address(NamedTuple):
    lineup: Lineup | None
    """None if the address says nothing of the table."""
    starts: bool
    seed: int | None
    overrides: dict[Setting, str]
    """Settings that hold for this page alone."""
    problems: list[Phrase]


def unquote(text: str) -> str:
    # urllib.parse would add its imports to every start.
    first, *escaped = text.encode(errors="replace").split(b"%")
    parts = [first]
    for part in escaped:
        is_escape = len(part) >= 2 and all(digit in b"0123456789abcdefABCDEF" for digit in part[:2])
        parts.append(bytes([int(part[:2], 16)]) + part[2:] if is_escape else b"%" + part)
    return b"".join(parts).decode(errors="replace")


def read_address(query: str) -> Address:
    pairs = (pair.partition("=") for pair in query.removeprefix("?").replace("+", " ").split("&"))
    given = {unquote(name): unquote(value).strip() for name, _, value in pairs}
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

    players = int(given.get("players", 3))
    bots: tuple[str, ...] = DEFAULT_BOTS[players]
    if "bots" in given:
        levels = tuple(given["bots"].lower().replace(",", " ").split())
        if "players" not in given:
            players = min(max(players, len(levels) + 1), max(PLAYER_COUNTS))
        if not set(levels) <= set(LEVELS):
            refuse("bots", ", ".join(LEVELS))
        elif len(levels) > players:
            refuse("bots", phrase("address.too-many-bots", players=players))
        else:
            bots = levels

    seats = (Sitter(),) * (players - len(bots)) + tuple(map(Sitter, bots))
    lineup = Lineup(seats, given.get("scoring", "bust").lower())
    return Address(
        lineup=lineup if given.keys() & {"players", "scoring", "bots"} else None,
        starts="players" in given and not problems,
        seed=seed,
        overrides={name: given[name].lower() for name in _OVERRIDABLE if name in given},
        problems=problems,
    )


def parameters(lineup: Lineup, seed: int | None = None) -> dict[str, str]:
    bots = ",".join(seat.player for seat in lineup.seats if not seat.is_person)
    table = {"players": str(len(lineup.seats)), "scoring": lineup.scoring, "bots": bots}
    return table if seed is None else table | {"seed": str(seed)}


def query_of(values: dict[str, str]) -> str:
    return "&".join(f"{name}={value}" for name, value in values.items())
