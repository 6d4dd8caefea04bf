"""Beat my match: a friend's deals, and the score to beat."""
