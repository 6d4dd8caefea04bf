"""Choosing who sits at the table, and the scoring."""
