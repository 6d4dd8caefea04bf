from twelve_chips.coach.motives import motive_name
from twelve_chips.features.puzzles.log import MISSED_LIMIT, PuzzleLog
from twelve_chips.features.puzzles.menu.actions import MissedWins, Practise
from twelve_chips.features.puzzles.puzzle import MOTIVES
from twelve_chips.i18n import Words
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.art import icon
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import dialog, go_on


def _mode_button(
    label: str, status: str, action: AnyAction, picture: str, *, is_off: bool = False
) -> Node:
    return h(
        "button.button.way" + when(picture == "done", "done"),
        icon(picture),
        h("span", h("span", label), h("small", status) if status else None),
        type="button",
        key=" ".join(action.marks.values()),
        aria_disabled="true" if is_off else None,
        does=action,
    )


def _missed(log: PuzzleLog, words: Words) -> Node:
    count = len(log.open_misses)
    status = words("puzzles.waiting", count=count) if count else words("puzzles.none-missed")
    return _mode_button(words("puzzles.missed"), status, MissedWins(), "review", is_off=not count)


def puzzles_dialog(log: PuzzleLog, words: Words) -> Node:
    standing = h(
        "div.standing-now",
        h("p", h("b", str(log.rating)), h("small", words("puzzles.rating"))),
        h("p", h("b", str(len(log.solved))), h("small", words("puzzles.solved"))),
    )
    ideas = (
        h("li", _mode_button(words.of(motive_name(each)), "", Practise(each), "puzzles"), key=each)
        for each in MOTIVES
    )
    return dialog(
        words,
        "puzzles",
        words("puzzles"),
        h("div.run", standing, go_on(words("puzzles.run"))),
        h("div.puzzle-ways", _missed(log, words)),
        h("h3", words("puzzles.ideas")),
        h("ul.puzzle-ways", ideas),
        h("p.about", words("puzzles.about", limit=MISSED_LIMIT)),
    )
