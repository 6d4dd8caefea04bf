"""Things to copy or send: links, records, embed snippets and results."""

from typing import NamedTuple

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import OfferFiles, ShareLink, SharePosition
from twelve_chips.ui.menu_item import MenuItem

CARRIED = "#save="


class CarriedMatch(NamedTuple):
    fragment: str


FEATURE = Feature(
    screens=("share", "position", "embed", "new-tab"),
    handles=(ShareLink, SharePosition, OfferFiles, CarriedMatch),
    menu=(
        MenuItem("new-tab", needs="framed", icon="share"),
        MenuItem("position", needs="position"),
        MenuItem("embed"),
    ),
    claim=lambda _, fragment: fragment.startswith(CARRIED) and CarriedMatch(fragment),
)
