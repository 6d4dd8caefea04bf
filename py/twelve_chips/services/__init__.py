"""What every screen can use: settings, notices, timers and fetched files."""
