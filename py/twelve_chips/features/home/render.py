from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cast import cast_of
from twelve_chips.match.narration import names_of
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.lineup import Lineup
from twelve_chips.ui.actions import AnyAction, Continue, Open, Set
from twelve_chips.ui.art import figure
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.menu_item import MenuItem, menu_button
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, open_chip, way_to
from twelve_chips.ui.stage import in_the_middle, stage

# They fill the garden on a wide screen.
_ONLOOKERS = ("fox", "frog", "owl", "penguin", "giraffe", "hedgehog")


def party(lineup: Lineup) -> list[Node]:
    """Those whom a match seats."""
    own, *rivals = cast = cast_of(lineup.seats)
    left, right, *_ = (figure(each, look="extra") for each in _ONLOOKERS if each not in cast)
    return [left, *in_the_middle([figure(own, "cheering", "chief")], [*map(figure, rivals)]), right]


def motto(words: Words) -> Child:
    fan = h("div.fan", (open_chip(words, chip) for chip in (1, 6, 12, 9, 3)), aria_hidden="true")
    return fan, h("p.tagline", words("tagline"))


def _language_button(words: Words) -> Node:
    codes = list(LANGUAGES)
    other = codes[(codes.index(words.lang) + 1) % len(codes)]
    return h(
        "button.button.round.language",
        other.upper(),
        type="button",
        lang=other,
        translate="no",
        aria_label=f"{other.upper()}: {LANGUAGES[other].name}",
        does=Set(("lang", other)),
    )


def home(
    lineup: Lineup,
    round_number: int | None,
    items: list[MenuItem],
    words: Words,
    *,
    leads_to_journey: bool,
) -> RenderedPage:
    """The big button leads to the journey or a match, and a small one to the other.

    `round_number` is that of the unfinished match which it goes back to.
    """
    label = words("resume", number=round_number) if round_number else words("play")
    big: AnyAction = Continue()
    small = way_to("journey", Open("journey"), words, "offer")
    if small and leads_to_journey:
        big, small = Open("journey"), button(words("journey.match"), big, look="offer")
    content = stage(
        "home" + when(round_number, "resumes"),
        words("title"),
        party(lineup),
        motto(words),
        button(label, big, look="primary", picture="show", has_focus=True),
        h("p.unseen", words.of(names_of(lineup.seats))),
        h("div.ways", (menu_button(item, words) for item in items)),
    )
    bar = small, _language_button(words)
    return RenderedPage(PagePhase.SETUP, words("title"), content, bar=bar, look="first")
