"""Setting up any game by tapping: the deal, the moves, comments and questions."""
