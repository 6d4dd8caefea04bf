"""A folder a screen: `screen.py` has its state, `actions.py` its input, `render.py` its look."""
