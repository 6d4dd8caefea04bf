"""The end of a match."""

from twelve_chips.engine.scoring import Result
from twelve_chips.i18n import Words
from twelve_chips.match import narration
from twelve_chips.match.cast import cast_of
from twelve_chips.match.scene import Scene
from twelve_chips.ui import parts
from twelve_chips.ui.art import face_of, figure
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.reveal import reason_for_result
from twelve_chips.ui.stage import in_the_middle, stage

CONFETTI = 24


def _standing(scene: Scene, result: Result, seat: int, words: Words) -> Node:
    """With the last round's chips, for someone who skipped their counting."""
    return h(
        "li" + when(seat in scene.winners, "winner"),
        face_of(scene.seats, seat),
        parts.name_tag(words.of(scene.names[seat])),
        h("span.row", (parts.open_chip(words, chip) for chip in result.chips[seat])),
        h("b", str(result.sums[seat])),
        parts.tokens(words, scene.view.tokens[seat], scene.view.rules.tokens_to_win),
    )


def trophy(scene: Scene, result: Result, words: Words, note: str, *ending: Child) -> Node:
    winners, cast = list(scene.winners), cast_of(scene.seats)
    # A bot's win is no cause for a party.
    is_party = any(scene.seats[seat].is_person for seat in winners)
    party = in_the_middle(
        [figure(cast[seat], "cheering", "chief") for seat in winners],
        [figure(each, "sulking") for seat, each in enumerate(cast) if seat not in winners],
    )
    why = words.of(narration.why_match_won(scene.view.rules, winners, scene.names))
    card = h(
        "div.card",
        h("p.reason", f"{reason_for_result(scene, result, words)} {why}"),
        h("ul.standings", (_standing(scene, result, seat, words) for seat in range(len(cast)))),
        h("p.about", note) if note else None,
    )
    return stage(
        "trophy",
        words.of(narration.victory("match", winners, scene.names)),
        party,
        h("div.cup") if is_party else None,
        card,
        h("div.actions", ending),
        over=h("div.confetti", [h("i")] * CONFETTI, aria_hidden="true") if is_party else None,
    )
