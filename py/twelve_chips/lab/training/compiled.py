"""Numba, with types."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Ints = NDArray[np.int32]


def compiled(function: F) -> F:
    return cast(F, numba.njit(fastmath=True, error_model="numpy")(function))
