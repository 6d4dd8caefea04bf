"""A position as one SVG picture that needs no style sheet, for places that allow no script."""

from collections.abc import Iterator
from math import pi
from textwrap import wrap

from twelve_chips.engine.rules import is_red
from twelve_chips.engine.tricks import centre_by_seat
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Scene
from twelve_chips.ui.art import HEAD_BOX
from twelve_chips.ui.cast.drawing import drawn
from twelve_chips.ui.nodes import Child, Node, h, to_html

PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}
_WIDTH, _TABLE_HEIGHT, _TOP_SEAT_ROOM = 1200, 800, 200
_LINE_LETTERS, _LINE_HEIGHT = 56, 44
_CREAM, _GOLD, _INK = "#fbf6e8", "#f2c14e", "#20302a"
_SEATS = {"bottom": (600, 670), "top": (600, 125), "left": (215, 385), "right": (985, 385)}
_SPOTS = {"bottom": (600, 470), "top": (600, 310), "left": (505, 390), "right": (695, 390)}
_STEP, _RADIUS = 84, 37


def _text(text: str, x: float, y: float, size: int, fill: str, anchor: str = "middle") -> Node:
    return h("text", text, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor)


def _chip(
    x: float, y: float, *, red: bool, value: int | None, is_down: bool = False
) -> Iterator[Node]:
    """With `is_down`, the number is one that follows from the play."""
    clay, figure = ("#c9352c", "#a3221a") if red else ("#2159b8", "#163f88")
    rim = 2 * pi * (_RADIUS - 4) / (6 if red else 12)
    spot = rim * (0.43 if red else 0.2)
    yield h("circle", cx=x, cy=y + 4, r=_RADIUS, fill="#0006")
    yield h("circle", cx=x, cy=y, r=_RADIUS, fill=clay)
    dashes = f"{spot:.1f} {rim - spot:.1f}"
    yield h(
        "circle",
        cx=x,
        cy=y,
        r=_RADIUS - 4,
        fill="none",
        stroke=_CREAM,
        stroke_width=8,
        stroke_dasharray=dashes,
    )
    if value:
        ground, ink = (figure, "#fff") if is_down else (_CREAM, figure)
        yield h("circle", cx=x, cy=y, r=25, fill=ground)
        yield _text(str(value), x, y + 11, 31, ink)
        if value in (6, 9):
            yield h("rect", x=x - 9, y=y + 15, width=18, height=3, fill=ink)
    elif red:
        yield h("path", d=f"M{x} {y - 14}l14 14-14 14-14-14z", fill=_CREAM)
    else:
        yield h("circle", cx=x, cy=y, r=11, fill="none", stroke=_CREAM, stroke_width=5)


def _held(scene: Scene, seat: int) -> Iterator[tuple[bool, int | None, bool]]:
    if seat in scene.open_hands:
        yield from ((is_red(chip), chip, False) for chip in scene.open_hands[seat])
        return
    known = scene.memory.known[seat] if scene.memory else []
    for red, count in zip((True, False), scene.view.colours[seat], strict=True):
        remembered = (chip for chip in known if is_red(chip) == red)
        yield from ((red, next(remembered, None), True) for _ in range(count))


def _seat(scene: Scene, seat: int, x: int, y: int, words: Words) -> Iterator[Child]:
    view, bank = scene.view, scene.view.banks[seat]
    edge = _GOLD if view.to_move == seat and view.phase != Phase.OVER else "none"
    yield h(
        "rect",
        x=x - 180,
        y=y - 92,
        width=360,
        height=190,
        rx=24,
        fill="#0004",
        stroke=edge,
        stroke_width=3,
    )
    shapes = h("g", drawn(cast_of(scene.seats)[seat], "idle"), stroke=_INK, stroke_width=2.6)
    yield h("svg", shapes, x=x - 166, y=y - 80, width=52, height=52, viewBox=HEAD_BOX)
    name = words.of(scene.names[seat])
    yield _text(name, x - 104, y - 45, min(28, 290 // max(1, len(name))), _CREAM, "start")
    for token in range(view.rules.tokens_to_win):
        fill = _GOLD if token < view.tokens[seat] else "none"
        yield h("circle", cx=x + 108 + 24 * token, cy=y - 54, r=9, fill=fill, stroke=_GOLD)
    left = x - 1.5 * _STEP
    if bank:
        width = len(bank) * _STEP
        yield h(
            "rect",
            x=left - _STEP / 2,
            y=y - 20,
            width=width,
            height=112,
            rx=18,
            fill="#2b2108",
            stroke=_GOLD,
        )
        yield _text(words("bank", total=sum(bank)), left - _STEP / 2 + width / 2, y + 84, 15, _GOLD)
    chips = [*((is_red(chip), chip, False) for chip in bank), *_held(scene, seat)]
    for index, (red, value, is_down) in enumerate(chips):
        yield _chip(left + index * _STEP, y + 22, red=red, value=value, is_down=is_down)


def picture(scene: Scene, caption: str, words: Words) -> str:
    view, players = scene.view, len(scene.seats)
    places = {(view.seat + turn) % players: place for turn, place in enumerate(PLACES[players])}
    lines = [line for part in caption.splitlines() for line in wrap(part, _LINE_LETTERS)]
    top = 0 if "top" in places.values() else _TOP_SEAT_ROOM
    height = _TABLE_HEIGHT + _LINE_HEIGHT * len(lines) + 70
    credit = f"{words('title')} · {words(f'scoring.{view.rules.scoring}.full')}"
    svg = h(
        "svg",
        h("clipPath", h("circle", cx=24, cy=24, r=24), id="round"),
        h("rect", width=_WIDTH, height=height, fill="#f1e9d6"),
        h(
            "rect",
            x=14,
            y=top + 14,
            width=_WIDTH - 28,
            height=_TABLE_HEIGHT - top - 20,
            rx=56,
            fill="#125840",
            stroke="#7a4e2a",
            stroke_width=14,
        ),
        h("ellipse", cx=600, cy=390, rx=170, ry=140, fill="#0002"),
        (_seat(scene, seat, *_SEATS[place], words) for seat, place in places.items()),
        (
            _chip(*_SPOTS[places[seat]], red=is_red(chip), value=chip)
            for seat, chip in centre_by_seat(view).items()
        ),
        (
            _text(line, _WIDTH / 2, _TABLE_HEIGHT + _LINE_HEIGHT * row + 6, 32, _INK)
            for row, line in enumerate(lines, 1)
        ),
        _text(credit, _WIDTH / 2, height - 20, 20, "#4f5f58"),
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=height - top,
        viewBox=f"0 {top} {_WIDTH} {height - top}",
        font_family="system-ui, sans-serif",
        font_weight="bold",
    )
    return to_html(svg)
