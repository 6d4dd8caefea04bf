"""Flat shapes on a 120-unit square whose x runs from -60 to 60.

In a path, a point is written `x,y` with no space, so that it can be found and mirrored.
"""

import re
from math import cos, sin, tau
from typing import NamedTuple

INK = "#3b2433"
NONE = "none"
OUTLINE_WIDTH = 2.6

_POINT = re.compile(r"-?[\d.]+,-?[\d.]+")
_X = re.compile(r"-?[\d.]+(?=,)")


class Shape(NamedTuple):
    fill: str
    path: str
    stroke: str = INK


def patch(fill: str, path: str) -> Shape:
    return Shape(fill, path, NONE)


def line(path: str, colour: str = INK) -> Shape:
    return Shape(NONE, path, colour)


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """By its centre and radii; a circle if there is one radius."""
    down = down or across
    arc = f"a{across:g} {down:g} 0 0 0 0 "
    return f"M{x:g},{y - down:g}{arc}{2 * down:g}{arc}{-2 * down:g}z"


def _mirrored(path: str) -> str:
    return _X.sub(lambda x: f"{-float(x[0]):g}", path)


def pair(path: str) -> str:
    return path + _mirrored(path)


def whole(half: str) -> str:
    """Closes a path that starts and ends at x = 0 with its mirror image."""
    back = ""
    start = _POINT.findall(half)[:1]
    for command, rest in re.findall(r"([LQC])([^LQC]+)", half):
        *controls, end = _POINT.findall(rest)
        back = command + " ".join(controls[::-1] + start) + back
        start = [end]
    return f"{half}{_mirrored(back)}z"


def _ring(y: float, across: float, down: float, count: int, reach: float, command: str) -> str:
    def point(step: float, scale: float) -> str:
        angle = tau * (step + 0.5) / count
        return f"{across * scale * sin(angle):.1f},{y - down * scale * cos(angle):.1f}"

    steps = (f"{command}{point(n + 0.5, reach)} {point(n + 1, 1)}" for n in range(count))
    return f"M{point(0, 1)}{''.join(steps)}z"


def curls(y: float, across: float, down: float, count: int, reach: float = 1.3) -> str:
    return _ring(y, across, down, count, reach, "Q")


def spikes(y: float, across: float, down: float, count: int, reach: float = 1.3) -> str:
    return _ring(y, across, down, count, reach, "L")
