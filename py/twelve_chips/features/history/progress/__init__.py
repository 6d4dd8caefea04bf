"""Whether the player is getting better, and what to try next."""
