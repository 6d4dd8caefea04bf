"""The chart of the levels, which also picks the rival, and the buttons that start play."""

from twelve_chips.features.workshop import actions
from twelve_chips.features.workshop.results import LADDER
from twelve_chips.features.workshop.shelved_bot import LadderResult
from twelve_chips.i18n import Words
from twelve_chips.match.cast import animals_of
from twelve_chips.ui.art import face
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import button


def _column(result: LadderResult | None) -> Node:
    """From 0 to 100%, with the interval as a whisker and an equal player's share as a line."""
    shapes = [h("rect.ws-track", x=8, width=24, height=100)]
    if result:
        top, margin = 100 * (1 - result.share), 100 * result.margin
        low, high = min(100, top + margin), max(0, top - margin)
        shapes += [
            h("rect.ws-won", x=8, y=f"{top:.1f}", width=24, height=f"{100 - top:.1f}"),
            h("path.ws-whisker", d=f"M16 {low:.1f}h8M20 {low:.1f}V{high:.1f}M16 {high:.1f}h8"),
        ]
    shapes.append(h("path.ws-half", d="M0 50h40"))
    return h(
        "svg.ws-bar", shapes, viewBox="0 0 40 100", preserveAspectRatio="none", aria_hidden="true"
    )


def _rung(level: str, result: LadderResult | None, code: str, chosen: str, words: Words) -> Node:
    is_beaten = result and result.is_win
    return h(
        "button.ws-rung"
        + when(is_beaten, "beaten")
        + when(result and result.fingerprint != code, "earlier"),
        h("b", f"{result.share:.0%}" if result else "?"),
        _column(result),
        face(animals_of(level)[0], "sulking" if is_beaten else "idle"),
        h("span", words(f"level.{level}")),
        type="button",
        key=level,
        aria_pressed=str(level == chosen).lower(),
        does=actions.PickLevel(level),
    )


def ladder_card(
    results: dict[str, LadderResult], code: str, chosen: str, words: Words, *, is_running: bool
) -> Node:
    """`code` is the fingerprint of the code as it is now."""
    rungs = (_rung(level, results.get(level), code, chosen, words) for level in LADDER)
    has_earlier = any(result.fingerprint != code for result in results.values())
    run = button(words("workshop.run"), actions.Run(), look="primary", picture="show")
    if is_running:
        run = button(words("workshop.stop"), actions.Stop(), look="ws-stop", picture="pause")
    play = button(words("workshop.play"), actions.PlayAgainst(), picture="lineup")
    about = words("workshop.ladder.about" if results else "workshop.ladder.pick")
    return h(
        "section.card.ws-ladder",
        h("div.ws-rungs", rungs, role="group", aria_label=words("workshop.ladder")),
        h("div.ws-start", run._replace(key="button run"), play),
        h("p.about", f"{about} {words('workshop.ladder.earlier')}" if has_earlier else about),
        key="ladder",
    )
