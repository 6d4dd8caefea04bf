from twelve_chips.features.rules.render import rules_text
from twelve_chips.i18n import Words
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.nodes import Node
from twelve_chips.ui.parts import dialog


class RulesDialog(Dialog):
    kind = "rules"

    def draw(self, words: Words) -> Node:
        return dialog(words, "reading", words("rules"), rules_text(words))
