from collections.abc import Callable

from twelve_chips.features.sharing import actions
from twelve_chips.features.sharing.render import Copyable, Offer, Shown, sheet_dialog
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.screens.screen import Dialog
from twelve_chips.services.context import Context
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Child, Node

_KINDS = {"embed": "embed", "no-embed": "embed", "position": "position"}
_LONGEST_LINK = 2_000
"""Some chats and blog engines cut a longer one."""
_LOOPBACK = ("localhost", "[::1]", "0.0.0.0")


def _is_local(site: str) -> bool:
    place = site.partition("//")[2].partition("/")[0]
    host = place[: place.index("]") + 1] if "]" in place else place.partition(":")[0]
    is_number = host.replace(".", "").isdigit()
    return (
        host in _LOOPBACK or host.endswith(".localhost") or (is_number and host.startswith("127."))
    )


class ShareDialog(Dialog):
    def __init__(
        self,
        context: Context,
        offers: list[Offer],
        picture: Callable[[], str] | None = None,
        preview: Callable[[Words], Child] | None = None,
    ) -> None:
        """`picture` draws the position as SVG."""
        self.kind = _KINDS.get(offers[0].topic, "share")
        self.offer = offers[0]
        self._context, self._offers, self._picture = context, offers, picture
        self._outcomes: dict[str, Phrase] = {}
        self._shows_more, self._preview = False, preview

    @property
    def texts(self) -> dict[str, Copyable]:
        return {text.name: text for text in (*self.offer.first, *self.offer.more)}

    def _show_outcome(self, name: str, outcome: Phrase | None) -> None:
        self._outcomes = {name: outcome} if outcome else {}
        self._context.changed()

    def act(self, action: AnyAction) -> bool:
        platform = self._context.platform

        def copied(worked: bool) -> None:
            self._show_outcome(
                action.value, phrase("sheet.copied" if worked else "sheet.copy-by-hand")
            )

        def pictured(worked: bool) -> None:
            self._show_outcome("picture", None if worked else phrase("sheet.no-picture"))

        match action:
            case actions.Copy():
                platform.copy(self.texts[action.value].text, copied)
            case actions.Download():
                text = self.texts[action.value]
                if not platform.download(text.file_name, text.text):
                    copied(False)
            case actions.Send():
                text = self.offer.first[0]
                platform.share(
                    text.text, lambda: self._show_outcome(text.name, phrase("sheet.no-share"))
                )
            case actions.PickOffer():
                self.offer = next(each for each in self._offers if each.topic == action.value)
                self._outcomes = {}
            case actions.ShowMore():
                self._shows_more = True
            case actions.SavePicture() if self._picture:
                platform.save_picture("twelve-chips.png", self._picture(), pictured)
            case _:
                return False
        return True

    def draw(self, words: Words) -> Node:
        platform, has_link = self._context.platform, self.offer.topic not in ("no-embed", "files")
        warnings = []
        if has_link and not platform.site_url:
            warnings.append(phrase("sheet.no-address"))
        elif has_link and _is_local(platform.site_url):
            warnings.append(phrase("sheet.local"))
        if "link" in self.texts and (length := len(self.texts["link"].text)) > _LONGEST_LINK:
            warnings.append(phrase("sheet.long", length=length, limit=_LONGEST_LINK))
        shown = Shown(
            offer=self.offer,
            topics=[each.topic for each in self._offers],
            outcomes=self._outcomes,
            warnings=warnings,
            can_download=platform.can_download,
            preview=self._preview(words) if self._preview else None,
            can_send=platform.can_share and self.kind != "embed" and not self.offer.first[1:],
            has_picture=self._picture is not None,
            shows_more=self._shows_more,
        )
        return sheet_dialog(shown, words)
