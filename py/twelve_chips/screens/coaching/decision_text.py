"""What the review says of a decision."""

from twelve_chips.coach.analysis import Verdict
from twelve_chips.coach.review import Decision, matters, percent
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match import narration
from twelve_chips.match.scene import Name


def _figure(verdict: Verdict) -> Phrase:
    return phrase("odds.proved" if verdict.proof else "odds.estimate", percent=percent(verdict))


def move_made(decision: Decision, names: list[Name]) -> Phrase:
    return narration.coming_move(decision.view, decision.chosen, names)


def advice(decision: Decision) -> Phrase:
    if decision.loses_sure_win:
        return phrase("review.win-lost", best=decision.best)
    return phrase("review.better", best=decision.best)


def headline(decision: Decision, names: list[Name], *, in_words: bool = False) -> Phrase:
    """The move that was made, and what it was worth."""
    chosen, best = decision.verdicts[decision.chosen], decision.verdicts[decision.best]
    if decision.is_mistake and in_words:
        worth = phrase("review.advice", advice=advice(decision))
    elif decision.is_mistake:
        worth = phrase(
            "review.costs", advice=advice(decision), chosen=_figure(chosen), best=_figure(best)
        )
    elif not matters(decision.verdicts):
        return move_made(decision, names)
    else:
        worth = phrase("review.good" if decision.cost else "review.best")
    return phrase("sentences", first=move_made(decision, names), second=worth)
