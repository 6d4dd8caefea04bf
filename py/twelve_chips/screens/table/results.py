"""The end of a round and of a match."""

from itertools import accumulate

from twelve_chips.engine.rules import TOKENS_TO_WIN
from twelve_chips.engine.scoring import Result
from twelve_chips.i18n import Words
from twelve_chips.match import narration
from twelve_chips.match.scene import Scene
from twelve_chips.ui import parts
from twelve_chips.ui.art import face_of
from twelve_chips.ui.nodes import Child, Node, h, when

CONFETTI = 24


def _row(scene: Scene, result: Result, seat: int, words: Words) -> Node:
    fate = narration.fate(scene.view.rules.scoring, result, seat)
    has_won, chips = seat in result.winners, result.chips[seat]
    # The running sums are drawn by the style sheet, one after another, before the total shows.
    running = (h("i", data_sum=total) for total in accumulate(chips[:-1]))
    return h(
        "li.score" + when(has_won, "winner") + when(fate, "over"),
        face_of(scene.seats[seat], seat),
        parts.name_tag(words.of(scene.names[seat])),
        parts.tokens(words, scene.view.tokens[seat], is_last_new=has_won),
        h("span.stack", (parts.open_chip(words, chip) for chip in chips)),
        h(
            "span.total",
            h("span.count", h("span", running, aria_hidden="true"), h("b", str(result.sums[seat]))),
            h("small.fate", words.of(fate)) if fate else None,
        ),
    )


def results(scene: Scene, result: Result, words: Words, note: str, actions: Child) -> Node:
    title = words.of(narration.victory("round", result.winners, scene.names))
    reason = words.of(narration.why_won(scene.view.rules.scoring, result, scene.names))
    people = [seat for seat, participant in enumerate(scene.seats) if participant.is_person]
    if len(people) == 1 and not result.scores[people[0]]:
        reason = f"{words('went-bust', who=scene.names[people[0]])} {reason}"
    party = prize = None
    if scene.winners:
        title = words.of(narration.victory("match", list(scene.winners), scene.names))
        prize = h(
            "p.prize",
            parts.tokens(words, TOKENS_TO_WIN),
            words.of(narration.why_match_won(list(scene.winners), scene.names)),
        )
        if any(scene.seats[seat].is_person for seat in scene.winners):
            party = h("div.confetti", (h("i") for _ in range(CONFETTI)), aria_hidden="true")
    is_wordy = any(parts.is_long(words.of(name)) for name in scene.names)
    champions = (face_of(scene.seats[seat], seat) for seat in scene.winners)
    return h(
        "div.board.results" + when(is_wordy, "wordy") + when(party, "party"),
        party,
        h(
            "div.summary",
            h(
                "div.verdict",
                h("div.champions", champions) if scene.winners else None,
                h("h2", title),
                prize,
                h("p.reason", reason),
                h("p.note", note) if note else None,
            ),
            h("ul.scores", (_row(scene, result, seat, words) for seat in range(len(scene.seats)))),
            h("div.actions", actions),
        ),
        key="results",
    )
