"""The match on this device."""
