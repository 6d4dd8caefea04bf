"""What a site's owner runs on their own machine. None of it reaches the page."""
