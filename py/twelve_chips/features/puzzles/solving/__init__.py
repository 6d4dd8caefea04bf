"""One puzzle on the table, by whichever way the player came to it."""
