"""What the arena and the workshop share, so that a bot's file and a seed mean the same in both."""
