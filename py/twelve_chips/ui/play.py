"""A table in play, with whatever stands on it: the cover, the result, a lesson's words."""

from twelve_chips.app.context import Context
from twelve_chips.app.scene import Scene
from twelve_chips.app.table import Table
from twelve_chips.engine.record import PERSON
from twelve_chips.engine.tricks import last_trick
from twelve_chips.i18n import Words
from twelve_chips.ui.art import face
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog, go_on, open_chip


def _result_actions(table: Table, scene: Scene, words: Words) -> Child:
    if table.mode != "match":
        return go_on(words(f"go-on.{table.mode}"))
    is_over = scene.phase == "match-over"
    return (
        go_on(words("rematch" if is_over else "next-round")),
        button(words("review"), "open", "review", picture="review"),
        None
        if is_over
        else button(words("last-trick"), "open", "last-trick", picture="last-trick"),
        button(words("share"), "open", "share", picture="share") if is_over else None,
        button(words("new-table"), "open", "home", picture="lineup") if is_over else None,
    )


def _result_note(table: Table, scene: Scene, context: Context) -> str:
    record, words = table.game.record, context.words
    if table.mode == "lesson":
        return words.of(scene.prompt)
    notes = []
    if scene.winners and record.daily:
        from twelve_chips.app.history import History

        streak = History(context.store).streak(context.platform.now()[:10])
        notes.append(words("daily.streak", n=streak))
    if scene.winners and record.assisted:
        notes.append(words("assisted-match"))
    return " · ".join(notes)


def table_page(table: Table, scene: Scene, context: Context) -> Node:
    words = context.words
    if scene.result:
        from twelve_chips.ui.results import results

        note, actions = _result_note(table, scene, context), _result_actions(table, scene, words)
        return results(scene, scene.result, words, note, actions)
    if scene.phase == "handover":
        cover = h(
            "div.cover",
            face(PERSON, scene.view.seat),
            h("h2", words.of(scene.prompt)),
            h("p", words("cover.look-away")),
            go_on(words("cover.show")),
        )
        return board(scene, words, None, cover)
    is_lesson_done = scene.phase == "round-over"
    say = prompt(scene, words, go_on(words("go-on.lesson")) if is_lesson_done else None)
    return board(scene, words, say)


def tools(table: Table, scene: Scene, words: Words) -> Node:
    def tool(name: str, action: str, value: str | None, is_on: object) -> Node:
        return button(words(name), action, value, look="tool", picture=name, is_off=not is_on)

    people = len(table.game.record.people)
    can_hint = scene.phase in ("play", "take")
    return h(
        "div.tools",
        tool("hint", "hint", None, can_hint) if people else None,
        tool("take-back", "take-back", None, table.can_take_back) if people == 1 else None,
        tool("last-trick", "open", "last-trick", last_trick(scene.view)),
    )


def last_trick_dialog(scene: Scene, words: Words) -> Node:
    steps, players = last_trick(scene.view), len(scene.seats)
    taken = {step.seat: step.chip for step in steps[players:]}
    rows = []
    for seat, _, chip in steps[:players]:
        has_won = seat == steps[players].seat
        name = h("bdi", words.of(scene.names[seat]), translate="no")
        place = h("small", words("trick.to-bank" if has_won else "trick.to-hand"))
        rows.append(
            h(
                "tr" + when(has_won, "winner"),
                h("th", name, h("small", words("trick.winner")) if has_won else None, scope="row"),
                h("td", open_chip(words, chip)),
                h("td", h("span.taken", open_chip(words, taken[seat]), place)),
            )
        )
    heads = (h("th", words(f"trick.{head}"), scope="col") for head in ("who", "played", "took"))
    grid = h("table", h("thead", h("tr", heads)), h("tbody", rows))
    return dialog(
        words, "trick", words("last-trick"), grid if rows else h("p", words("trick.none"))
    )
