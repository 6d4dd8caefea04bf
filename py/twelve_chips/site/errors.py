class SiteError(Exception):
    """A failure whose message tells the user what went wrong and what to do."""
