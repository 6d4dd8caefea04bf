"""A folder a screen: `screen.py` has its state, `actions.py` what it takes, `tree.py` its look."""
