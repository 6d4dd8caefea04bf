"""The round's moves, with each comment and question under its trick."""

from twelve_chips.features.authoring.editor import actions
from twelve_chips.i18n import Words
from twelve_chips.match.scene import CursorState, Scene
from twelve_chips.records.notes import Notes
from twelve_chips.ui.actions import GoToStep
from twelve_chips.ui.art import icon
from twelve_chips.ui.move_table import move_list
from twelve_chips.ui.nodes import Node, h


def _row(text: str, place: int, players: int, words: Words, *, kind: str, is_own: bool) -> Node:
    is_question = kind == "question"
    note = h(
        f"button.noted.{kind}-note",
        icon("hint" if is_question else "editor"),
        h("span", text or words("editor.ask"), dir="auto"),
        type="button",
        does=actions.EditQuestion(place) if is_own and is_question else GoToStep(place),
    )
    remove = h(
        "button.button.round",
        icon("delete"),
        type="button",
        aria_label=words(f"editor.remove-{kind}"),
        does=(actions.RemoveQuestion if is_question else actions.RemoveComment)(place),
    )
    cell = h("td", h("div.note-row", note, remove if is_own else None), colspan=players + 1)
    return h("tr", cell, key=f"{kind} {place}")


def noted_moves(
    scene: Scene, state: CursorState, notes: Notes, words: Words, *, is_own: bool
) -> Node:
    """An author can edit and remove them here."""
    players, first = len(scene.seats), state.starts[state.round_index]
    found = [(at, "comment", text) for at, text in notes.comments.items()]
    found += [(at, "question", each.text) for at, each in notes.questions.items()]
    rows: dict[int, list[Node]] = {}
    marked = set()
    for (index, moves), kind, text in sorted(found):
        if index == state.round_index and moves <= len(state.steps):
            row = _row(text, first + moves, players, words, kind=kind, is_own=is_own)
            rows.setdefault(-(-moves // (2 * players)), []).append(row)
            marked.add(moves - 1)
    return move_list(scene, state, words, after=True, commented=marked, below=rows.get)
