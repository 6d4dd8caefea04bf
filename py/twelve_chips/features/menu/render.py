from twelve_chips.features.menu.actions import DownloadOneFile
from twelve_chips.i18n import Words
from twelve_chips.storage.settings import CHOICES, Setting
from twelve_chips.ui.actions import ApplyUpdate, Restart, Set
from twelve_chips.ui.menu_item import MenuItem, menu_button
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, dialog, offline_ready, options

_SWITCH = ("off", "on")
SETTINGS: dict[Setting, tuple[str, ...]] = {
    "speed": CHOICES["speed"],
    "theme": CHOICES["theme"],
    "memory": _SWITCH,
    "keys": _SWITCH,
}


def _setting(name: Setting, current: str, words: Words) -> Node:
    def label(value: str) -> str:
        return words(f"switch.{value}") if SETTINGS[name] is _SWITCH else words(f"{name}.{value}")

    choices = ((label(value), Set((name, value)), value == current) for value in SETTINGS[name])
    field = options(words(f"setting.{name}"), name, choices)
    if name not in ("memory", "keys"):
        return field
    about = h("p.about", words(f"{name}.about"))
    return h("div.setting" + when(name == "keys", "for-keys"), field, about, key=name)


def menu(
    chosen: dict[Setting, str],
    items: list[MenuItem],
    end_items: list[MenuItem],
    words: Words,
    *,
    one_file_url: str,
    has_update: bool,
    is_offline_ready: bool,
    can_restart: bool,
    lacks_file: bool,
) -> Node:
    one_file = button(words("one-file"), DownloadOneFile(), picture="download")
    # The one file has its licences inside it, and no address for them.
    address = one_file_url.rpartition("/")[0] + "/licenses/README.txt"
    licences = h("a.button.quiet", words("licences"), href=address, target="_blank")
    return dialog(
        words,
        "menu",
        words("menu"),
        button(words("update.apply"), ApplyUpdate(), look="primary") if has_update else None,
        button(words("restart"), Restart(), picture="take-back") if can_restart else None,
        h("div.ways", (menu_button(item, words) for item in items)),
        (_setting(name, value, words) for name, value in chosen.items()),
        h(
            "div.ways.seldom",
            (menu_button(item, words) for item in end_items),
            one_file if one_file_url else None,
            key="seldom",
        ),
        h("p.message", words("one-file.failed") if lacks_file else None, role="alert"),
        offline_ready(words) if is_offline_ready else None,
        h("p.credit", words("credit")),
        licences if one_file_url else None,
    )
