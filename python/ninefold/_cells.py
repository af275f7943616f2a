"""Numbers of any type as the byte for each cell that the native code takes."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

# No grid has this value, so a cell with it is malformed.
BAD_CELL = 255


def cell_values(array: NDArray[Any]) -> NDArray[np.uint8]:
    """An (N, cells) array with 0 for each kind of blank, and `BAD_CELL` for what is no digit."""
    shape = (len(array), math.prod(array.shape[1:]))
    rows = np.ma.getdata(array).reshape(shape)
    is_masked = np.ma.getmaskarray(array).reshape(shape) if np.ma.is_masked(array) else None
    if is_masked is not None:
        rows = np.where(is_masked, np.zeros((), rows.dtype), rows)
    with np.errstate(invalid="ignore"):
        values = np.ascontiguousarray(rows, dtype=np.uint8)
    if rows.dtype == np.uint8:
        return values
    # The cast wraps 265 to 9 and cuts 2.5 to 2, and then no longer equals the original.
    is_changed = values != rows
    if is_changed.any():
        values[is_changed] = BAD_CELL
        values[np.isnan(rows) | (rows == -1)] = 0
        if rows.dtype == np.int8:
            # This is what the 255s of a row without a puzzle have become.
            values[(rows == -1).all(axis=1)] = BAD_CELL
    return values


def as_numbers(objects: NDArray[Any]) -> NDArray[np.float64]:
    """Python objects as numbers: NaN for a missing value, and `BAD_CELL` for any other thing."""
    numbers = np.fromiter(map(_as_number, objects.flat), dtype=np.float64, count=objects.size)
    return numbers.reshape(objects.shape)


def _as_number(cell: Any) -> float:
    if isinstance(cell, (int, float, np.integer, np.floating)) and not isinstance(cell, bool):
        return BAD_CELL if cell > BAD_CELL or cell < -1 else float(cell)
    return math.nan if is_missing(cell) else BAD_CELL


def is_missing(value: Any) -> bool:
    """Whether it is None, NaN, a masked cell or pandas' NA, which need not be imported for this."""
    if isinstance(value, (float, np.floating)):
        return math.isnan(value)
    return value is None or value is np.ma.masked or type(value).__name__ == "NAType"
