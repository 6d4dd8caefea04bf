"""The cards of the workshop's page."""
