"""What is shown after an unexpected error."""

from twelve_chips.i18n import Words
from twelve_chips.ui.actions import Command
from twelve_chips.ui.art import figure
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button


class CopyDetails(Command): ...


class Reload(Command): ...


def crash_page(details: str, words: Words) -> Node:
    return h(
        "main.crash",
        figure("piglet", "sulking"),
        h("h1", words("crash.title")),
        h("p", words("crash.text"), role="alert"),
        h("label.caption", words("crash.details"), for_="crash-details"),
        h("textarea", details, id="crash-details", rows=8, readonly=True, translate="no"),
        h(
            "div.actions",
            button(words("sheet.copy"), CopyDetails()),
            button(words("crash.reload"), Reload(), look="primary", has_focus=True),
        ),
    )
