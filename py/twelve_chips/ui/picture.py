"""A position as one SVG picture that needs no other file, for places that allow no script."""

import re
from collections.abc import Iterator

from twelve_chips.engine.rules import CHIPS_PER_SEAT, is_red
from twelve_chips.engine.tricks import centre_by_seat, current_trick
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Scene
from twelve_chips.ui.cast.drawing import drawn
from twelve_chips.ui.cast.shapes import INK, OUTLINE_WIDTH
from twelve_chips.ui.nodes import Child, Node, h, to_html
from twelve_chips.ui.seat import rivals_of

_WIDTH, _MIDDLE = 1200, 600
_HORIZON, _DISH, _CAPTION, _OWN_HEIGHT = 290, 560, 650, 200
_LINE_EMS, _LINE_HEIGHT = 33, 42
_CREAM = "#fffaf0"
_HEART = "M0 19C-34-4-12-28 0-10 12-28 34-4 0 19"
_STAR = "M0-22Q4-4 22 0 4 4 0 22-4 4-22 0-4-4 0-22"
Images = dict[str, str]
"""The scenery's addresses, by their names in assets/art/art.css."""


def _text(text: str, x: float, y: float, size: float, fill: str = INK, weight: int = 900) -> Node:
    return h("text", text, x=x, y=y, font_size=size, font_weight=weight, fill=fill, stroke="none")


def _ems(text: str) -> float:
    """Its width at most. There is no page here to measure it on."""
    width = 0.0
    for sign in text:
        if sign in " .,:;!'|iljtfrI":
            width += 0.4
        elif sign > "\u04ff" or sign in "mwMW@%&ÆæŒœШЩЖЮМФЫЉЊшщжюмфыљњ":
            width += 1.3 if sign > "\u2027" else 1.2
        else:
            width += 0.64 if sign.islower() or sign.isdigit() else 0.86
    return width


def _wrapped(text: str) -> Iterator[str]:
    """Between words, and inside one that is longer than a line."""
    line = ""
    for word in text.split():
        if line and _ems(f"{line} {word}") > _LINE_EMS:
            yield line
            line = ""
        for sign in f" {word}" if line else word:
            if _ems(line + sign) > _LINE_EMS:
                yield line
                line = ""
            line += sign
    if line:
        yield line


def _at(x: float, y: float, scale: float, *content: Child) -> Node:
    return h("g", content, transform=f"translate({x:g} {y:g})scale({scale:g})")


def _plate(x: float, y: float, width: float, height: float, fill: str, corner: int = 0) -> Node:
    """By its centre."""
    left, top = x - width / 2, y - height / 2
    return h("rect", x=left, y=top, width=width, height=height, rx=corner or height / 2, fill=fill)


def _animal(animal: str) -> Node:
    return h("g", drawn(animal, "idle"), stroke_width=OUTLINE_WIDTH)


def _chip(*, red: bool, value: int | None, is_down: bool = False) -> Iterator[Node]:
    """100 across. With `is_down`, the number is one that follows from the play."""
    clay, edge = ("#d7342f", "#a81f22") if red else ("#2767d4", "#1c4fa8")
    yield h("circle", cy=8, r=48, fill=edge)
    yield h("circle", r=48, fill=clay)
    yield h(
        "circle",
        r=40,
        fill="none",
        stroke=_CREAM,
        stroke_width=12 if red else 7.5,
        stroke_linecap="butt" if red else "round",
        stroke_dasharray="15 26.89" if red else "0 20.94",
    )
    if value:
        ground, ink = (edge, "#fff") if is_down else (_CREAM, edge)
        yield h("circle", r=31, fill=ground, stroke="none")
        yield _text(str(value), 0, 15, 44, ink)
        if value in (6, 9):
            yield h("path", d="M-9 22H9", stroke=ink)
    else:
        yield h("path", d=_HEART if red else _STAR, fill=_CREAM, stroke="none")


def _hand(scene: Scene, seat: int) -> Iterator[Node]:
    held: list[tuple[bool, int | None]] = []
    if is_open := seat in scene.open_hands:
        held += ((is_red(chip), chip) for chip in scene.open_hands[seat])
    else:
        known = scene.memory.known[seat] if scene.memory else []
        for red, count in zip((True, False), scene.view.colours[seat], strict=True):
            remembered = (chip for chip in known if is_red(chip) == red)
            held += ((red, next(remembered, None)) for _ in range(count))
    for index, (red, value) in enumerate(held):
        x = 110 * index - 55 * (len(held) - 1)
        yield _at(x, 0, 1, _chip(red=red, value=value, is_down=not is_open))


def _places(chips: list[int | None], step: int, hollow: str) -> Iterator[Node]:
    for index, chip in enumerate(chips):
        vacant = h("circle", r=45, fill=hollow, stroke="none")
        lying = _chip(red=is_red(chip), value=chip) if chip else vacant
        yield _at(step * (index - (len(chips) - 1) / 2), 0, 1, lying)


def _tray(scene: Scene, seat: int) -> Child:
    banked = [*scene.view.banks[seat], *[None] * CHIPS_PER_SEAT][:CHIPS_PER_SEAT]
    return _plate(0, 4, 446, 132, "#c98a52", 48), _places(banked, 105, "#8d5633")


