"""Who played and took what in the latest trick."""
