"""One folder a feature. Features never import each other; app/routes.py lists them."""
