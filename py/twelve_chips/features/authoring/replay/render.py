from twelve_chips.features.authoring.replay.actions import SetAutoplay
from twelve_chips.i18n import Words
from twelve_chips.match.scene import CursorState, Scene
from twelve_chips.ui.actions import Open, Share
from twelve_chips.ui.board import board, prompt
from twelve_chips.ui.move_table import move_list
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import authors_words, button, stepper, tool_row


def replay_page(
    scene: Scene,
    cursor_state: CursorState,
    comment: str,
    commented: set[int],
    words: Words,
    *,
    is_playing: bool,
) -> Node:
    play = button(
        words("replay.pause" if is_playing else "replay.play"),
        SetAutoplay(not is_playing),
        look="primary",
        picture="pause" if is_playing else "show",
    )._replace(key="autoplay")
    panel = h(
        "div.panel",
        h("div.told", prompt(scene, words), authors_words(comment, words) if comment else None),
        stepper(words, cursor_state.can_step, play),
        tool_row(
            words,
            ("review", Open("review"), "review", True),
            ("editor.edit", Open("editor"), "editor", True),
            ("share", Share(), "share", True),
        ),
        move_list(scene, cursor_state, words, after=True, commented=commented),
    )
    return h("div.split.replay", board(scene, words), panel)
