"""Puts the static site together from the game and the runtime."""
