"""A draft's title, players and scoring."""
