"""Positions with a sure win to find, and the strategy lessons made of them."""
