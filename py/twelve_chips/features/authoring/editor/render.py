"""The editor at the table: moves for every seat, and a comment on each."""

from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.engine.view import Phase
from twelve_chips.features.authoring.drafts.draft import overrun
from twelve_chips.features.authoring.editor import actions
from twelve_chips.features.authoring.replay.noted_moves import noted_moves
from twelve_chips.i18n import Words
from twelve_chips.match.scene import CursorState, Scene
from twelve_chips.records.notes import NOTE_LIMIT, Moment, Notes
from twelve_chips.ui.actions import AnyAction, Chip, Field, GoToStep, Open, Share
from twelve_chips.ui.board import board
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, chip_button, chip_name, select, stepper, tool_row


class EditorState(NamedTuple):
    notes: Notes
    moment: Moment
    legal: list[int]
    cursor_state: CursorState
    can_deal: bool
    can_undo: bool
    edition: int
    places: list[tuple[int, int]]


def note_box(label: str, text: str, field: Field, key: str, words: Words) -> Node:
    """`key` must change whenever the box is to show other text than was typed into it."""
    hint = words("editor.limit", what=label, limit=NOTE_LIMIT)
    return h(
        "textarea.note",
        text,
        rows=2,
        aria_label=label,
        placeholder=hint,
        dir="auto",
        key=key,
        does=field,
    )


def overrun_line(notes: Notes, words: Words, places: Sequence[tuple[int, int]] = ()) -> Node:
    """It stays for as long as the notes would not fit in a link. `places` let it lead there."""
    if not (found := overrun(notes)):
        return h("div.overrun", role="alert")
    way = (
        button(words("editor.go-there"), GoToStep(places.index(found.at)))
        if found.at and places
        else None
    )
    return h(
        "div.overrun",
        h("p.message", words("editor.too-long", cause=found.cause)),
        way,
        role="alert",
    )


def _choices(state: EditorState, scene: Scene, words: Words) -> Node:
    if state.can_deal:
        return h("div.next-moves", button(words("next-round"), actions.DealNext(), look="primary"))
    phase = scene.view.phase
    chips = (
        chip_button(chip, words(f"chip.{phase}", chip=chip_name(words, chip)), Chip(chip))
        for chip in state.legal
    )
    return h("div.next-moves", chips)


def moves_page(state: EditorState, scene: Scene, words: Words) -> Node:
    view, notes = scene.view, state.notes
    line = words.of(scene.prompt)
    if view.phase != Phase.OVER:
        line = words(f"editor.{view.phase}", name=scene.names[view.to_move])
    comment = note_box(
        words("editor.comment" if view.steps else "editor.comment-deal"),
        notes.comments.get(state.moment, ""),
        Field("comment", actions.Comment),
        f"{state.moment} {state.edition}",
        words,
    )
    seats = {seat: words("editor.view-of", name=name) for seat, name in enumerate(scene.names)}
    start = h(
        "button.button",
        words("editor.start-here"),
        type="button",
        aria_pressed=str(notes.start == state.moment).lower(),
        does=actions.StartHere(),
    )
    tools: list[tuple[str, AnyAction, str, object]] = [
        ("editor.undo", actions.Undo(), "take-back", state.can_undo),
        (
            "editor.ask",
            actions.AskHere(),
            "hint",
            len(state.legal) > 1 or state.moment in notes.questions,
        ),
        ("review", Open("review"), "review", True),
        ("details", actions.ShowDetails(), "lineup", True),
        ("share", Share(), "share", not overrun(notes)),
    ]
    panel = h(
        "div.panel",
        h("p.line", line, role="status"),
        stepper(words, state.cursor_state.can_step, _choices(state, scene, words)),
        comment,
        overrun_line(notes, words, state.places),
        tool_row(words, *tools),
        h(
            "div.pickers",
            select(words("editor.view"), "view-from", view.seat, seats, actions.ViewFrom),
            start,
        ),
        noted_moves(scene, state.cursor_state, notes, words, is_own=True),
    )
    return h("div.split.editor", board(scene, words), panel)
