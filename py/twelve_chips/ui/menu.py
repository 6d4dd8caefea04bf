"""The menu with the settings, and the question before a match is dropped."""

from twelve_chips.app.formats.settings import CHOICES
from twelve_chips.app.narration import names_of
from twelve_chips.app.session import Session
from twelve_chips.engine.record import Record
from twelve_chips.i18n import Words
from twelve_chips.ui.art import icon
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog, options

_SWITCH = ("off", "on")
_SETTINGS = {
    "speed": CHOICES["speed"],
    "theme": CHOICES["theme"],
    "sound": _SWITCH,
    "memory": _SWITCH,
    "keys": _SWITCH,
}


def menu(session: Session) -> Node:
    context, words, table = session.context, session.context.words, session.table
    platform = context.platform

    def way(name: str) -> Node:
        return button(words(name), "open", name, picture=name)

    def setting(name: str) -> Node:
        prefix = "switch" if _SETTINGS[name] is _SWITCH else name
        labels = ((value, words(f"{prefix}.{value}")) for value in _SETTINGS[name])
        return options(words(f"setting.{name}"), "set", name, context.setting(name), labels)

    one_file = h(
        "a.button",
        icon("download"),
        h("span.label", words("one-file")),
        href=platform.single_file_url,
        download="twelve-chips.html",
    )
    update = button(words("update.apply"), "apply-update", look="primary")
    return dialog(
        words,
        "menu",
        words("menu"),
        update if platform.update_ready else None,
        h(
            "div.ways",
            button(words("new-match"), "open", "lineup", picture="add"),
            way("tutorial"),
            button(words("daily"), "daily", picture="daily"),
            way("history"),
            way("import"),
            way("position") if table and table.phase in ("play", "take") else None,
            way("embed"),
            one_file if platform.single_file_url else None,
        ),
        map(setting, _SETTINGS),
        h("p.about", words("keys.about")),
        h("p.credit", words("credit")),
    )


def confirmation(unfinished: Record, words: Words) -> Node:
    names = names_of(unfinished.seats)
    return dialog(
        words,
        "confirm",
        words("confirm.title"),
        h("p", words("confirm.text", names=names, number=len(unfinished.rounds))),
        button(words("confirm.keep"), "confirm", "keep", look="primary", has_focus=True),
        button(words("confirm.delete"), "confirm", "delete"),
        button(words("cancel"), "close"),
    )
