from typing import NamedTuple

from twelve_chips.engine.record import Participant
from twelve_chips.features.journey import prizes
from twelve_chips.features.journey.actions import NewDeal, SameDeal
from twelve_chips.features.journey.render import conditions, stars
from twelve_chips.features.journey.table import JourneyTable
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.cast import cast_of
from twelve_chips.screens.table.trophy import CONFETTI
from twelve_chips.ui.actions import Close, Open
from twelve_chips.ui.art import face, figure
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, go_on
from twelve_chips.ui.stage import in_the_middle, stage


class TryResult(NamedTuple):
    earned: list[bool]
    turn: Phrase | None
    """Where a lost try turned."""
    stars_before: int
    stars_now: int
    """On the whole journey."""


def _new_prizes(result: TryResult, words: Words) -> Node | None:
    span = result.stars_before, result.stars_now
    pictures = [
        *map(face, prizes.opened(prizes.PRIZE_FACES, *span)),
        *(h("span.swatch", data_cloth=cloth) for cloth in prizes.opened(prizes.CLOTHS, *span)),
    ]
    if not pictures:
        return None
    label = h("span", words("prizes.new" if len(pictures) == 1 else "prizes.several"))
    return h("button.button.new-prizes", pictures, label, type="button", does=Open("prizes"))


def result_page(
    table: JourneyTable, seats: tuple[Participant, ...], result: TryResult, words: Words
) -> tuple[Node, str]:
    """And what a screen reader is told."""
    own, *rivals = cast_of(seats)
    to_map = button(words("journey.map"), Close(), picture="journey")
    if result.turn:
        title, told = words("journey.lost"), words.of(result.turn)
        party = in_the_middle([figure(own, "thinking", "chief")], [*map(figure, rivals)])
        again = go_on(words("journey.same-deals" if table.is_match else "journey.same-deal"))
        other = button(words("journey.other-deal"), NewDeal(), picture="next")
        card, ways = h("div.card", h("p.turn", told)), h("div.actions", again, other, to_map)
        return stage("trophy.try-result", title, party, card, ways), f"{title} {told}"
    count = sum(result.earned)
    title = words(f"journey.won-{count}")
    party = in_the_middle([figure(own, "cheering", "chief")], [*map(figure, rivals)])
    card = h("div.card", conditions(table, result.earned, words), _new_prizes(result, words))
    replay = button(words("journey.replay"), SameDeal(), picture="take-back")
    ways = h("div.actions", go_on(words("journey.next")), replay, to_map)
    confetti = h("div.confetti", [h("i")] * CONFETTI, aria_hidden="true")
    page = stage("trophy.try-result", title, party, stars(count, words), card, ways, over=confetti)
    return page, f"{title} {words('stars', n=count)}"
