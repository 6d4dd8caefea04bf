"""Questions asked before something that cannot be undone."""
