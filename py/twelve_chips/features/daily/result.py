"""A finished daily deal: its score, the streak, and a line to share."""

from twelve_chips.engine.match import Match
from twelve_chips.i18n import Words, phrase
from twelve_chips.records.challenge import TOP_SCORE, score_in
from twelve_chips.screens.screen import ResultPanel
from twelve_chips.services.context import Context
from twelve_chips.storage.history import streak
from twelve_chips.ui.nodes import Child, h
from twelve_chips.ui.score import score_row


class DailyResult(ResultPanel):
    def __init__(self, context: Context, match: Match) -> None:
        self._score = score_in(match)
        self._streak: int | None = None

        def counted(days: set[str]) -> None:
            self._streak = streak(days | {match.setup.daily}, context.today)
            context.changed()

        context.history.days(counted)

    def note(self, words: Words) -> str:
        return "" if self._streak is None else words("daily.streak", n=self._streak)

    def draw(self, words: Words) -> Child:
        return h("ul.scores", score_row(words("score.own"), self._score, words, is_ahead=False))


def daily_line(context: Context, match: Match) -> str:
    """Rounds won and lost and the score, and nothing of the chips."""
    score, day, site = score_in(match), match.setup.daily, context.platform.site_url
    rounds = "".join("🟡" if won else "⚫" for won in score.rounds)
    outcome = phrase("score", score=score.points, top=TOP_SCORE)
    if score.assisted:
        outcome = phrase("clauses", first=outcome, second=phrase("assisted"))
    line = context.words("daily.line", date=day, rounds=rounds, outcome=outcome)
    return f"{line} {site}?daily={day}" if site else line
