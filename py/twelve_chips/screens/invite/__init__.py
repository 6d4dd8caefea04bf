"""The way to a table with friends. The rest of that feature is fetched when this opens."""
