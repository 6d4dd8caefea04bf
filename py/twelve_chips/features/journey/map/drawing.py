"""The path that winds through the stops, and what grows beside it."""

from functools import cache

from twelve_chips.ui.nodes import Node, h

COLUMNS = (3, 4, 6)
"""The style sheet sets the stops in one of these, by the width, and shows that path."""
_CELL = 100
_STOP_HEIGHT = 42
"""Where the middle of a face is in its cell."""
_SWAY, _TURN = 22, 54


def _outline(columns: int, stops: int) -> str:
    """From above the first stop, to and fro, through this many."""
    steps = [f"M{_CELL // 2} -4Q{_CELL // 4} {_STOP_HEIGHT // 2} {_CELL // 2} {_STOP_HEIGHT}"]
    for index in range(1, stops):
        way = -1 if (index - 1) // columns % 2 else 1
        if index % columns:
            steps.append(f"c{35 * way} {_SWAY * way} {65 * way} {-_SWAY * way} {_CELL * way} 0")
        else:
            steps.append(f"c{_TURN * way} 0 {_TURN * way} {_CELL} 0 {_CELL}")
    return "".join(steps)


@cache
def path(columns: int, stops: int, reached: int) -> Node:
    whole, rows = _outline(columns, stops), -(-stops // columns)
    return h(
        f"svg.way-{columns}",
        h("path.verge", d=whole),
        h("path.sand", d=whole),
        h("path.pebbles", d=whole),
        h("path.trodden", d=_outline(columns, reached)),
        viewBox=f"0 0 {columns * _CELL} {rows * _CELL}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x} {y - radius}a{radius} {radius} 0 1 0 .01 0z"


def _flower(x: int, y: int, colour: str) -> list[tuple[str, str]]:
    petals = ((0, -4), (4, -1), (2.5, 3.5), (-2.5, 3.5), (-4, -1))
    return [
        ("#3d9a55", f"M{x - 1} {y}h2V46h-2zM{x} 44q1-8 8-8-1 7-8 8z"),
        *((colour, _disc(x + across, y + down, 3.4)) for across, down in petals),
        ("#f6b13c", _disc(x, y, 2.6)),
    ]


# On a 48-unit square, each shape with its colour.
_PLANTS = (
    [
        ("#96603a", "M21 30h6l1 17h-8z"),
        ("#3d9a55", _disc(24, 16, 15)),
        *(("#3d9a55", _disc(x, 25, 10)) for x in (13, 35)),
        ("#58b56b", _disc(20, 14, 9)),
        *(("#f2705f", _disc(x, y, 2.6)) for x, y in ((12, 25), (31, 12), (34, 26), (22, 22))),
    ],
    [*_flower(12, 30, "#fffaf0"), *_flower(32, 22, "#f79ac0")],
    [
        ("#fff3dc", "M15 34h8l1 13H14zM33 39h5l1 8h-7z"),
        ("#e2574c", "M5 35c0-19 28-19 28 0zM28 41c0-11 15-11 15 0z"),
        *(("#fffaf0", _disc(x, y, 2)) for x, y in ((13, 30), (20, 25), (26, 31), (36, 37))),
    ],
    [
        ("#d9f3f7", "M0 37c0-13 48-15 48-1 0 15-48 15-48 1z"),
        ("#6cc4ea", "M3 37c0-10 42-11 42-1 0 11-42 12-42 1z"),
        ("#fffaf0", "M13 31l5 2h12c2 8-17 9-17-2z"),
        ("#fffaf0", _disc(28, 29, 4.5)),
        ("#f08a3c", "M32 27.5l5 2-5 2z"),
        ("#3b2433", _disc(29, 28, 0.9)),
    ],
    [
        *(
            ("#3d9a55", _disc(x, y, size))
            for x, y, size in ((11, 38, 9), (37, 38, 9), (24, 34, 13))
        ),
        ("#58b56b", _disc(21, 31, 7)),
        *(("#b9a0f2", _disc(x, y, 2.2)) for x, y in ((10, 37), (28, 28), (37, 39), (22, 40))),
    ],
)


@cache
def plant(index: int) -> Node:
    shapes = (h("path", fill=colour, d=shape) for colour, shape in _PLANTS[index % len(_PLANTS)])
    return h("svg.plant", shapes, viewBox="0 0 48 48", aria_hidden="true")
