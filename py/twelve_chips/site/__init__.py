"""Fetches the runtime, builds the static site and serves it. Never part of the browser bundle."""
