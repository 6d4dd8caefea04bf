"""The menu, with the settings."""
