"""The players' signed logs, and the match that they add up to."""
