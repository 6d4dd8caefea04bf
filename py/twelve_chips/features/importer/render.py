from twelve_chips.features.importer.actions import ImportText
from twelve_chips.i18n import Phrase, Words
from twelve_chips.ui.actions import Field
from twelve_chips.ui.art import icon
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, dialog, progress

CHECKED = 0.7
"""How much of an import's time goes on checking; the rest goes on writing."""


def import_dialog(message: Phrase | None, share: float | None, text: str, words: Words) -> Node:
    is_good = message is not None and message.key in ("import.merged", "sentences")
    picker = h("input.unseen", type="file", id="import-file", data_file=True)
    return dialog(
        words,
        "import",
        words("import"),
        h("label.caption", words("import.label"), for_="import-text"),
        h(
            "textarea",
            text,
            id="import-text",
            rows=6,
            spellcheck="false",
            autocapitalize="off",
            data_focus=True,
        ),
        h(
            "p.message" + when(is_good, "good"),
            words.of(message) if message else None,
            role="status",
        ),
        None
        if share is None
        else progress(words("import.working" if share < CHECKED else "import.saving"), share),
        h(
            "div.actions",
            h("label.button", picker, icon("import"), h("span.label", words("import.file"))),
            button(
                words("import.open"),
                Field("import-text", ImportText, source="import-text"),
                look="primary",
            ),
        ),
        h("p.about", words("import.limits")),
    )
