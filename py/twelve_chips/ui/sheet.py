"""A dialog of things to copy."""

from twelve_chips.app.sharing import Field, Sheet
from twelve_chips.i18n import Words
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog


def _field(sheet: Sheet, field: Field, words: Words) -> Node:
    rows = 5 if field.file_name else 3
    outcome = sheet.copied.get(field.name)
    save = button(words("sheet.download"), "download", field.name, picture="download")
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
            button(words("sheet.copy"), "copy", field.name),
        ),
    )


def sheet_dialog(sheet: Sheet, words: Words) -> Node:
    about = h("p", words(f"sheet.{sheet.topic}.about"))
    fields = (_field(sheet, field, words) for field in sheet.fields)
    return dialog(words, "sheet", words(f"sheet.{sheet.topic}"), about, fields)
