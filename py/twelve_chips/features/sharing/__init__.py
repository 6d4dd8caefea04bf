"""Things to copy or send: links, records, embed snippets and results."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import ShareLink, SharePosition
from twelve_chips.ui.menu_item import MenuItem

FEATURE = Feature(
    screens=("share", "position", "embed"),
    handles=(ShareLink, SharePosition),
    menu=(MenuItem("position", needs="position"), MenuItem("embed")),
)
