"""A batch on its way to the native code, and grids on their way back."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._rules import Rules, rule_texts
from ._single import Puzzle, as_text

Batch: TypeAlias = "NDArray[Any] | Iterable[Any]"

# No grid has this value, so a row with it is malformed.
_TOO_LARGE = 255


class Rows:
    """An (N, cells) or (N, side, side) array of integers, or a puzzle in any form for each row."""

    native: "_native._Input"

    def __init__(self, batch: Batch, box: str | None, rules: Rules = None) -> None:
        if isinstance(batch, (str, bytes, Mapping, Puzzle)):
            raise TypeError("a batch is an array or a sequence of puzzles, not one puzzle")
        items: Any = batch if hasattr(batch, "__array__") else list(batch)
        if not isinstance(items, list):
            items = np.asarray(np.ma.filled(items, 0) if np.ma.isMaskedArray(items) else items)
        self.array = items if getattr(items, "ndim", 1) > 1 else _stacked(items)
        if self.array is not None:
            self.native = _values(self.array, box), rule_texts(rules)
            return
        texts = [_text(item) for item in items]
        if not any(texts) and any(_is_number(item) for item in items):
            raise TypeError(
                "the batch holds one number a row; put one puzzle in a list, "
                "and read a column of puzzles as strings"
            )
        self.native = (texts, box), rule_texts(rules)

    def like_input(self, grids: "_native._Grids") -> Any:
        """Gives grids the input's dtype and the shape of its rows."""
        if self.array is None:
            return grids
        shaped = np.asarray(grids).reshape(-1, *self.array.shape[1:])
        return shaped.astype(self.array.dtype, copy=False)


def _is_number(item: object) -> bool:
    return isinstance(item, (int, float, np.number)) and item == item


def _integers(item: Any) -> NDArray[Any] | None:
    if not isinstance(item, (list, tuple, np.ndarray)):
        return None
    try:
        row = np.asarray(np.ma.filled(item, 0))
    except ValueError:
        return None
    return row if row.dtype.kind in "iu" and row.ndim in (1, 2) else None


def _stacked(items: Any) -> NDArray[Any] | None:
    """One array, if the rows are lists or arrays of integers. An odd one out becomes malformed."""
    if any(isinstance(item, (str, bytes, Mapping, Puzzle)) for item in items):
        return None
    rows = [_integers(item) for item in items]
    shapes = Counter(row.shape for row in rows if row is not None)
    if not shapes or shapes.total() * 2 < sum(isinstance(item, (list, tuple)) for item in items):
        return None
    shape = max(shapes, key=lambda s: (math.isqrt(math.prod(s)) ** 2 == math.prod(s), shapes[s]))
    dtype = np.result_type(*{row.dtype for row in rows if row is not None})
    bad = np.full(shape, _TOO_LARGE).astype(dtype)
    fitted = [
        row.reshape(shape) if row is not None and row.size == bad.size else bad for row in rows
    ]
    return np.array(fitted, dtype=dtype)


def _text(item: Any) -> str | bytes | None:
    """A missing value, such as None or NaN, is a malformed row."""
    if isinstance(item, str):
        return item if item.isascii() else item.encode(errors="replace").decode()
    try:
        return as_text(item)
    except TypeError:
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
