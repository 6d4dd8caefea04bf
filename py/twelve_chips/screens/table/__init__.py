"""A table in play, with its controls, its cover and its result."""
