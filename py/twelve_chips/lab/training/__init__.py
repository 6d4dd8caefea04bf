"""Self-play that makes the networks in `bots/model`."""
