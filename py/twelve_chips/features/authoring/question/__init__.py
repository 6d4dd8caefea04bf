"""An author's question at a position: the reader moves, and learns how good that was."""
