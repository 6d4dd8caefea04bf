"""The player's score beside the friend's."""

from twelve_chips.i18n import Words
from twelve_chips.records.challenge import Score
from twelve_chips.screens.screen import ResultPanel
from twelve_chips.ui.nodes import Child, h
from twelve_chips.ui.score import score_row


class ChallengeResult(ResultPanel):
    def __init__(self, own: Score, friend: Score | None) -> None:
        self._own, self._friend = own, friend

    def draw(self, words: Words) -> Child:
        own, friend = self._own, self._friend
        lead = own.points - friend.points if friend else 0
        return h(
            "ul.scores",
            score_row(words("you" if friend else "score.own"), own, words, is_ahead=lead > 0),
            score_row(words("score.friend"), friend, words, is_ahead=lead < 0) if friend else None,
        )
