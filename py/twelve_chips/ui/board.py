"""The table: the seats round the centre, and the line that says what to do."""

from collections.abc import Iterator

from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT
from twelve_chips.engine.tricks import centre_by_seat, current_trick
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Words
from twelve_chips.match.scene import Scene
from twelve_chips.ui import parts
from twelve_chips.ui.actions import BarredChip, Chip
from twelve_chips.ui.art import face_of, icon
from twelve_chips.ui.nodes import Child, Node, h, when

# Clockwise from the seat whose view this is.
PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}
_LONG_LINE = 70


def _place(scene: Scene, seat: int) -> str:
    players = len(scene.seats)
    return PLACES[players][(seat - scene.view.seat) % players]


def _odds(scene: Scene, chip: int, words: Words) -> tuple[Node | None, str]:
    """A chip's chance as a badge, and in words for its label."""
    if not scene.badges or chip not in scene.badges:
        return None, ""
    percent, proof, is_best = scene.badges[chip]
    badge = h(
        "span.odds" + when(proof, f"sure-{proof}") + when(is_best, "best"),
        words("odds.proved" if proof else "odds.estimate", percent=percent),
        data_odds=chip,
        aria_hidden="true",
    )
    told = words(f"chip.sure-{proof}") if proof else words("chip.odds", percent=percent)
    return badge, told + (words("chip.best") if is_best else "")


def _is_pointed(scene: Scene, chip: int, phase: Phase) -> bool:
    return scene.pointed == chip and scene.view.phase == phase


def _live_chip(scene: Scene, chip: int, phase: Phase, words: Words) -> Child:
    """A face-up chip in the viewer's hand or the centre, where it may be chosen in `phase`."""
    badge, odds = _odds(scene, chip, words) if scene.view.phase == phase else (None, "")
    if not scene.phase.asks_for_a_chip or scene.view.phase != phase:
        return parts.open_chip(words, chip), badge, h("span.unseen", odds) if odds else None
    is_legal = chip in scene.view.legal_moves()
    name = parts.chip_name(words, chip)
    button = h(
        f"button.chip.{parts.colour_of(chip)}" + when(not is_legal, "barred"),
        parts.chip_face(chip),
        type="button",
        aria_label=(
            words(f"chip.{phase}", chip=name) if is_legal else words("chip.barred", chip=name)
        )
        + odds,
        title=None if is_legal else words("refusal.red-first", chip=chip),
        does=Chip(chip) if is_legal else BarredChip(chip),
        data_focus=is_legal,
    )
    return button, badge


def _hand(scene: Scene, seat: int, words: Words) -> Iterator[Node]:
    if seat in scene.open_hands:
        hand, is_own = scene.open_hands[seat], seat == scene.view.seat
        for index, chip in enumerate(hand):
            shown = (
                _live_chip(scene, chip, Phase.PLAY, words)
                if is_own
                else parts.open_chip(words, chip)
            )
            copy = hand[:index].count(chip)
            is_moving = seat == scene.view.to_move and _is_pointed(scene, chip, Phase.PLAY)
            look = when(is_moving and not copy, "pointed")
            yield h(f"span.slot{look}", shown, id=f"hand-{seat}-v{chip}-{copy}")
        return
    known = scene.memory.known[seat] if scene.memory else []
    for colour, count in zip(("red", "blue"), scene.view.colours[seat], strict=True):
        remembered = (chip for chip in known if parts.colour_of(chip) == colour)
        for index in range(count):
            chip_back = parts.hidden_chip(words, colour, next(remembered, None))
            yield h("span.slot", chip_back, id=f"hand-{seat}-{colour}-{index}")


def _chips(scene: Scene, seat: int, words: Words) -> Node:
    banked = scene.view.banks[seat]
    hand = list(_hand(scene, seat, words))
    vacant = (h("span.vacant") for _ in range(CHIPS_PER_SEAT - len(banked) - len(hand)))
    bank = h(
        "span.bank",
        (
            h("span.slot.banked", parts.open_chip(words, chip), id=f"bank-{seat}-{index}")
            for index, chip in enumerate(banked)
        ),
        h("span.bank-total", icon("lock"), h("b", str(sum(banked))), aria_hidden="true"),
        role="group",
        aria_label=words("bank", total=sum(banked)),
    )
    held = h("span.hand", hand, vacant, role="group", aria_label=words("hand"))
    return h("div.chips", bank if banked else None, held)


