"""A table with friends, from the wait for them to the rematch."""
