"""Loading the modules that need a library which the arena can otherwise do without."""

from importlib import import_module
from types import ModuleType

_NEEDS = {
    "ismcts": 'IS-MCTS needs OpenSpiel: pip install ".[openspiel]"',
    "journal": '--journal needs Joblib: pip install ".[lab]"',
    "plots": 'a plot needs Matplotlib: pip install ".[lab]"',
}


def optional_module(name: str) -> ModuleType:
    """Or a ValueError that says what to install."""
    try:
        return import_module(f"twelve_chips.lab.{name}")
    except ModuleNotFoundError as error:
        raise ValueError(f"{_NEEDS[name]} ({error})") from None
