"""What surrounds every screen: the bar, the notices, and what a screen reader is told."""

from typing import NamedTuple

from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.scene import PagePhase
from twelve_chips.ui.actions import (
    ApplyUpdate,
    Dismiss,
    DownloadKept,
    Open,
    Restart,
    RetryLoad,
)
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, notice, way_to


class Status(NamedTuple):
    notices: dict[str, Phrase]
    announcements: list[tuple[int, str]]
    has_update: bool


def _bar(drawing: RenderedPage, words: Words) -> Node:
    leave = drawing.leave
    return h(
        "header.bar",
        button(words("back"), leave, look="round", picture="previous") if leave else None,
        h("h1", drawing.title),
        drawing.bar,
        way_to("menu", Open("menu"), words, "round"),
    )


def _notices(drawing: RenderedPage, status: Status, words: Words, *, is_covered: bool) -> Node:
    shown = (
        notice(
            kind,
            words.of(message),
            button(words("sheet.download"), DownloadKept()) if kind.startswith("kept") else None,
            button(words("restart"), Restart()) if kind == "begun-resumed" else None,
            button(words("retry"), RetryLoad()) if kind == "not-loaded" else None,
            button(words("close"), Dismiss(kind), look="round", picture="close"),
        )
        for kind, message in status.notices.items()
    )
    update = None
    is_between_matches = drawing.phase in (PagePhase.SETUP, PagePhase.MATCH_OVER)
    if status.has_update and is_between_matches and not is_covered:
        apply = button(words("update.apply"), ApplyUpdate())
        update = notice("update", words("update.ready"), apply)
    return h("div.notices", shown, drawing.notice, update, role="alert")


def _speech(drawing: RenderedPage, status: Status) -> Node:
    """Events go to the log, once each. What is asked of the player now is a status."""
    told = (h("p", text, key=str(serial)) for serial, text in status.announcements)
    log = h("div.log", told, id="announcements", role="log", aria_relevant="additions")
    return h("div.unseen", log, h("p", drawing.asked, id="asked", role="status"))


def framed(drawing: RenderedPage, dialog: Node | None, status: Status, words: Words) -> Node:
    notices = _notices(drawing, status, words, is_covered=dialog is not None)
    frame = h(
        "div.frame" + when(drawing.look, drawing.look),
        notices,
        _bar(drawing, words),
        h("main", drawing.content, id="stage", tabindex=-1),
        inert=dialog is not None,
    )
    return h("div.app", frame, dialog, _speech(drawing, status))
