"""The puzzles' part of the progress screen."""

from collections import Counter

from twelve_chips.features.puzzles.log import Summary
from twelve_chips.features.puzzles.store import PuzzleStore
from twelve_chips.i18n import Words, phrase
from twelve_chips.screens.requests import ProgressPart
from twelve_chips.ui.nodes import Child, h
from twelve_chips.ui.trend import trend

_MOST_POINTS = 60
_RATING_STEP = 100


def _rating(puzzles: Summary, words: Words) -> Child:
    ratings = [rating for _, rating in puzzles.ratings[-_MOST_POINTS:]]
    if not ratings:
        return h("p.about", words("progress.rating.none"))
    low = min(ratings) // _RATING_STEP * _RATING_STEP
    high = (max(ratings) // _RATING_STEP + 1) * _RATING_STEP
    label = words("progress.rating.graph", values=", ".join(map(str, ratings)))
    now = h("p.latest", words("progress.rating.now", rating=puzzles.rating, n=puzzles.solved))
    return now, trend(ratings, low, high, "", label)


def progress_part(store: PuzzleStore) -> ProgressPart:
    return ProgressPart(
        phrase("progress.rating"),
        lambda words: _rating(store.summary, words),
        lambda: Counter({motive: each.misses for motive, each in store.summary.by_motive.items()}),
    )
