"""A match in progress: the table, its seats, the pace, the cover and the telling."""
