"""The dialog with a bot's link."""

from twelve_chips.features.workshop.actions import CopyBotLink
from twelve_chips.features.workshop.bot_text import write_fragment
from twelve_chips.features.workshop.shelved_bot import ShelvedBot
from twelve_chips.i18n import Words
from twelve_chips.screens.screen import Dialog
from twelve_chips.services.context import Context
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog

_LONGEST_IN_A_CHAT = 2000


class BotLinkDialog(Dialog):
    kind = "sheet"

    def __init__(self, context: Context, bot: ShelvedBot) -> None:
        self._context = context
        self._link = f"{context.platform.site_url}workshop.html{write_fragment(bot.name, bot.code)}"
        self._outcome = "workshop.link.long" if len(self._link) > _LONGEST_IN_A_CHAT else ""

    def act(self, action: AnyAction) -> bool:
        if isinstance(action, CopyBotLink):
            self._context.platform.copy(self._link, self._copied)
        return isinstance(action, CopyBotLink)

    def _copied(self, worked: bool) -> None:
        self._outcome = "workshop.link.copied" if worked else "workshop.link.not-copied"
        self._context.changed()

    def draw(self, words: Words) -> Node:
        return dialog(
            words,
            self.kind,
            words("workshop.link"),
            h("label", words("workshop.link.about"), for_="bot-link"),
            h("textarea", self._link, id="bot-link", rows=3, readonly=True, translate="no"),
            h("p.about", words(self._outcome) if self._outcome else None, role="status"),
            button(words("sheet.copy"), CopyBotLink(), look="primary", has_focus=True),
        )
