"""The form that chooses who sits at a table, and the scoring."""
