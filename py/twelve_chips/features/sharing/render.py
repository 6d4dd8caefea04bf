from typing import NamedTuple

from twelve_chips.features.sharing import actions
from twelve_chips.i18n import Phrase, Words
from twelve_chips.ui.nodes import MARKS, Child, Node, h
from twelve_chips.ui.parts import button, dialog, options

_LIVE = ("id", "data-focus", *MARKS)


class Copyable(NamedTuple):
    name: str
    text: str
    file_name: str = ""


class Offer(NamedTuple):
    """One thing to share."""

    topic: str
    first: tuple[Copyable, ...]
    more: tuple[Copyable, ...] = ()
    """These lie a step further."""


class Shown(NamedTuple):
    offer: Offer
    topics: list[str]
    outcomes: dict[str, Phrase]
    warnings: list[Phrase]
    can_download: bool
    preview: Child
    can_send: bool
    has_picture: bool
    shows_more: bool


def _outcome(shown: Shown, name: str, words: Words) -> Node:
    said = shown.outcomes.get(name)
    return h("span.about", words.of(said) if said else None, role="status")


def _field(shown: Shown, field: Copyable, words: Words) -> Node:
    box = f"field-{field.name}"
    rows = 5 if field.file_name else 3
    save = button(words("sheet.download"), actions.Download(field.name), picture="download")
    return h(
        "div.copyable",
        h("label.caption", words(f"field.{field.name.partition('.')[0]}"), for_=box),
        h("textarea", field.text, id=box, rows=rows, readonly=True, translate="no"),
        h(
            "div.actions",
            _outcome(shown, field.name, words),
            save if field.file_name and shown.can_download else None,
            button(words("sheet.copy"), actions.Copy(field.name)),
        ),
        key=f"{shown.offer.topic} {field.name}",
    )


def _more_options(shown: Shown, words: Words) -> Child:
    if not shown.offer.more:
        return None
    if not shown.shows_more:
        return button(words("sheet.more"), actions.ShowMore(), picture="embed")
    picture = h(
        "div.actions",
        _outcome(shown, "picture", words),
        button(words("sheet.picture"), actions.SavePicture(), picture="download"),
    )
    fields = (_field(shown, text, words) for text in shown.offer.more)
    caution = None if shown.can_download else h("p.caution", words("sheet.in-app"))
    can_picture = shown.has_picture and (shown.can_download or shown.can_send)
    return caution, fields, picture if can_picture else None


def _lifeless(node: Node) -> Node:
    """Without the ids and actions, which belong to the page under the dialog."""
    attrs = {name: value for name, value in node.attrs.items() if name not in _LIVE}
    return node._replace(attrs=attrs, children=tuple(map(_lifeless, node.children)), does=None)


def _preview(content: Child, words: Words) -> Child:
    phone = _lifeless(h("div.phone", content, inert=True, aria_hidden="true"))
    return h("span.caption", words("sheet.preview")), phone


def sheet_dialog(shown: Shown, words: Words) -> Node:
    topic = shown.offer.topic
    tabs = (
        (words(f"offer.{each}"), actions.PickOffer(each), each == topic) for each in shown.topics
    )
    send = button(words("share"), actions.Send(), look="primary", picture="share", has_focus=True)
    first = (_field(shown, text, words) for text in shown.offer.first)
    # With the system's sheet at hand, the link's box too lies a step further.
    is_boxed = not shown.can_send or shown.shows_more or shown.outcomes or not shown.offer.more
    return dialog(
        words,
        "sheet",
        words(f"sheet.{topic}"),
        options(words("offer"), "offer", tabs) if shown.topics[1:] else None,
        h("p", words(f"sheet.{topic}.about")),
        (h("p.message", words.of(warning)) for warning in shown.warnings),
        send if shown.can_send else None,
        first if is_boxed else None,
        _more_options(shown, words),
        _preview(shown.preview, words) if shown.preview else None,
    )
