"""A round's moves as a table: a column a seat, a row a trick."""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import Literal, NamedTuple

from twelve_chips.engine.view import Phase, Step
from twelve_chips.i18n import Words
from twelve_chips.match.scene import CursorState, Scene
from twelve_chips.ui.actions import GoToStep
from twelve_chips.ui.art import face_of, icon
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import chip_face, chip_name, colour_of, select


class _Link(NamedTuple):
    place: int
    """The place in the whole match that a move leads to."""
    is_current: bool
    flaw: Literal["", "mistake", "comment"]


def _chip(step: Step, words: Words, *, is_banked: bool) -> Child:
    what = "banked" if is_banked else "played" if step.phase == Phase.PLAY else "took"
    label = words(f"trick.{what}", chip=chip_name(words, step.chip))
    chip = h(
        f"span.chip.{colour_of(step.chip)}", chip_face(step.chip), role="img", aria_label=label
    )
    return chip, icon("lock") if is_banked else None


def _move(step: Step, words: Words, link: _Link | None, *, is_banked: bool, is_seen: bool) -> Node:
    shown = _chip(step, words, is_banked=is_banked)
    move = _button(shown, link, words) if link else h("span.move", shown)
    return h(f"span.{step.phase}" + when(is_seen, "seen"), move)


def _button(shown: Child, link: _Link, words: Words) -> Node:
    flaw = None
    if link.flaw == "mistake":
        flaw = h("span.flaw", "?", role="img", aria_label=words("review.mistake"))
    elif link.flaw == "comment":
        flaw = h("span.flaw.said", "…", role="img", aria_label=words("replay.commented"))
    current = "step" if link.is_current else None
    return h(
        "button.move", shown, flaw, type="button", aria_current=current, does=GoToStep(link.place)
    )


@lru_cache(maxsize=32)
def _row(
    trick: tuple[Step, ...],
    start: int,
    players: int,
    since: int,
    links: tuple[_Link | None, ...],
    words: Words,
) -> Node:
    """Cached, since a step through a round changes one row or two."""
    winner = max(trick[:players], key=lambda step: step.chip) if trick[players - 1 :] else None
    cells: list[list[Node]] = [[] for _ in range(players)]
    for index, (step, link) in enumerate(zip(trick, links, strict=True), start):
        is_banked, is_seen = index == start + players, index < since
        cells[step.seat].append(_move(step, words, link, is_banked=is_banked, is_seen=is_seen))
    number = h("th", str(start // (2 * players) + 1), scope="row")
    columns = (
        h("td" + when(winner and winner.seat == seat, "winner"), h("span.moves", moves))
        for seat, moves in enumerate(cells)
    )
    return h("tr", number, columns, key=str(start))


def move_table(
    scene: Scene,
    steps: tuple[Step, ...],
    words: Words,
    *,
    since: int = 0,
    link_at: Callable[[int], _Link | None] = lambda _: None,
    below: Callable[[int], Child] = lambda _: None,
) -> Node:
    """From the trick that holds step `since`. The chips before that step are dimmed.

    `below` gives more rows to go under a trick, by its number; 0 is the deal.
    """
    players = len(scene.seats)
    length = 2 * players
    rows = [below(0)]
    for start in range(since - since % length, len(steps), length):
        trick = steps[start : start + length]
        links = tuple(map(link_at, range(start, start + len(trick))))
        rows += _row(trick, start, players, since, links, words), below(start // length + 1)
    heads = (
        h("th", face_of(scene.seats, seat), h("bdi", words.of(name), translate="no"), scope="col")
        for seat, name in enumerate(scene.names)
    )
    corner = h("th", h("span.unseen", words("trick.number")), scope="col")
    return h(f"table.tricks.of-{players}", h("thead", h("tr", corner, heads)), h("tbody", rows))


def move_list(
    scene: Scene,
    cursor_state: CursorState,
    words: Words,
    *,
    after: bool = False,
    mistakes: Container[int] = (),
    commented: Container[int] = (),
    below: Callable[[int], Child] = lambda _: None,
) -> Node:
    """Each move leads to the position before it, or else `after` it. The marks are by step."""
    start = cursor_state.starts[cursor_state.round_index]

    def link(step: int) -> _Link:
        return _Link(
            start + step + after,
            step + after == cursor_state.step,
            "mistake" if step in mistakes else "comment" if step in commented else "",
        )

    rounds = {
        index: words("round", number=number) for number, index in enumerate(cursor_state.starts, 1)
    }
    picker = select(words("review.round"), "round", start, rounds, GoToStep)
    moves = (
        move_table(scene, cursor_state.steps, words, link_at=link, below=below)
        if cursor_state.steps or below(0)
        else None
    )
    return h(
        "div.move-list",
        picker if len(rounds) > 1 else None,
        moves,
        role="group",
        aria_label=words("review.list"),
    )
