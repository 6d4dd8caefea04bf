"""What is added to a match's result: the score beside a friend's, and what to try next."""

from twelve_chips.features.challenges.store import challenge_of
from twelve_chips.features.history.progress.suggestion import Suggestion
from twelve_chips.i18n import Words
from twelve_chips.records.challenge import TOP_SCORE, Score, score_in
from twelve_chips.screens.navigator import Navigator
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction
from twelve_chips.ui.nodes import Node, h, when


def _score(label: str, score: Score, words: Words, *, is_ahead: bool) -> Node:
    rounds = (h("i.token" + when(won, "won")) for won in score.rounds)
    tally = words("score.rounds", won=sum(score.rounds), count=len(score.rounds))
    return h(
        "li" + when(is_ahead, "ahead"),
        h("span", label),
        h("b", words("score", score=score.score, top=TOP_SCORE)),
        h("span.tokens", rounds, role="img", aria_label=tally),
        h("small", words("assisted")) if score.assisted else None,
        title=words("score.about"),
    )


class Afterword:
    def __init__(self, navigator: Navigator, save: Save) -> None:
        challenge = challenge_of(save, navigator.context.store)
        is_scored = challenge or save.match.setup.daily
        self.own = score_in(save.match) if is_scored else None
        self._friend = challenge.to_beat if challenge else None
        self._suggestion = None if is_scored else Suggestion(navigator, save)

    def act(self, action: AnyAction) -> bool:
        return bool(self._suggestion and self._suggestion.act(action))

    def draw(self, words: Words) -> Node | None:
        own, friend = self.own, self._friend
        if not own:
            return self._suggestion.draw(words) if self._suggestion else None
        lead = own.score - friend.score if friend else 0
        return h(
            "ul.showings",
            _score(words("you" if friend else "score.own"), own, words, is_ahead=lead > 0),
            _score(words("score.friend"), friend, words, is_ahead=lead < 0) if friend else None,
        )
