"""Whether the player is getting better: accuracy, the puzzle rating, results and misses."""
