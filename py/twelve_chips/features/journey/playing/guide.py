"""What the table says when it is the player's turn."""

from twelve_chips.engine.memory import recall
from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT
from twelve_chips.engine.view import Phase, View
from twelve_chips.features.journey.table import Guidance, JourneyTable
from twelve_chips.features.journey.tips import advice_of
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Scene


def _rule(view: View) -> Phrase:
    """The rule that this move shows."""
    if view.phase == Phase.PLAY:
        if len(view.hand) == 1:
            return phrase("guide.last-chip")
        is_opening = view.total > LIMIT and not view.banks[view.seat]
        return phrase("guide.start", total=view.total) if is_opening else phrase("guide.play")
    if view.leader != view.seat:
        return phrase("guide.hand")
    if len(view.banks[view.seat]) == CHIPS_PER_SEAT - 1:
        return phrase("guide.fill")
    return phrase("guide.red")


def with_missed_takes(scene: Scene, tricks_missed: int) -> Scene:
    """For the player's first trick, it shows the chips that were taken before they sat down."""
    view = scene.view
    if (
        scene.memory
        or not tricks_missed
        or len(view.steps) // (2 * len(scene.seats)) > tricks_missed
    ):
        return scene
    return scene._replace(memory=recall(view)._replace(unseen=[]))


def guided(scene: Scene, table: JourneyTable) -> Scene:
    if not scene.phase.asks_for_a_chip:
        return scene
    if advice := advice_of(table.told, scene.view):
        # The usual line says where a taken chip goes, which the tip does not.
        news = scene.prompt if scene.view.phase == Phase.TAKE else None
        offered = tuple(advice.chips) if table.guidance == Guidance.STRICT else None
        return scene._replace(prompt=advice.tip, news=news, offered=offered)
    if table.guidance != Guidance.TIPS:
        return scene._replace(prompt=_rule(scene.view), news=None)
    return scene
