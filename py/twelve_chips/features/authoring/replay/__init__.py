"""A record with its author's comments, to step through or to watch."""
