"""The switch that builds the site on Pyodide and PyScript as published, for debugging."""

import os

VARIABLE = "TWELVE_CHIPS_STOCK_RUNTIME"


def is_on() -> bool:
    return os.environ.get(VARIABLE) == "1"
