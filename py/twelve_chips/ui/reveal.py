"""The end of a round, at the seats: chips turn over, sums count up to 21, and a token is won."""

from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.scoring import Result
from twelve_chips.i18n import Words
from twelve_chips.match import narration
from twelve_chips.match.reactions import is_counted
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.ui import parts
from twelve_chips.ui.actions import SkipReveal
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.seat import framed_board, gauge, own_seat, rival_seat, rivals_of, tray

LONG_TITLE = 24


def _chips(scene: Scene, result: Result, seat: int, words: Words) -> tuple[str, list[Node]]:
    """The seat's look, and its tray and gauge. A chip keeps its id, so it glides from the hand."""
    view, chips = scene.view, result.chips[seat]
    is_counting = scene.counted == (seat - view.seat) % len(scene.seats)
    is_open = is_counting or is_counted(scene, seat)
    banked, held = chips[: len(view.banks[seat])], chips[len(view.banks[seat]) :]
    if seat != view.seat:
        # Face down they lie red first, and an order by value would tell of the values.
        held = tuple(sorted(held, key=parts.colour_of, reverse=True))
    slots = []
    for index, chip in enumerate(held):
        colour = parts.colour_of(chip)
        name = f"{colour}-{[*map(parts.colour_of, held[:index])].count(colour)}"
        if seat in scene.open_hands:
            name = f"v{chip}-{held[:index].count(chip)}"
        shown = parts.open_chip(words, chip) if is_open else parts.hidden_chip(words, colour)
        slots.append(h("span.slot", shown, id=f"hand-{seat}-{name}"))
    has_won = scene.counted is None and seat in result.winners
    total = gauge((*banked, *held), view.rules.scoring, words, counts=is_counting, is_best=has_won)
    look = when(is_counting, "counting") + when(has_won, "winner")
    return look, [tray(scene, seat, words, slots), total if is_open else _blank_gauge()]


def _blank_gauge() -> Node:
    count = h("span.count", h("b", "?"))
    return h(
        "span.gauge",
        count,
        h("span.fill"),
        h("span.limit", str(LIMIT)),
        aria_hidden="true",
        key="blank",
    )


def reason_for_result(scene: Scene, result: Result, words: Words) -> str:
    reason = words.of(narration.why_won(scene.view.rules.scoring, result, scene.names))
    people = [seat for seat, participant in enumerate(scene.seats) if participant.is_person]
    if len(people) == 1 and not result.scores[people[0]]:
        return f"{words('went-bust', who=scene.names[people[0]])} {reason}"
    return reason


def _verdict(scene: Scene, result: Result, note: str, words: Words) -> Node:
    ended = h("p.reason", words.of(narration.why_round_ended(scene.view, scene.names)))
    if scene.counted is not None and scene.counted < len(scene.seats):
        return h("div.verdict", h("h2", words("reveal.counting")), ended, key="counting")
    if scene.counted is not None:
        return h("div.verdict.surprise", h("h2", words("reveal.all-over")), key="surprise")
    title = words.of(narration.victory("round", result.winners, scene.names))
    is_all_over = narration.is_all_over(scene.view.rules.scoring, result)
    return h(
        "div.verdict",
        h("p.twist", words("reveal.all-over")) if is_all_over else None,
        h("h2" + when(len(title) > LONG_TITLE, "long"), title),
        None if is_all_over else h("p.reason", reason_for_result(scene, result, words)),
        h("p.note", note) if note else ended._replace(attrs={"class": "ended"}),
    )


def reveal(
    scene: Scene, result: Result, words: Words, note: str = "", actions: Child = None
) -> Node:
    """While it is under way, a tap anywhere on the table skips to its end."""
    skip = SkipReveal() if scene.phase == PagePhase.WAIT else None
    if skip:
        actions = parts.button(words("reveal.skip"), skip, picture="next", has_focus=True)
    rivals = (
        rival_seat(scene, seat, *_chips(scene, result, seat, words), words)
        for seat in rivals_of(scene)
    )
    look, own = _chips(scene, result, scene.view.seat, words)
    layout = h(
        f"div.layout.reveal.for-{len(scene.seats)}",
        h("div.rivals", rivals),
        _verdict(scene, result, note, words),
        own_seat(scene, look, own, h("div.actions", actions), words),
        key=f"{scene.view.seat} of {len(scene.seats)}",
    )
    return framed_board(layout, words, skip)
