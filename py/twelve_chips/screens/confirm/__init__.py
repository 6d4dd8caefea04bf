"""The question of what to do with an unfinished match before a new one starts."""
