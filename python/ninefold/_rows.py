"""A batch on its way to the native code, and grids on their way back."""

import math
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native

Batch: TypeAlias = "NDArray[Any] | Iterable[Any]"

# No grid has this value, so a row with it is malformed.
_TOO_LARGE = 255


class Rows:
    """An (N, cells) or (N, side, side) array of integers, or a string for each row."""

    native: "_native._Input"

    def __init__(self, batch: Batch, box: str | None) -> None:
        if isinstance(batch, (str, bytes)):
            raise TypeError("a batch is an array or a sequence of strings, not one string")
        items: Any = np.asarray(batch) if hasattr(batch, "__array__") else list(batch)
        if (
            len(items)
            and isinstance(items[0], (list, tuple, np.ndarray))
            and np.ndim(items[0])
            and getattr(items, "ndim", 1) == 1
        ):
            items = np.array(list(items))
        self._array: NDArray[Any] | None = items if getattr(items, "ndim", 1) > 1 else None
        if self._array is not None:
            self.native = _values(self._array, box)
        elif len(items) and all(isinstance(item, (int, np.integer)) for item in items):
            raise TypeError("the batch holds one number a row; read a column of puzzles as strings")
        else:
            self.native = [_text(item) for item in items], box

    def like_input(self, grids: "_native._Grids") -> Any:
        """Gives grids the input's dtype and the shape of its rows."""
        if self._array is None:
            return grids
        return (
            np.asarray(grids)
            .reshape(-1, *self._array.shape[1:])
            .astype(self._array.dtype, copy=False)
        )


def _text(item: object) -> str | None:
    """A missing value, such as None or NaN, is a malformed row."""
    if isinstance(item, bytes):
        return item.decode(errors="replace")
    if isinstance(item, str):
        return item if item.isascii() else item.encode(errors="replace").decode()
    return None


def _values(array: NDArray[Any], box: str | None) -> tuple[NDArray[np.uint8], str]:
    if array.dtype.kind not in "iu":
        raise TypeError(f"an array of puzzles holds integers, not {array.dtype}")
    if array.ndim > 3 or (array.ndim == 3 and array.shape[1] != array.shape[2]):
        raise ValueError(f"an array of puzzles is (N, 81) or (N, 9, 9), not {array.shape}")
    shape = _native.usual_box(math.prod(array.shape[1:]), box)
    values = np.ascontiguousarray(array, dtype=np.uint8)
    if array.dtype != np.uint8:
        # The cast wraps 265 to 9, and then no longer equals the original.
        values[values != array] = _TOO_LARGE
    return values.reshape(-1), shape


def thread_count(threads: int | None) -> int:
    """The native code takes 0 for every core."""
    if threads is not None and threads < 0:
        raise ValueError("threads must not be negative")
    return threads or 0
