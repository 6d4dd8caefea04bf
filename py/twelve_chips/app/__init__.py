"""The session: whose turn it is, what is shown, what is saved. No DOM, so pytest drives it."""
