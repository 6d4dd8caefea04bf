"""Stepping through a record with all chips face up, while the coach works through it."""
