"""Small pieces that many screens share. Nodes never change, so the common ones are made once."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TypeVar

from twelve_chips.engine.rules import TOKENS_TO_WIN, is_red
from twelve_chips.i18n import Words
from twelve_chips.ui.actions import AnyAction, Close, Continue, Field, Open, RetryData, StepBy
from twelve_chips.ui.art import icon
from twelve_chips.ui.nodes import Child, Node, h, when

T = TypeVar("T")

LONG_NAME = 8


def colour_of(chip: int) -> str:
    return "red" if is_red(chip) else "blue"


def chip_name(words: Words, chip: int) -> str:
    return words(f"chip.{colour_of(chip)}", chip=chip)


@cache
def chip_face(chip: int) -> Node:
    return h("span.number" + when(chip in (6, 9), "underlined"), str(chip), translate="no")


@cache
def open_chip(words: Words, chip: int) -> Node:
    label = chip_name(words, chip)
    return h(f"span.chip.{colour_of(chip)}", chip_face(chip), role="img", aria_label=label)


def chip_button(chip: int, label: str, action: AnyAction) -> Node:
    return h(
        f"button.chip.{colour_of(chip)}",
        chip_face(chip),
        type="button",
        aria_label=label,
        does=action,
    )


@cache
def hidden_chip(words: Words, colour: str, remembered: int | None = None) -> Node:
    if remembered:
        label = words("chip.remembered", chip=chip_name(words, remembered))
        return h(f"span.chip.{colour}.down", chip_face(remembered), role="img", aria_label=label)
    label = words(f"chip.hidden-{colour}")
    return h(f"span.chip.{colour}.down", role="img", aria_label=label)


def is_long(name: str) -> bool:
    return len(name) > LONG_NAME


@lru_cache(maxsize=32)
def name_tag(name: str) -> Node:
    return h("bdi.name" + when(is_long(name), "long"), name, title=name, translate="no")


@cache
def tokens(
    words: Words, count: int, to_win: int = TOKENS_TO_WIN, *, is_last_new: bool = False
) -> Node:
    marks = (
        h("i.token" + when(index < count, "won") + when(is_last_new and index == count - 1, "new"))
        for index in range(to_win)
    )
    return h("span.tokens", marks, role="img", aria_label=words("tokens", n=count))


@lru_cache(maxsize=128)
def button(
    label: str,
    action: AnyAction | Field,
    *,
    look: str = "",
    picture: str = "",
    is_off: bool = False,
    has_focus: bool = False,
) -> Node:
    """One that is off stays focusable, so that focus is not lost when it turns off."""
    return h(
        f"button.button.{look}",
        icon(picture) if picture else None,
        h("span.label", label),
        type="button",
        key=f"{action.name} {picture or action.marks.get('data-value')}",
        title=label if look == "round" else None,
        aria_disabled="true" if is_off else None,
        does=action,
        data_focus=has_focus,
    )


def go_on(label: str) -> Node:
    return button(label, Continue(), look="primary", has_focus=True)


def options(label: str, name: str, choices: Iterable[tuple[str, AnyAction, bool]]) -> Node:
    """Each choice is its text, its action, and whether it is the current one."""
    buttons = (
        h("button.option", text, type="button", aria_pressed=str(is_on).lower(), does=action)
        for text, action, is_on in choices
    )
    caption = h("span.caption", label, id=f"caption-{name}")
    group = h("div.options", buttons, role="group", aria_labelledby=f"caption-{name}")
    return h("div.field", caption, group, key=name)


def switch(label: str, action: AnyAction, *, is_on: bool) -> Node:
    return h(
        "button.switch",
        h("span.caption", label),
        h("i"),
        type="button",
        role="switch",
        aria_checked=str(is_on).lower(),
        does=action,
    )


def authors_words(text: str, words: Words) -> Node:
    """Set apart, so that they are never taken for the game's own."""
    return h("blockquote", text, dir="auto", tabindex=0, role="note", aria_label=words("author"))


def stepper(
    words: Words, can_step: dict[int, bool], between: Node, *, has_focus: bool = True
) -> Node:
    back = button(
        words("step.back"), StepBy(-1), look="round", picture="previous", is_off=not can_step[-1]
    )
    on = button(
        words("step.on"),
        StepBy(1),
        look="round",
        picture="next",
        is_off=not can_step[1],
        has_focus=has_focus,
    )
    return h("div.stepper", back, between, on)


def one_of(name: str, values: Iterable[T], action: Callable[[T], AnyAction]) -> Field:
    known = {str(value): value for value in values}
    return Field(name, lambda text: action(known[text]) if text in known else None)


def select(
    label: str, name: str, current: T, texts: dict[T, str], action: Callable[[T], AnyAction]
) -> Node:
    choices = (
        h("option", text, value=str(value), selected=value == current)
        for value, text in texts.items()
    )
    field = one_of(name, texts, action)
    return h("select", choices, aria_label=label, name=name, key=name, does=field)


def notice(kind: str, text: str, *buttons: Child) -> Node:
    return h("div.notice", h("p", text), buttons, key=kind, data_notice=kind)


def bar(label: str, share: float) -> Node:
    return h("progress", max=1, value=round(share, 2), aria_label=label)


def progress(label: str, share: float) -> Node:
    return h("div.working", h("span", label, aria_hidden="true"), bar(label, share))


def dialog(words: Words, kind: str, title: str, *content: Child) -> Node:
    close = button(words("close"), Close(), look="round", picture="close")
    box = h(
        f"div.dialog.{kind}",
        h("div.dialog-head", h("h2", title, id="dialog-title"), close),
        h("div.dialog-body", content, tabindex=0, role="group", aria_labelledby="dialog-title"),
        id="dialog",
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
        tabindex=-1,
    )
    # Selecting text can end in a click outside, which must not throw the text away.
    return h("div.backdrop", box, key=kind, data_backdrop=kind not in ("import", "sheet"))


def no_data(words: Words) -> Node:
    retry = button(words("retry"), RetryData())
    return h("div.findings", h("p.about", words("review.no-data"), role="alert"), retry)


def way_to(key: str, action: AnyAction, words: Words, look: str = "") -> Node | None:
    """A button that leads to a feature, with the words and the icon of this name.

    The words are that feature's own, so the button goes when the feature is deleted.
    """
    return button(words(key), action, look=look, picture=key) if key in words else None


def way(screen: str, words: Words) -> Node | None:
    return way_to(screen, Open(screen), words)


def tool(
    key: str, action: AnyAction, picture: str, words: Words, is_on: object = True
) -> Node | None:
    """A small button. Like `way_to`, it goes with the feature that has its words."""
    if key not in words:
        return None
    return button(words(key), action, look="tool", picture=picture, is_off=not is_on)


def tool_row(words: Words, *tools: tuple[str, AnyAction, str, object]) -> Node:
    """Each is its words' key, its action, its picture, and whether it is on."""
    buttons = (tool(key, action, picture, words, is_on) for key, action, picture, is_on in tools)
    return h("div.ways", buttons)
