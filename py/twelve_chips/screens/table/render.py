from twelve_chips.engine.record import Record
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.screens.coaching.line.actions import ShowMe
from twelve_chips.screens.table.actions import AskHint, LowerLevel, TakeBack
from twelve_chips.ui.actions import AnyAction, Open, RetryData, ScreenKind
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, go_on, notice, way


def match_title(setup: Record, round_number: int, words: Words) -> str:
    title = words("round", number=round_number)
    if setup.daily:
        return f"{title} · {words('daily')}"
    # "Bust" up there would read as news of the round, so only the other scoring is named.
    return f"{title} · {words('scoring.halve')}" if setup.rules.scoring == "halve" else title


def match_note(setup: Record, streak: int | None, words: Words) -> str:
    notes = [] if streak is None else [words("daily.streak", n=streak)]
    return " · ".join(notes + [words("assisted-match")] * setup.assisted)


def match_ways(words: Words, *, is_over: bool) -> Child:
    review = way(ScreenKind.REVIEW, words)
    if not is_over:
        return go_on(words("next-round")), review, way(ScreenKind.LAST_TRICK, words)
    new_table = button(words("new-table"), Open(ScreenKind.HOME), picture="lineup")
    return go_on(words("rematch")), review, way(ScreenKind.SHARE, words), new_table


def table_page(scene: Scene, words: Words, note: str, ending: Child) -> Node:
    if scene.result:
        from twelve_chips.screens.table.results import results

        return results(scene, scene.result, words, note, ending)
    if scene.phase == PagePhase.HANDOVER:
        from twelve_chips.screens.table.cover import cover

        return cover(scene, words)
    is_stopped = scene.phase == PagePhase.ROUND_OVER
    return board(scene, words, prompt(scene, words, ending if is_stopped else None))


def tools(scene: Scene, words: Words, *, can_take_back: bool, has_hint: bool) -> Node:
    def tool(label: str, picture: str, action: AnyAction, is_on: object) -> Node:
        return button(label, action, look="tool", picture=picture, is_off=not is_on)

    people = sum(seat.is_person for seat in scene.seats)
    hint = tool(words("hint"), "hint", AskHint(), scene.phase.asks_for_a_chip)
    if has_hint:
        hint = tool(words("show-me"), "show", ShowMe(), is_on=True)
    return h(
        "div.tools",
        hint._replace(key="hint") if people else None,
        tool(words("take-back"), "take-back", TakeBack(), can_take_back) if people == 1 else None,
        tool(words("last-trick"), "last-trick", Open(ScreenKind.LAST_TRICK), scene.view.steps),
    )


def no_data(words: Words, *, is_daily: bool) -> Node:
    return notice(
        "no-data",
        words("notice.no-data-daily" if is_daily else "notice.no-data"),
        button(words("retry"), RetryData()),
        button(words("notice.lower-level"), LowerLevel()),
    )


def asked(scene: Scene, words: Words) -> str:
    if scene.phase == PagePhase.WAIT:
        return ""
    return " ".join(words.of(part) for part in (scene.prompt, scene.remark) if part)
