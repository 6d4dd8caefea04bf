"""One seat's place at the table: its animal, its name, its tray and its gauge."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Phrase, Words
from twelve_chips.match.cast import cast_of
from twelve_chips.match.reactions import mood_of
from twelve_chips.match.scene import Scene
from twelve_chips.ui import parts
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.art import face, figure
from twelve_chips.ui.nodes import Child, Node, h, when


def tray(scene: Scene, seat: int, words: Words, more: Sequence[Node] = ()) -> Node:
    """The bank's four places. At the reveal the rest of the seat's chips join it."""
    banked = scene.view.banks[seat]
    slots = (
        h(
            "span.slot.banked"
            + when(seat == scene.view.leader and index == len(banked) - 1, "latest"),
            parts.open_chip(words, chip),
            id=f"bank-{seat}-{index}",
        )
        for index, chip in enumerate(banked)
    )
    vacant = [h("span.vacant")] * (CHIPS_PER_SEAT - len(banked) - len(more))
    label = words("bank", total=sum(banked))
    return h("span.tray", slots, more, vacant, role="group", aria_label=label)


def gauge(
    chips: Sequence[int], scoring: str, words: Words, *, counts: bool = False, is_best: bool = False
) -> Node:
    """The sum, on a track that ends at 21. If it `counts`, the style sheet shows each step."""
    total = sum(chips)
    standing = "over" if total > LIMIT else "exact" if total == LIMIT else "under"
    if total == LIMIT and len(chips) < CHIPS_PER_SEAT:
        standing = "full"
    gap, end = words(f"sum.{standing}", gap=abs(total - LIMIT)), str(LIMIT)
    if is_halved := total > LIMIT and scoring == "halve":
        gap, end = words("sum.halved", score=total / 2), f"½ {words.of(total / 2)}"
    steps = (h("i", str(each)) for each in accumulate(chips[:-1])) if counts else None
    return h(
        "span.gauge"
        + when(total > LIMIT, "halved" if is_halved else "over")
        + when(is_best, "best"),
        h("span.count", steps, h("b", str(total))),
        h("span.fill", (h(f"i.{parts.colour_of(chip)}", data_worth=chip) for chip in chips)),
        h("span.limit", end),
        role="img",
        aria_label=words("sum", total=total, gap=gap),
        translate="no",
    )


def _name_plate(scene: Scene, seat: int, words: Words) -> Node:
    has_won = scene.result is not None and seat in scene.result.winners
    is_awarded = has_won and scene.counted is None
    tokens = parts.tokens(
        words,
        scene.view.tokens[seat] - has_won + is_awarded,
        scene.view.rules.tokens_to_win,
        is_last_new=is_awarded,
    )
    return h("div.who", parts.name_tag(words.of(scene.names[seat])), tokens)


def _frame(scene: Scene, seat: int, look: str, words: Words, *content: Child) -> Node:
    view, participant, label = scene.view, scene.seats[seat], words.of(scene.names[seat])
    has_turn = view.to_move == seat and view.phase != Phase.OVER and not scene.is_made_for_another
    if has_turn:
        label = words("seat.turn", who=scene.names[seat])
    elif not participant.is_person:
        label = words("seat.bot", name=label, level=words(f"level.{participant.player}"))
    selector = f"div.seat{look}" + when(has_turn, "turn") + when(seat in scene.lit_seats, "lit")
    return h(selector, content, id=f"seat-{seat}", role="group", aria_label=label)


def _bubble(said: Phrase | None, words: Words) -> Node | None:
    return h("p.bubble", words.of(said), key=said.key, aria_hidden="true") if said else None


def rival_seat(scene: Scene, seat: int, look: str, chips: Iterable[Child], words: Words) -> Node:
    speaker, said = scene.speech or (None, None)
    bubble = _bubble(said if speaker == seat else None, words)
    animal = figure(cast_of(scene.seats)[seat], mood_of(scene, seat))
    content = (
        h("div.figure", animal, bubble),
        _name_plate(scene, seat, words),
        h("div.chips", chips),
    )
    return _frame(scene, seat, look, words, content)


def own_seat(scene: Scene, look: str, bank: Iterable[Child], last: Node, words: Words) -> Node:
    seat = scene.view.seat
    animal = face(cast_of(scene.seats)[seat], mood_of(scene, seat) if scene.result else "idle")
    me = h("div.me", animal, _name_plate(scene, seat, words), _bubble(scene.own_speech, words))
    return _frame(scene, seat, f".own{look}", words, me, h("div.bank", bank), last)


def rivals_of(scene: Scene) -> list[int]:
    """Clockwise from the viewer, which is left to right."""
    players = len(scene.seats)
    return [(scene.view.seat + turn) % players for turn in range(1, players)]


def framed_board(layout: Node, words: Words, does: AnyAction | None = None) -> Node:
    label = words("table")
    return h(
        "div.board", layout, id="board", role="group", aria_label=label, tabindex=-1, does=does
    )
