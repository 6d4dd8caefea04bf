"""An animal in a mood: its own shapes, with the eyes, mouth and paws that all share."""

from typing import NamedTuple

from twelve_chips.match.cast import Mood
from twelve_chips.ui.cast.animals import ROSE, WHITE, YELLOW, Animal
from twelve_chips.ui.cast.shapes import INK, NONE, Shape, line, oval, pair, patch, spikes, whole

_SHOULDERS = whole("M0,80C24,80 34,96 35,119L0,119")
_WAVE = oval(-47, 86, 9) + "M-51,78l1 4M-45,77v4"
_THROAT = "#8c2f45"
_TEAR = "#8fd8ff"
_POSES: dict[Mood, str] = {
    "idle": "",
    "thinking": "rotate(-7 0 84)",
    "playing": "rotate(4 0 84)",
    "cheering": "rotate(-3 0 84)",
    "sulking": "translate(0 5) rotate(5 0 84)",
    "popped": "",
}


class Portrait(NamedTuple):
    """Three layers, from back to front."""

    body: list[Shape]
    head: list[Shape]
    paws: list[Shape]
    pose: str
    """The head's SVG transform."""


def _open_eyes(animal: Animal, right: float = 0, down: float = 0) -> list[Shape]:
    x, y = animal.eyes
    size = {"wide": 5.4, "googly": 5}.get(animal.gaze, 4.6)
    whites = []
    if animal.gaze == "googly":
        whites = [Shape(WHITE, pair(oval(x, y, 8.5, 9)))]
    elif animal.is_masked:
        whites = [patch(WHITE, pair(oval(x, y, 7, 7.5)))]
    apart = x - 1.5 if animal.gaze == "googly" else x
    centres = [(side * apart + right, y + down) for side in (-1, 1)]
    return [
        *whites,
        patch(INK, "".join(oval(a, b, size, size + 1) for a, b in centres)),
        patch(WHITE, "".join(oval(a + 1.5, b - 2, size * 0.38) for a, b in centres)),
    ]


def _eyes(animal: Animal, mood: Mood) -> list[Shape]:
    x, y = animal.eyes
    is_googly = animal.gaze == "googly"
    lash = WHITE if animal.is_masked and not is_googly else INK
    whites = _open_eyes(animal)[:1] if is_googly else []
    brow = y - (13 if is_googly else 10)
    match mood:
        case "thinking":
            raised = f"M{x - 4},{brow - 1}Q{x},{brow - 5} {x + 5},{brow - 2}"
            return [*_open_eyes(animal, 2, -2), line(f"{raised}M{-x - 3},{brow}L{5 - x},{brow}")]
        case "playing":
            return _open_eyes(animal, -1.5, 2)
        case "cheering":
            return [*whites, line(pair(f"M{x - 6},{y + 2}Q{x},{y - 8} {x + 6},{y + 2}"), lash)]
        case "sulking":
            tear = f"M{x + 5},{y + 7}q-7 10 0 10t0-10z"
            sad = pair(f"M{x - 5},{brow - 1}Q{x},{brow + 4} {x + 7},{brow + 4}")
            return [*_open_eyes(animal, 0, 2), line(sad), Shape(_TEAR, tear)]
        case "popped":
            return [*whites, line(pair(f"M{x + 5},{y - 5}L{x - 5},{y}L{x + 5},{y + 5}"), lash)]
    if animal.gaze == "sly":
        arch = f"M{x - 6},{y - 6}L{x + 7},{y - 8}M{-x - 6},{y - 10}Q{-x},{y - 14} {5 - x},{y - 10}"
        return [*_open_eyes(animal, 1), line(arch)]
    if animal.gaze == "calm":
        lifted = pair(f"M{x - 3},{y - 10}Q{x + 1},{y - 13} {x + 5},{y - 10}")
        return [*_open_eyes(animal), line(lifted)]
    return _open_eyes(animal)


def _mouth(animal: Animal, mood: Mood) -> list[Shape]:
    y = animal.mouth
    if mood == "cheering" or (mood == "idle" and animal.gaze == "googly"):
        wide, deep = (11, 12) if mood == "cheering" else (9, 8)
        wide += animal.grin
        grin = whole(f"M0,{y}L{wide},{y - 1}Q{wide - 2},{y + deep} 0,{y + deep}")
        return [Shape(_THROAT, grin), patch(ROSE, oval(0, y + deep - 3.4, wide / 2.4, 2.2))]
    if mood == "popped":
        return [Shape(_THROAT, oval(0, y + 5, 5, 6))]
    if animal.has_beak:
        return []
    match mood:
        case "thinking":
            return [line(f"M-3,{y + 4}L5,{y + 2}")]
        case "playing":
            return [Shape(ROSE, f"M1,{y + 4}c1 7 9 5 6-2"), line(f"M-7,{y + 1}q8 6 16-1")]
        case "sulking":
            return [line(f"M-6,{y + 6}q6-7 12 0")]
    if animal.gaze == "sly":
        return [line(f"M-6,{y + 2}q9 5 16-3")]
    return [line(pair(f"M0,{y - 3}L0,{y}Q4,{y + 6} 9,{y + 1}"))]


def _paws(animal: Animal, mood: Mood) -> list[Shape]:
    fur = animal.paws or animal.fur

    def resting(x: int) -> Shape:
        return Shape(fur, oval(x, 117, 10, 7) + f"M{x - 3},120v4M{x + 3},120v4")

    def raised(sleeve: str, paw: str) -> list[Shape]:
        return [Shape(animal.shirt, sleeve), Shape(fur, paw)]

    match mood:
        case "thinking":
            return [resting(-24), *raised("M8,96C12,128 52,126 25,90", oval(16, 92, 9))]
        case "playing":
            return [resting(24), *raised("M-29,113Q-49,112 -53,92L-39,87Q-36,97 -24,98", _WAVE)]
        case "cheering":
            return raised(pair("M22,95Q38,92 43,76L56,82Q51,104 30,111"), pair(oval(50, 76, 8.5)))
        case "sulking":
            return [resting(-10), resting(10)]
        case "popped":
            return raised(pair("M22,86C12,128 50,130 38,84"), pair(oval(30, 82, 9)))
    return [resting(-24), resting(24)]


def portrait(animal: Animal, mood: Mood) -> Portrait:
    """Resting paws hang 5 units below the box, to lie on the table."""
    burst = [patch(YELLOW, spikes(57, 46, 43, 12, 1.28))] if mood == "popped" else []
    head = [
        *animal.behind,
        patch(animal.fur, animal.head),
        *(mark for mark in animal.marks if mark.stroke == NONE),
        line(animal.head),
        *(mark for mark in animal.marks if mark.stroke != NONE),
        *_eyes(animal, mood),
        *_mouth(animal, mood),
        *animal.front,
    ]
    body = [*burst, Shape(animal.shirt, _SHOULDERS), animal.trim]
    return Portrait(body, head, _paws(animal, mood), _POSES[mood])
