"""The ways in to the puzzles."""
