"""The round so far: who played and took what, trick by trick."""
