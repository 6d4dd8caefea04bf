"""The deal of the day, which is the same for everyone and counts once."""
