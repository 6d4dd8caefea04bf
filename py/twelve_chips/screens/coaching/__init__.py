"""The coach's findings, as the hint, the review and an author's question show them."""
