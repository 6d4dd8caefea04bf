"""Past matches, and what they say of the player's progress."""
