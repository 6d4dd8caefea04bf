"""Icons and the animals, whose shapes are in the sprite that the loader puts in the page."""

from functools import cache

from twelve_chips.engine.record import Participant
from twelve_chips.match.cast import Mood, cast_of
from twelve_chips.ui.nodes import Node, h

BUST_BOX = "-60 0 120 120"
HEAD_BOX = "-49 6 98 98"

# Strokes on a 24-unit square.
_ICONS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "puzzles": "M4 8h5c-2-6 6-6 4 0h4v4c6-2 6 6 0 4v4H4v-4c5 2 5-6 0-4z",
    "done": "M5 13l5 5 9-11",
    "close": "M6 6l12 12M18 6L6 18",
    "rules": "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
    "hint": "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4",
    "take-back": "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
    "last-trick": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
    "sound": "M4 10v4h3l5 4V6l-5 4zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
    "mute": "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
    "daily": "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M11 15h2",
    "history": "M4 20h16M7 16v-5M12 16V5M17 16V8",
    "journey": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "lineup": "M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5.5c3 1 3 4 0 5M18 15c2 1 3 3 3 5",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "download": "M12 4v11M8 11l4 4 4-4M5 20h14",
    "import": "M3 19V5h6l2 3h10v11z",
    "embed": "M8 7l-5 5 5 5M16 7l5 5-5 5",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "swap": "M5 9h14l-4-4M19 15H5l4 4",
    "add": "M12 5v14M5 12h14",
    "review": "M3 17l6-7 4 4 8-9M3 21h18",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "lobby": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.01M14 20v.01",
    "react": "M12 3a9 9 0 1 0 .01 0M8 14c2 3 6 3 8 0M9 9.5v.01M15 9.5v.01",
    "show": "M8 5l11 7-11 7z",
    "pause": "M8 5v14M16 5v14",
    "editor": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "progress": "M3 17l6-6 4 4 8-9M15 6h6v6",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "leader": "M6 21V4h12l-3 4 3 4H6",
    "home": "M3 12l9-8 9 8M6 10v10h12V10",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "more": "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
    "position": "M12 21C3 12 6 4 12 4s9 8 0 17zM12 8a2.5 2.5 0 1 0 .01 0",
}


@cache
def icon(name: str) -> Node:
    return h(
        "svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true", key=name
    )


@cache
def figure(animal: str, mood: Mood = "idle", look: str = "") -> Node:
    """From the shoulders up. A new mood is a new element, so that its motion starts afresh."""
    shapes = h("use", href=f"#{animal}-{mood}")
    key = f"{animal} {mood}"
    return h(f"svg.animal.{mood}.{look}", shapes, viewBox=BUST_BOX, aria_hidden="true", key=key)


@cache
def face(animal: str, mood: Mood = "idle") -> Node:
    return h("svg.face", h("use", href=f"#{animal}-{mood}"), viewBox=HEAD_BOX, aria_hidden="true")


def face_of(seats: tuple[Participant, ...], seat: int) -> Node:
    return face(cast_of(seats)[seat])
