"""A record as readable text. docs/records.md describes it."""
