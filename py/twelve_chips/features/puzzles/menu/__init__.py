"""The ways in to the puzzles and the lessons."""
