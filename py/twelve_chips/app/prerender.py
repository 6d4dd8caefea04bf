"""What a visit will open on, as markup that the loader can show before Python is up.

A press on it is remembered, and carried out once the game has started.
"""

from typing import NamedTuple

from twelve_chips.app import frame
from twelve_chips.app.routes import FEATURES
from twelve_chips.features.home.render import home
from twelve_chips.features.home.screen import Home
from twelve_chips.features.table.screen import MatchPage
from twelve_chips.i18n import Words
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.feature import menu_items
from twelve_chips.screens.navigator import Navigator
from twelve_chips.storage.saves import open_entry
from twelve_chips.ui.actions import Continue
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.nodes import MARKS, to_html
from twelve_chips.work import Work


class Prerendered(NamedTuple):
    html: str
    lang: str
    entry: str
    """A tab with open slots of its own comes back to this picture only if they hold this."""


def first_screen(words: Words, *, can_invite: bool) -> str:
    """For someone who has never been here."""
    items = menu_items(FEATURES, "home", "relays" * can_invite)
    return _markup(home(Lineup(), None, items, words, leads_to_journey=True), words)


def next_visit(navigator: Navigator) -> Work[Prerendered | None]:
    """None unless it is sure what this address will show."""
    context, slots, controller = navigator.context, navigator.slots, navigator.slots.controller
    if (
        not isinstance(navigator.root, Home | MatchPage)
        or navigator.screens
        or context.store.has_unsaved
        or not slots.is_last_open
    ):
        return None
    page: Home | MatchPage
    if controller and controller.source.save.is_unfinished:
        # Built anew, as the next visit will, so that a hand which is on show now is covered.
        source = LocalSource(context, controller.source.save, lambda save: save)
        page, slot = MatchPage(navigator, MatchController(context, source)), slots.slot
        page.controller.pace.has_landed = True
    elif not slots.address and navigator.lineup == context.settings.lineup:
        page, slot = Home(navigator), ""
        page.resume()
    else:
        return None
    words = context.words
    yield
    drawing = page.draw(words)
    yield
    return Prerendered(_markup(drawing, words), words.lang, open_entry(slots.address, slot))


def _markup(drawing: RenderedPage, words: Words) -> str:
    status = frame.Status({}, [], has_update=False)
    html = to_html(frame.framed(drawing, None, status, words).children[0])
    # It lies inside the loading page's main part. Users' text has no bare `<` or `"`.
    html = html.replace("<main ", "<div ").replace("</main>", "</div>")
    # Scripts take the page's hooks to mean that the game is up, so only Play keeps its own.
    for mark in MARKS:
        html = html.replace(f' {mark}="', f' early-{mark}="')
    play = f'data-action="{Continue.name}"'
    is_setup = drawing.phase == PagePhase.SETUP
    return html.replace(f" early-{play}", f" early-{play} {play}") if is_setup else html
