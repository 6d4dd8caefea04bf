"""The players' faces, as filled shapes on a 48-unit square."""

Shapes = tuple[tuple[str, str], ...]
"""Each is a colour and an outline."""

_INK = "#2b2118"
_GROUND = "M0 0h48v48H0z"
_EYES = "M17 23a2 2 0 1 0 .01 0M31 23a2 2 0 1 0 .01 0"

# A level's shapes. "" stands for the coat, which like the ground differs from seat to seat.
_BOTS: dict[str, Shapes] = {
    "random": (
        ("", "M15 10h18q5 0 5 5v18q0 5-5 5H15q-5 0-5-5V15q0-5 5-5z"),
        (_INK, "M17 14a3 3 0 1 0 .01 0M24 21a3 3 0 1 0 .01 0M31 28a3 3 0 1 0 .01 0"),
    ),
    "easy": (
        ("", "M24 11a17 17 0 1 0 .01 0M24 14l-6-8 5 2 2-5 2 6 4-2z"),
        ("#e56b1f", "M19 30l5-3 5 3-5 5z"),
        (_INK, _EYES),
    ),
    "medium": (
        ("", "M8 28L9 7l10 7h10l10-7 1 21c0 20-32 20-32 0z"),
        ("#fff", "M24 29c12 0 10 12 0 12s-12-12 0-12z"),
        ("#e0708a", "M21 30h6l-3 4zM11 11l5 4-5 3zM37 11l-5 4 5 3z"),
        (_INK, _EYES),
    ),
    "hard": (
        ("", "M5 28L9 5l10 9h10l10-9 4 23-19 15z"),
        ("#fff", "M5 28c9-2 16 3 19 11 3-8 10-13 19-11L24 44z"),
        (_INK, "M14 21l7 4-6 1zM34 21l-7 4 6 1zM24 37a3 3 0 1 0 .01 0"),
        (_INK, "M11 10l5 5-6 2zM37 10l-5 5 6 2z"),
    ),
    "master": (
        ("", "M7 48V22L8 7l9 6h14l9-6 1 15v26z"),
        ("#fff3d6", "M16.5 17a8 8 0 1 0 .01 0M31.5 17a8 8 0 1 0 .01 0"),
        ("#f2b22e", "M21 30l3-3 3 3-3 8z"),
        (_INK, "M17 21.5a3.5 3.5 0 1 0 .01 0M31 21.5a3.5 3.5 0 1 0 .01 0"),
    ),
}
_COATS = {
    "random": ("#fff", "#ffd9d2", "#cfe8ff", "#fff0b3"),
    "easy": ("#ffd43b", "#fff8ea", "#c99a62", "#ffb3c7"),
    "medium": ("#8d97a5", "#e9a55c", "#6a6470", "#d9c7a6"),
    "hard": ("#ec7424", "#b3392a", "#9aa3ad", "#e0b04a"),
    "master": ("#a4754a", "#8b8f9c", "#c9622f", "#cfd6e4"),
}
_GROUNDS = {
    "random": ("#9b8fd0", "#5e9c8a", "#d08f6a", "#6f86c4"),
    "easy": ("#bfe6f2", "#7fb0e0", "#e3f2c4", "#6f5fae"),
    "medium": ("#f6d5dc", "#4f8fb0", "#f8e6a8", "#6b9a6a"),
    "hard": ("#d3ecc4", "#f6dfae", "#39527e", "#7a4f8e"),
    "master": ("#33406e", "#f3dcae", "#bfe0d4", "#5a3466"),
}
# Drawn over the face, so that twins differ in more than colour: nothing, a bow, a hat, glasses.
_WORN: tuple[Shapes, ...] = (
    (),
    (("#c9352c", "M24 43l-9-5v10zM24 43l9-5v10zM24 40.5a2.5 2.5 0 1 0 .01 0"),),
    (("#2159b8", "M13 15v-3h4V3h14v9h4v3z"), ("#f2c14e", "M17 10h14v2H17z")),
    ((_INK, "M8 20h32v3h-2q-1 7-7 7-5 0-6-6h-2q-1 6-6 6-6 0-7-7H8z"),),
)

_SHOULDERS = "M6 48c2-13 34-13 36 0z"
_HEAD = "M24 10c16 0 15 29 0 29S8 10 24 10z"
_FEATURES = "M19.5 23a1.6 1.6 0 1 0 .01 0M28.5 23a1.6 1.6 0 1 0 .01 0M19 30.5q5 2.5 10 0-5 7-10 0z"
# Hair, as what lies behind the head and what lies over it.
_HAIR = (
    ("", "M12 25C7 3 41 3 36 25c-1-5-3-7-5-9-5 3-12 3-16 2-2 2-3 4-3 7z"),
    ("M9 42C2-4 46-4 39 42z", "M12 24C10 4 38 4 36 24c-6-2-10-5-12-9-2 4-6 7-12 9z"),
    ("M24 1C48 1 46 30 36 30H12C2 30 0 1 24 1z", "M12 20C14 5 34 5 36 20c-7-5-17-5-24 0z"),
    ("M8 11a6 6 0 1 0 .01 0M40 11a6 6 0 1 0 .01 0", "M12 24C8 3 40 3 36 24l-3-6H15z"),
    ("", "M12 24L9 12l6 1V6l6 4 4-7 3 7 6-4v7l5-1-3 12-4-7H16z"),
    ("M24 0a6 6 0 1 0 .01 0", "M12 25C8 3 40 3 36 25c-2-8-8-10-12-10s-10 2-12 10z"),
)
# Ground, shirt, skin and hair.
_PEOPLE = (
    ("#dfe9e2", "#3f7a66", "#f3c9a5", "#6b4226"),
    ("#fde3c4", "#c9661e", "#f6d3b8", "#b5471f"),
    ("#e4dcf7", "#6f52b8", "#a56b46", "#2b2118"),
    ("#fbd9e4", "#bf3f70", "#f0c29a", "#d9a326"),
    ("#cfe8f7", "#2159b8", "#e8b98c", "#22242e"),
    ("#f7edbf", "#7a8a2a", "#f6d3b8", "#9a9aa3"),
    ("#ffd9cf", "#c9352c", "#b57b52", "#2b2118"),
    ("#d2f0e6", "#16847a", "#e8b98c", "#22242e"),
    ("#d9e2fb", "#4a5fb0", "#f6d3b8", "#d2691e"),
    ("#e6f3c8", "#4c8a2e", "#a56b46", "#3a2418"),
    ("#f3dcf2", "#94399a", "#f3c9a5", "#e2b83c"),
    ("#ffe6b8", "#a8590f", "#c98f62", "#4a2c1a"),
)


def bot_shapes(level: str, twin: int) -> Shapes:
    body = ((fill or _COATS[level][twin], outline) for fill, outline in _BOTS[level])
    return ((_GROUNDS[level][twin], _GROUND), *body, *_WORN[twin])


def person_shapes(index: int) -> Shapes:
    ground, shirt, skin, hair = _PEOPLE[index]
    behind, over = _HAIR[index % len(_HAIR)]
    shapes = (ground, _GROUND), (hair, behind), (shirt, _SHOULDERS), (skin, _HEAD), (hair, over)
    return (*(shape for shape in shapes if shape[1]), (_INK, _FEATURES))
