"""The garden path, the card of each stop, and the prizes."""