def _sum(scene: Scene, seat: int, words: Words) -> Node | None:
    if seat not in scene.open_hands:
        return None
    total = sum(scene.open_hands[seat]) + sum(scene.view.banks[seat])
    standing = "over" if total > LIMIT else "exact" if total == LIMIT else "under"
    if total == LIMIT and len(scene.open_hands[seat] + scene.view.banks[seat]) < CHIPS_PER_SEAT:
        standing = "full"
    gap = words(f"sum.{standing}", gap=abs(total - LIMIT))
    is_halved = total > LIMIT and scene.view.rules.scoring == "halve"
    if is_halved:
        gap = words("sum.halved", score=total / 2)
    return h(
        f"span.sum.{standing}",
        h("span.figures", h("b", str(total)), f" / {LIMIT}"),
        h("small", gap) if seat == scene.view.seat else None,
        h("small", words.of(total / 2)) if is_halved and seat != scene.view.seat else None,
        role="img",
        aria_label=words("sum", total=total, gap=gap),
    )


def _seat(scene: Scene, seat: int, words: Words) -> Node:
    view, name = scene.view, words.of(scene.names[seat])
    player = scene.seats[seat].player
    has_turn = view.to_move == seat and view.phase != Phase.OVER and not scene.is_made_for_another
    flag = h(
        "span.leader", icon("leader"), role="img", aria_label=words("leader"), title=words("leader")
    )
    level = "" if scene.seats[seat].is_person else words(f"level.{player}")
    return h(
        f"div.seat.{_place(scene, seat)}"
        + when(has_turn, "turn")
        + when(has_turn and scene.is_thinking, "thinking"),
        h(
            "div.who",
            h(
                "span.portrait",
                face_of(scene.seats[seat], seat),
                flag if view.leader == seat else None,
            ),
            parts.name_tag(name),
            h("span.standing", parts.tokens(words, view.tokens[seat]), h("small.level", level)),
            _sum(scene, seat, words),
        ),
        _chips(scene, seat, words),
        id=f"seat-{seat}",
        role="group",
        aria_label=words("seat.turn", who=scene.names[seat]) if has_turn else name,
    )


def _centre(scene: Scene, words: Words) -> Node:
    view, players = scene.view, len(scene.seats)
    lying, trick = centre_by_seat(view), current_trick(view)
    opener = trick[0].seat if trick else view.leader
    pointed = next((s for s, chip in lying.items() if _is_pointed(scene, chip, Phase.TAKE)), None)
    spots = []
    for seat in ((opener + turn) % players for turn in range(players)):
        chip = lying.get(seat)
        is_winner = len(lying) == players and seat == view.leader
        slot = None
        if chip:
            shown = _live_chip(scene, chip, Phase.TAKE, words)
            look = when(is_winner, "winning") + when(seat == pointed, "pointed")
            slot = h(f"span.slot{look}", shown, id=f"centre-{seat}")
        spots.append(h(f"span.spot.{_place(scene, seat)}", slot, key=_place(scene, seat)))
    ring = h("div.ring", spots, key=str(opener), role="group", aria_label=words("centre"))
    return h("div.centre", ring)


def prompt(scene: Scene, words: Words, *extra: Child) -> Node:
    remark = words.of(scene.remark) if scene.remark else ""
    if not remark and scene.memory and scene.memory.unseen:
        remark = words("memory.unseen", chips=", ".join(map(str, scene.memory.unseen)))
    line = words.of(scene.prompt)
    return h(
        "div.prompt" + when(scene.phase.asks_for_a_chip, "yours"),
        h("p.news", words.of(scene.news)) if scene.news else None,
        h("p.line" + when(len(line) > _LONG_LINE, "long"), line),
        h("p.remark", remark) if remark else None,
        None if scene.progress is None else parts.bar(line, scene.progress),
        extra,
    )


def board(scene: Scene, words: Words, say: Node | None) -> Node:
    """`say` goes between the centre and the viewer's seat."""
    own, players = scene.view.seat, len(scene.seats)
    others = (_seat(scene, (own + turn) % players, words) for turn in range(1, players))
    layout = h(
        f"div.layout.for-{players}",
        others,
        _centre(scene, words),
        say,
        _seat(scene, own, words),
        key=f"{own} of {players}",
    )
    return h("div.board", layout, id="board", role="group", aria_label=words("table"), tabindex=-1)
