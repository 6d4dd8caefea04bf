"""The table, the words and the controls, in a frame of any size from 320 by 480."""

from twelve_chips.features.authoring.question.actions import AnswerAgain
from twelve_chips.features.authoring.replay import actions
from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.ui.actions import Continue, Open, Share, ShowMe
from twelve_chips.ui.board import board
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import authors_words, button, tool, tool_row


def told(scene: Scene, text: str, words: Words) -> Child:
    """What matters most comes first, since a small frame shows only the start."""
    unseen = scene.memory.unseen if scene.memory else []
    remarks = [words.of(each) for each in (scene.news, scene.remark) if each]
    if unseen and not scene.remark:
        remarks.append(words("memory.unseen", chips=", ".join(map(str, unseen))))
    return (
        h("p.line", words.of(scene.prompt)),
        authors_words(text, words) if text else None,
        h("p.remark", " ".join(remarks)) if remarks else None,
    )


def watch_button(words: Words, *, is_playing: bool) -> Node:
    return button(
        words("replay.pause" if is_playing else "replay.play"),
        actions.SetAutoplay(not is_playing),
        look="primary",
        picture="pause" if is_playing else "show",
    )._replace(key="autoplay")


def after_answer(words: Words, *, has_reason: bool, is_last: bool) -> Node:
    label = words("question.play-on" if is_last else "step.on")
    return h(
        "div.stepper.answered",
        button(words("question.again"), AnswerAgain(), look="tool", picture="take-back"),
        tool("show-me", ShowMe(), "show", words, has_reason),
        button(label, Continue(), look="primary", has_focus=True),
    )


def ways_on(words: Words, *, is_open: bool) -> Node:
    """The review shows every hand, so it waits until no question is left."""
    return tool_row(
        words,
        ("review", Open("review"), "review", is_open),
        ("editor.edit", actions.EditCopy(), "editor", True),
        ("share", Share(), "share", True),
    )


def replay_page(scene: Scene, said: Child, controls: Node, contents: Child, words: Words) -> Node:
    opener = button(words("replay.contents"), actions.ShowContents(), look="round", picture="rules")
    panel = h(
        "div.panel",
        h("div.told", h("div.all", said, data_more=words("replay.more")), does=actions.ReadMore()),
        h("div.controls", opener, controls),
        h("div.contents", contents),
    )
    return h("div.reading", h("div.split.replay", board(scene, words), panel))
