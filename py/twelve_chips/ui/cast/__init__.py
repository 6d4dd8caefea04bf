"""How each animal is drawn. The build makes one sprite of them, so a start runs none of this."""
