"""Training and measuring the bots. Needs the `lab` extra, and never goes to the browser."""
