"""The coach's advice on the move in hand."""
