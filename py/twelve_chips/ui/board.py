"""The table in play: the rivals behind it, the centre, the line that says what to do, and me."""

from collections.abc import Iterator

from twelve_chips.engine.tricks import centre_by_seat, current_trick
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import Words
from twelve_chips.match.preview import preview
from twelve_chips.match.scene import Scene
from twelve_chips.ui import parts
from twelve_chips.ui.actions import BarredChip, Chip
from twelve_chips.ui.art import face_of, icon
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.seat import framed_board, gauge, own_seat, rival_seat, rivals_of, tray

_LONG_LINE = 70


def _odds(scene: Scene, chip: int, words: Words) -> tuple[Node | None, str]:
    """A chip's chance as a badge, and in words for its label."""
    if not scene.badges or chip not in scene.badges:
        return None, ""
    percent, proof, is_best, pips = scene.badges[chip]
    shown: Child = words("odds.proved" if proof else "odds.estimate", percent=percent)
    told = words(f"chip.sure-{proof}") if proof else words("chip.odds", percent=percent)
    if pips:
        shown = [h("i" + when(pip < pips[0], "full")) for pip in range(5)]
        told = told if proof else f", {words.of(pips[1])}"
    badge = h(
        "span.odds" + when(proof, f"sure-{proof}") + when(is_best, "best"),
        shown,
        data_odds=chip,
        aria_hidden="true",
    )
    return badge, told + (words("chip.best") if is_best else "")


def _is_pointed(scene: Scene, chip: int, phase: Phase) -> bool:
    return scene.pointed == chip and scene.view.phase == phase


def _live_chip(scene: Scene, chip: int, phase: Phase, words: Words) -> Child:
    """A face-up chip in the viewer's hand or the centre, where it may be chosen in `phase`."""
    badge, odds = _odds(scene, chip, words) if scene.view.phase == phase else (None, "")
    if not scene.phase.asks_for_a_chip or scene.view.phase != phase:
        return parts.open_chip(words, chip), badge, h("span.unseen", odds) if odds else None
    is_legal = chip in scene.view.legal_moves()
    is_offered = is_legal and (scene.offered is None or chip in scene.offered)
    name = parts.chip_name(words, chip)
    button = h(
        f"button.chip.{parts.colour_of(chip)}" + when(not is_offered, "barred"),
        parts.chip_face(chip),
        type="button",
        aria_label=(
            words(f"chip.{phase}", chip=name) if is_legal else words("chip.barred", chip=name)
        )
        + odds,
        title=None if is_legal else words("refusal.red-first", chip=chip),
        does=Chip(chip) if is_offered else BarredChip(chip),
        aria_describedby=f"preview-{chip}" if is_legal and scene.has_previews else None,
        data_focus=is_offered,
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
            look = when(is_moving and not copy, "pointed") + when(chip in scene.lit_chips, "lit")
            yield h(f"span.slot{look}", shown, id=f"hand-{seat}-v{chip}-{copy}")
        return
    known = scene.memory.known[seat] if scene.memory else []
    for colour, count in zip(("red", "blue"), scene.view.colours[seat], strict=True):
        remembered = (chip for chip in known if parts.colour_of(chip) == colour)
        for index in range(count):
            value = next(remembered, None)
            look, chip_back = (
                when(value in scene.lit_chips, "lit"),
                parts.hidden_chip(words, colour, value),
            )
            yield h(f"span.slot{look}", chip_back, id=f"hand-{seat}-{colour}-{index}")


def _chips(scene: Scene, seat: int, words: Words) -> tuple[Node, Node | None, Node]:
    """The tray, the gauge if the hand is open, and the hand."""
    view, total = scene.view, None
    if seat in scene.open_hands:
        total = gauge(view.banks[seat] + scene.open_hands[seat], view.rules.scoring, words)
    hand = h("span.hand", _hand(scene, seat, words), role="group", aria_label=words("hand"))
    return tray(scene, seat, words), total, hand


def _centre(scene: Scene, words: Words) -> Node:
    """A place for each seat, in the order of play. The highest chip so far wears a crown."""
    view, players = scene.view, len(scene.seats)
    lying, trick = centre_by_seat(view), current_trick(view)
    opener = trick[0].seat if trick else view.leader
    highest = max(trick[:players], key=lambda step: step.chip).seat if trick else None
    pointed = next((s for s, chip in lying.items() if _is_pointed(scene, chip, Phase.TAKE)), None)
    spots = []
    for seat in ((opener + turn) % players for turn in range(players)):
        slot = None
        if chip := lying.get(seat):
            look = when(seat == highest and len(trick) <= players, "winning") + when(
                seat == pointed, "pointed"
            )
            look += when(chip in scene.lit_chips, "lit")
            slot = h(
                f"span.slot{look}", _live_chip(scene, chip, Phase.TAKE, words), id=f"centre-{seat}"
            )
        spots.append(h("span.spot", slot, face_of(scene.seats, seat), key=str(seat)))
    dish = h("div.dish", spots, key=str(opener), role="group", aria_label=words("centre"))
    return h("div.centre", dish)


def _news(scene: Scene, words: Words) -> Node | None:
    """The previews share its place, and the style sheet shows that of the chip pointed at."""
    news = h("p.news", words.of(scene.news)) if scene.news else None
    if not scene.has_previews or not scene.phase.asks_for_a_chip:
        return news
    previews = (
        h("p.preview", words.of(preview(scene.view, chip)), id=f"preview-{chip}")
        for chip in scene.view.legal_moves()
    )
    return h("div.previews", news or h("p.news", words("preview.how")), previews)


def prompt(scene: Scene, words: Words) -> Node:
    remark = words.of(scene.remark) if scene.remark else ""
    if not remark and scene.memory and scene.memory.unseen:
        remark = words("memory.unseen", chips=", ".join(map(str, scene.memory.unseen)))
    line = words.of(scene.prompt)
    return h(
        "div.prompt"
        + when(scene.phase.asks_for_a_chip, "yours")
        + when(scene.is_correction, "correction"),
        icon("hint") if scene.is_correction else None,
        _news(scene, words),
        h("p.line" + when(len(line) > _LONG_LINE, "long"), line),
        h("p.remark", remark) if remark else None,
        None if scene.progress is None else parts.bar(line, scene.progress),
    )


def board(scene: Scene, words: Words, *say: Child) -> Node:
    """`say` is the prompt and its buttons, unless they stand in a panel beside the table."""
    rivals = []
    for seat in rivals_of(scene):
        bank, total, hand = _chips(scene, seat, words)
        rivals.append(rival_seat(scene, seat, when(total, "open"), (bank, hand, total), words))
    *bank_and_sum, own_hand = _chips(scene, scene.view.seat, words)
    layout = h(
        f"div.layout.for-{len(scene.seats)}",
        h("div.rivals", rivals),
        _centre(scene, words),
        h("div.say", say) if any(say) else None,
        own_seat(scene, "", bank_and_sum, own_hand, words),
        key=f"{scene.view.seat} of {len(scene.seats)}",
    )
    return framed_board(layout, words)
