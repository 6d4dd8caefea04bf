"""The ways in to the puzzles, and the strategy lessons."""
