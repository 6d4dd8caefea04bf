"""The deal of the day, which is the same for everyone and counts once."""

from twelve_chips.features.daily.attempts import watch
from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import CollectShareLines, CollectToday, MatchEnded, StartDay

FEATURE = Feature(
    screens=("daily",),
    handles=(StartDay, MatchEnded, CollectShareLines, CollectToday),
    preload=("round-over",),
    listener=watch,
)
