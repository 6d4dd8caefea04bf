"""A match with the coach: first the whole of it, then move by move."""
