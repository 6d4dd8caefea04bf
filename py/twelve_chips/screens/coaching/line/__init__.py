"""Show me: the coach plays out what follows a move, and what follows another."""