def _name_plate(scene: Scene, seat: int, words: Words, images: Images) -> Iterator[Node]:
    view, name = scene.view, words.of(scene.names[seat])
    has_turn = view.to_move == seat and view.phase != Phase.OVER
    paper, ink = (INK, _CREAM) if has_turn else (_CREAM, INK)
    yield _plate(0, 0, 300, 46, paper)
    yield _text(name, -44, 9, min(27, int(190 / max(1, _ems(name)))), ink)
    for token in range(view.rules.tokens_to_win):
        x = 68 + 28 * token
        yield h("circle", cx=x, r=11, fill="#f3e3c6", stroke="#8f7680", stroke_width=2)
        if token < view.tokens[seat]:
            yield h("image", href=images.get("token"), x=x - 14, y=-14, width=28, height=28)


def _rival(scene: Scene, seat: int, words: Words, images: Images) -> Iterator[Node]:
    yield _at(0, -214, 1.8, _animal(cast_of(scene.seats)[seat]))
    yield _at(0, 40, 1, _name_plate(scene, seat, words, images))
    yield _at(0, 106, 0.54, _tray(scene, seat))
    yield _at(0, 176, 0.46, _hand(scene, seat))


def _own(scene: Scene, words: Words, images: Images) -> Iterator[Node]:
    seat = scene.view.seat
    yield h("rect", x=-9, width=_WIDTH + 18, height=_OWN_HEIGHT + 9, fill="#f0c48c")
    yield h("path", d="M0 0" + "a15 15 0 0 0 30 0" * (_WIDTH // 30) + "z", fill=_CREAM)
    yield _at(185, 22, 1, _animal(cast_of(scene.seats)[seat]))
    yield _at(185, 156, 1, _name_plate(scene, seat, words, images))
    yield _at(_MIDDLE, 100, 1.05, _hand(scene, seat))
    yield _at(1015, 100, 0.66, _tray(scene, seat))


def _dish(scene: Scene) -> Child:
    view, players = scene.view, len(scene.seats)
    lying, trick = centre_by_seat(view), current_trick(view)
    opener = trick[0].seat if trick else view.leader
    chips = [lying.get((opener + turn) % players) for turn in range(players)]
    return _plate(0, 3, 125 * players + 40, 140, "#fffdf7"), _places(chips, 125, "#3b243314")


def _garden(height: int, images: Images) -> Iterator[Node]:
    stops = h("stop", stop_color="#86d3f2"), h("stop", offset=0.8, stop_color="#e2f6f4")
    yield h("linearGradient", stops, id="sky", x2=0, y2=1)
    threads = (h("path", d=path, fill="#3fb58a2b") for path in ("M0 0h80v40H0", "M0 0h40v80H0"))
    yield h("pattern", threads, id="weave", width=80, height=80, patternUnits="userSpaceOnUse")
    for fill, down_to in (("#dff5e4", height), ("url(#weave)", height), ("url(#sky)", _HORIZON)):
        yield h("rect", width=_WIDTH, height=down_to, fill=fill)
    scenery, wide = images.get("garden-day"), 6 * _HORIZON
    yield h("image", href=scenery, x=_MIDDLE - wide / 2, width=wide, height=_HORIZON)
    for x in range(0, _WIDTH, 240):
        yield h("image", href=images.get("flags"), x=x, width=240, height=50)
    yield h("path", d=f"M0 {_HORIZON}H{_WIDTH}", stroke=INK, stroke_width=4)


def picture(scene: Scene, caption: str, words: Words, art: str) -> str:
    """`art` is the page's style sheet of the typeface and the scenery."""
    images = dict(re.findall(r'--([\w-]+):\s*url\("([^"]+)"\)', art))
    lines = [line for part in caption.splitlines() for line in _wrapped(part)]
    said = _LINE_HEIGHT * len(lines) + 24
    hem = _CAPTION + said + 20
    height, rivals = hem + _OWN_HEIGHT, rivals_of(scene)
    credit = f"{words('title')} · {words(f'scoring.{scene.view.rules.scoring}.full')}"
    table = h(
        "g",
        (
            _at(_MIDDLE + 380 * offset, _HORIZON, 1, _rival(scene, seat, words, images))
            for offset, seat in (
                (at - (len(rivals) - 1) / 2, each) for at, each in enumerate(rivals)
            )
        ),
        _at(_MIDDLE, _DISH, 0.86, _dish(scene)),
        _plate(_MIDDLE, _CAPTION + said / 2, 1080, said, _CREAM, 30) if lines else None,
        (
            _text(line, _MIDDLE, _CAPTION + _LINE_HEIGHT * row + 2, 31, weight=700)
            for row, line in enumerate(lines, 1)
        ),
        _at(0, hem, 1, _own(scene, words, images)),
        _text(credit, 780, height - 14, 19, weight=700),
        stroke=INK,
        stroke_width=3.5,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    svg = h(
        "svg",
        h(
            "style",
            "text{unicode-bidi:plaintext}" + "".join(re.findall(r"@font-face\s*\{[^}]*\}", art)),
        ),
        _garden(height, images),
        table,
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=height,
        viewBox=f"0 0 {_WIDTH} {height}",
        font_family="Nunito, system-ui, sans-serif",
        text_anchor="middle",
    )
    # XML is stricter than HTML about these.
    return re.sub("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", "", to_html(svg)).replace(
        "]]>", "]]&gt;"
    )
