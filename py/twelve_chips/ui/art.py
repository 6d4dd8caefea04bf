"""Icons and the players' faces."""

from twelve_chips.ui.nodes import Node, h

# Strokes on a 24-unit square.
_ICONS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6L6 18",
    "rules": "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
    "hint": "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4",
    "take-back": "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
    "last-trick": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
    "sound": "M4 10v4h3l5 4V6l-5 4zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
    "mute": "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
    "daily": "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M11 15h2",
    "history": "M4 20h16M7 16v-5M12 16V5M17 16V8",
    "tutorial": "M2 9l10-4 10 4-10 4zM6 11v5c3 3 9 3 12 0v-5",
    "lineup": "M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5.5c3 1 3 4 0 5M18 15c2 1 3 3 3 5",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "download": "M12 4v11M8 11l4 4 4-4M5 20h14",
    "import": "M3 19V5h6l2 3h10v11z",
    "embed": "M8 7l-5 5 5 5M16 7l5 5-5 5",
    "add": "M12 5v14M5 12h14",
    "review": "M3 17l6-7 4 4 8-9M3 21h18",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "leader": "M6 21V4h12l-3 4 3 4H6",
    "position": "M12 21C3 12 6 4 12 4s9 8 0 17zM12 8a2.5 2.5 0 1 0 .01 0",
}

_INK = "#2b2118"
_GROUND = "M0 0h48v48H0z"
_PERSON = "M24 10a8.5 8.5 0 1 0 .01 0M7 48c0-24 34-24 34 0z"
_PERSON_COLOURS = (
    ("#dfe9e2", "#3f7a66"),
    ("#fde3c4", "#c9661e"),
    ("#e4dcf7", "#6f52b8"),
    ("#fbd9e4", "#bf3f70"),
)
_EYES = "M17 23a2 2 0 1 0 .01 0M31 23a2 2 0 1 0 .01 0"
# Filled shapes on a 48-unit square.
_FACES = {
    "random": (
        ("#d9d2ee", _GROUND),
        ("#fff", "M15 10h18q5 0 5 5v18q0 5-5 5H15q-5 0-5-5V15q0-5 5-5z"),
        (_INK, "M17 14a3 3 0 1 0 .01 0M24 21a3 3 0 1 0 .01 0M31 28a3 3 0 1 0 .01 0"),
    ),
    "easy": (
        ("#bfe6f2", _GROUND),
        ("#ffd43b", "M24 11a17 17 0 1 0 .01 0M24 14l-6-8 5 2 2-5 2 6 4-2z"),
        ("#f08c2e", "M19 30l5-3 5 3-5 5z"),
        (_INK, _EYES),
    ),
    "medium": (
        ("#f6d5dc", _GROUND),
        ("#8d97a5", "M8 28L9 7l10 7h10l10-7 1 21c0 20-32 20-32 0z"),
        ("#fff", "M24 29c12 0 10 12 0 12s-12-12 0-12z"),
        ("#e0708a", "M21 30h6l-3 4zM11 11l5 4-5 3zM37 11l-5 4 5 3z"),
        (_INK, _EYES),
    ),
    "hard": (
        ("#d3ecc4", _GROUND),
        ("#ec7424", "M5 28L9 5l10 9h10l10-9 4 23-19 15z"),
        ("#fff", "M5 28c9-2 16 3 19 11 3-8 10-13 19-11L24 44z"),
        (_INK, "M14 21l7 4-6 1zM34 21l-7 4 6 1zM24 37a3 3 0 1 0 .01 0"),
        (_INK, "M11 10l5 5-6 2zM37 10l-5 5 6 2z"),
    ),
    "master": (
        ("#33406e", _GROUND),
        ("#a4754a", "M7 48V22L8 7l9 6h14l9-6 1 15v26z"),
        ("#fff3d6", "M16.5 17a8 8 0 1 0 .01 0M31.5 17a8 8 0 1 0 .01 0"),
        ("#f2b22e", "M21 30l3-3 3 3-3 8z"),
        (_INK, "M17 21.5a3.5 3.5 0 1 0 .01 0M31 21.5a3.5 3.5 0 1 0 .01 0"),
    ),
}


def icon(name: str) -> Node:
    return h(
        "svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true", key=name
    )


def face(player: str, seat: int) -> Node:
    """People differ by their seat's colour."""
    ground, figure = _PERSON_COLOURS[seat]
    shapes = _FACES.get(player, ((ground, _GROUND), (figure, _PERSON)))
    paths = (h("path", fill=fill, d=outline) for fill, outline in shapes)
    return h("svg.face", paths, viewBox="0 0 48 48", aria_hidden="true", key=f"{player} {seat}")
