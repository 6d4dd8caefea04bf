from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.play.context import Context
from twelve_chips.screens.screen import Dialog
from twelve_chips.screens.sharing.actions import Copy, Download
from twelve_chips.screens.sharing.tree import Copyable, sheet_dialog
from twelve_chips.ui.actions import AnyAction, ScreenKind
from twelve_chips.ui.nodes import Node

_KINDS = {"embed": ScreenKind.EMBED, "no-embed": ScreenKind.EMBED, "position": ScreenKind.POSITION}


class Sheet(Dialog):
    def __init__(self, context: Context, topic: str, texts: list[Copyable]) -> None:
        self.kind = _KINDS.get(topic, ScreenKind.SHARE)
        self.texts = {text.name: text for text in texts}
        self._topic = topic
        self._copied: dict[str, Phrase] = {}
        self._context = context

    def act(self, action: AnyAction) -> bool:
        def done(worked: bool) -> None:
            self._copied = {
                action.value: phrase("sheet.copied" if worked else "sheet.copy-by-hand")
            }
            self._context.changed()

        match action:
            case Copy():
                self._context.platform.copy(self.texts[action.value].text, done)
            case Download():
                text = self.texts[action.value]
                self._context.platform.download(text.file_name, text.text)
            case _:
                return False
        return True

    def draw(self, words: Words) -> Node:
        return sheet_dialog(self._topic, list(self.texts.values()), self._copied, words)
