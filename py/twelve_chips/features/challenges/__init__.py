"""Beat my match: a friend's deals, and the score to beat."""

from twelve_chips.screens.feature import Feature
from twelve_chips.screens.requests import CollectShareLines, MatchEnded, StartChallenge

FEATURE = Feature(handles=(StartChallenge, MatchEnded, CollectShareLines), preload=("round-over",))
