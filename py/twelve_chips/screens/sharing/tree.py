from typing import NamedTuple

from twelve_chips.i18n import Phrase, Words
from twelve_chips.screens.sharing.actions import Copy, Download
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog


class Copyable(NamedTuple):
    name: str
    text: str
    file_name: str = ""


def _field(field: Copyable, outcome: Phrase | None, words: Words) -> Node:
    rows = 5 if field.file_name else 3
    save = button(words("sheet.download"), Download(field.name), picture="download")
    return h(
        "div.copyable",
        h("label.caption", words(f"field.{field.name}"), for_=f"field-{field.name}"),
        h(
            "textarea",
            field.text,
            id=f"field-{field.name}",
            rows=rows,
            readonly=True,
            translate="no",
        ),
        h(
            "div.actions",
            h("span.about", words.of(outcome) if outcome else None, role="status"),
            save if field.file_name else None,
            button(words("sheet.copy"), Copy(field.name)),
        ),
    )


def sheet_dialog(
    topic: str, texts: list[Copyable], copied: dict[str, Phrase], words: Words
) -> Node:
    about = h("p", words(f"sheet.{topic}.about"))
    fields = (_field(text, copied.get(text.name), words) for text in texts)
    return dialog(words, "sheet", words(f"sheet.{topic}"), about, fields)
