"""A table in play, with whatever stands on it: the cover, a hint, the result."""
