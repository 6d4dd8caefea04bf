"""Write a bot in Python, run it and play against it. It has a page of its own, workshop.html.

It is not in app/routes.py, so that the game itself holds none of it.
"""
