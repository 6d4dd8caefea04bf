"""Writing a question at one position of the draft."""
