"""The rules, with pictures made of the game's own chips."""
