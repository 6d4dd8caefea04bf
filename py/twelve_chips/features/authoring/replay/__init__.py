"""A record with its author's comments and questions, as a reader steps through it."""
