"""Pyodide and PyScript, and what we change in them."""
