"""A match in progress: the table, its seats, the controller, and where moves come from."""
