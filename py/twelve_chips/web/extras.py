"""What a browser may lack, forbid or break, and the game can do without."""

from contextlib import suppress

from pyodide.ffi import JsException

# Something that throws; that is missing; that is null, or no function.
FAULTS = (JsException, AttributeError, TypeError)


def optional() -> suppress:
    return suppress(*FAULTS)
