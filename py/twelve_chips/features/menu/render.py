from collections.abc import Callable

from twelve_chips.features.menu.actions import DownloadOneFile
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.storage.settings import CHOICES, Setting
from twelve_chips.ui.actions import ApplyUpdate, Restart, Set, TakeBack
from twelve_chips.ui.menu_item import MenuItem, menu_button
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button, dialog, options, switch


def menu(
    items: list[MenuItem], words: Words, *, can_take_back: bool | None, is_offline_ready: bool
) -> Node:
    """With None for `can_take_back`, there is no such button."""
    below = MenuItem("settings"), MenuItem("more")
    tiles = [menu_button(item, words, "tile") for item in (*items, *below)]
    if can_take_back is not None:
        label, is_off = words("take-back"), not can_take_back
        tiles.insert(1, button(label, TakeBack(), look="tile", picture="take-back", is_off=is_off))
    ready = h("p.about", words("offline-ready"), data_notice="offline-ready")
    return dialog(
        words, "menu", words("menu"), h("div.tiles", tiles), ready if is_offline_ready else None
    )


def settings(chosen: Callable[[Setting], str], words: Words, *, can_vibrate: bool) -> Node:
    def on_or_off(name: Setting) -> Node:
        is_on, about = chosen(name) == "on", f"{name}.about"
        return h(
            "div.setting" + when(name == "keys", "for-keys"),
            switch(words(f"setting.{name}"), Set((name, "off" if is_on else "on")), is_on=is_on),
            h("p.about", words(about)) if about in words else None,
            key=name,
        )

    def among(name: Setting) -> Node:
        choices = (
            (words(f"{name}.{value}"), Set((name, value)), value == chosen(name))
            for value in CHOICES[name]
        )
        return options(words(f"setting.{name}"), name, choices)

    languages = (
        (language.name, Set(("lang", code)), code == words.lang)
        for code, language in LANGUAGES.items()
    )
    return dialog(
        words,
        "settings",
        words("settings"),
        on_or_off("sound"),
        on_or_off("vibration") if can_vibrate else None,
        among("speed"),
        among("theme"),
        options(words("setting.lang"), "lang", languages),
        on_or_off("preview"),
        on_or_off("memory"),
        on_or_off("gauges"),
        on_or_off("keys"),
    )


def more(
    items: list[MenuItem],
    words: Words,
    *,
    one_file_url: str,
    can_download: bool,
    has_update: bool,
    can_restart: bool,
    lacks_file: bool,
) -> Node:
    one_file = button(words("one-file"), DownloadOneFile(), picture="download")
    # The one file has no site around it: its licences are inside it, and it has no workshop.
    site = one_file_url.rpartition("/")[0]
    pages = {"to-workshop": f"workshop.html?lang={words.lang}", "licences": "licenses/README.txt"}
    links = (
        h(f"a.{name}", words(name), href=f"{site}/{path}", target="_blank")
        for name, path in pages.items()
    )
    return dialog(
        words,
        "more",
        words("more"),
        button(words("update.apply"), ApplyUpdate(), look="primary") if has_update else None,
        button(words("restart"), Restart(), picture="take-back") if can_restart else None,
        (menu_button(item, words) for item in items),
        one_file if one_file_url and can_download else None,
        h("p.message", words("one-file.failed") if lacks_file else None, role="alert"),
        h("p.credit", words("credit")),
        h("p.site-links", links) if one_file_url else None,
    )
