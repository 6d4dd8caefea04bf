"""A match's score out of 100, for deals that others have played too."""

from twelve_chips.i18n import Words
from twelve_chips.records.challenge import TOP_SCORE, Score
from twelve_chips.ui.nodes import Node, h, when


def score_row(label: str, score: Score, words: Words, *, is_ahead: bool) -> Node:
    rounds = (h("i.token" + when(won, "won")) for won in score.rounds)
    tally = words("score.rounds", won=sum(score.rounds), count=len(score.rounds))
    return h(
        "li" + when(is_ahead, "ahead"),
        h("span", label),
        h("b", words("score", score=score.points, top=TOP_SCORE)),
        h("span.tokens", rounds, role="img", aria_label=tally),
        h("small", words("assisted")) if score.assisted else None,
        title=words("score.about"),
    )
