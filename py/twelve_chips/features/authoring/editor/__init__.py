"""Setting up any game by tapping: the deal, the moves and the comments."""
