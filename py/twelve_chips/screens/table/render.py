from twelve_chips.engine.record import Record
from twelve_chips.i18n import Words
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.screens.table.actions import LowerLevel
from twelve_chips.screens.table.cover import cover, last_moves
from twelve_chips.screens.table.trophy import trophy
from twelve_chips.ui.actions import AskHint, RetryData, ShowMe
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, notice, tool
from twelve_chips.ui.reveal import reveal


def match_title(setup: Record, round_number: int, words: Words) -> str:
    title = words("quick") if setup.rules.quick else words("round", number=round_number)
    if setup.daily:
        return f"{title} · {words('daily')}"
    # "Bust" up there would read as news of the round, so only the other scoring is named.
    return f"{title} · {words('scoring.halve')}" if setup.rules.scoring == "halve" else title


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


def table_page(scene: Scene, words: Words, note: str, ending: Child, *tools: Child) -> Node:
    """`ending` is shown once play has stopped, and `tools` until then."""
    if scene.result and scene.winners:
        return trophy(scene, scene.result, words, note, ending, last_moves(scene, words))
    if scene.result:
        if moves := last_moves(scene, words):
            table = reveal(scene._replace(speech=None), scene.result, words, note, ending)
            return h("div.split.last-moves", table, h("div.panel", moves))
        return reveal(scene, scene.result, words, note, ending)
    if scene.phase == PagePhase.HANDOVER:
        return cover(scene, words)
    is_stopped = scene.phase == PagePhase.ROUND_OVER
    return board(scene, words, prompt(scene, words), ending if is_stopped else tools)


def hint_button(scene: Scene, words: Words, *, has_hint: bool) -> Node | None:
    hint = tool("hint", AskHint(), "hint", words, scene.phase.asks_for_a_chip)
    if has_hint:
        hint = tool("show-me", ShowMe(), "show", words)
    return hint._replace(key="hint") if hint and scene.sharers else None
