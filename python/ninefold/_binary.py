"""Parquet and `.npy`, which pyarrow and NumPy read. Like any format, they are known by content."""

import io
import json
import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from . import _native
from ._fields import is_telling, with_fields
from .errors import MalformedError

PARQUET = b"PAR1"
NPY = b"\x93NUMPY"

_LARGEST_SIDE = 25
# The rows by which the puzzle's column is chosen, and the most text that a cell of them may have.
_SAMPLE_ROWS = 32
_LONGEST_CELL = 100_000


def binary_rows(path: Any, content: bytes | None, column: str | None) -> Any:
    """A batch of the file's puzzles, or None if it is in another format."""
    if content is None and os.path.isdir(path):
        return _folder_rows(Path(path), column)
    start = _start(path) if content is None else content
    file = os.fspath(path) if content is None else io.BytesIO(content)
    if start.startswith(PARQUET):
        return _parquet_rows(path, file, column)
    return _npy_rows(path, file, column) if start.startswith(NPY) else None


def natural_order(name: str) -> list[Any]:
    """A key that puts part 2 before part 10."""
    pieces = re.split(r"([0-9]+)", name)
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def is_hidden(relative_path: str) -> bool:
    """Dask and Spark keep files such as `_metadata` and `.part.crc` beside the data."""
    return any(name.startswith(("_", ".")) for name in Path(relative_path).parts)


def _folder_rows(folder: Path, column: str | None) -> Any:
    files = (str(file) for file in folder.rglob("*") if file.is_file())
    parts = [file for file in files if not is_hidden(os.path.relpath(file, folder))]
    if not parts or not all(_start(part).startswith(PARQUET) for part in parts):
        raise IsADirectoryError(f"{folder} is a folder, and not one of only Parquet files")
    return _parquet_rows(folder, sorted(parts, key=natural_order), column)


def _start(path: Any) -> bytes:
    # A pipe would lose the bytes that were looked at.
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(len(NPY))


def _npy_rows(path: Any, file: Any, column: str | None) -> Any:
    if column is not None:
        raise MalformedError(f"{path}: there is no column {column!r}, since an array has no names")
    try:
        # Unpickling a file could run any code.
        array = np.load(file, allow_pickle=False)
    except (ValueError, EOFError) as error:
        raise MalformedError(f"{path}: {error}") from error
    return array[None] if _is_one_puzzle(array) else array


def _is_one_puzzle(array: Any) -> bool:
    if array.ndim < 2:
        return bool(array.ndim == 0 or array.dtype.kind in "iuf")
    side = len(array)
    if array.shape != (side, side) or not 1 < side <= _LARGEST_SIDE:
        return False
    # Sixteen puzzles of side 4 have the shape of one of side 16, but no digit above 4.
    return side != 16 or array.dtype.kind not in "iuf" or bool((array > 4).any())


def _parquet_rows(path: Any, files: Any, column: str | None) -> Any:
    try:
        import pyarrow
        import pyarrow.dataset
        import pyarrow.parquet
    except ImportError as error:
        raise ImportError("Parquet needs pyarrow: pip install 'ninefold[parquet]'") from error
    try:
        if isinstance(files, io.BytesIO):
            return _table_rows(pyarrow.dataset.dataset(pyarrow.parquet.read_table(files)), column)
        return _table_rows(pyarrow.dataset.dataset(files, format="parquet"), column)
    except (pyarrow.ArrowInvalid, MalformedError) as error:
        raise MalformedError(f"{path}: {error}") from error


def _table_rows(dataset: Any, column: str | None) -> Any:
    # pandas stores an index without a name as such a column.
    names = [name for name in dataset.schema.names if not name.startswith("__index_level_")]
    sample = dataset.head(_SAMPLE_ROWS, columns=names).to_pylist()
    if column is None and not sample:
        return []
    if column is None and _has_column_for_each_cell(sample):
        cells = dataset.to_table(columns=names).columns
        return np.stack([cell.to_numpy() for cell in cells], axis=1)
    chosen = _puzzle_column(names, sample) if column is None else _named_column(names, column)
    rest = (name for name in names if name != chosen)
    others = [name for name in rest if is_telling(name, _filled_values(dataset, name))]
    table = dataset.to_table(columns=[chosen, *others])
    puzzles = table[chosen].to_pylist()
    return with_fields(puzzles, table.select(others).to_pylist()) if others else puzzles


def _filled_values(dataset: Any, name: str) -> Iterator[Any]:
    """A column's values without its gaps, read only as far as they are asked for."""
    kind = str(dataset.schema.field(name).type)
    if not kind.startswith(("int", "uint", "float", "double", "bool", "timestamp", "date")):
        for batch in dataset.to_batches(columns=[name], batch_size=1024):
            yield from batch.column(0).drop_null().to_pylist()


def _has_column_for_each_cell(sample: list[dict[str, Any]]) -> bool:
    side = math.isqrt(len(sample[0]))
    cells = (cell for row in sample for cell in row.values())
    are_numbers = all(cell is None or isinstance(cell, (int, float)) for cell in cells)
    return side >= 4 and side * side == len(sample[0]) and are_numbers


def _named_column(names: list[str], wanted: str) -> str:
    """By its name in any case, or by its number from 1, as in any other table."""
    aliases = {str(number): name for number, name in enumerate(names, 1)}
    aliases |= {name.lower(): name for name in names}
    found = wanted if wanted in names else aliases.get(wanted.lower())
    if found is None:
        raise MalformedError(f"there is no column {wanted!r}; the columns are {', '.join(names)}")
    return found


def _puzzle_column(names: list[str], sample: list[dict[str, Any]]) -> str:
    """The column that the library would choose if the first rows were JSON."""
    if len(names) == 1:
        return names[0]
    glimpses = [glimpse for row in sample for glimpse in _native.preview(_as_json(row))]
    for glimpse in sorted(glimpses, key=lambda glimpse: not glimpse["is_puzzle"]):
        if glimpse["column"] in names:
            return str(glimpse["column"])
    raise MalformedError(f"no column holds a puzzle; the columns are {', '.join(names)}")


def _as_json(row: dict[str, Any]) -> str:
    def as_text(cell: Any) -> str:
        return cell.decode(errors="replace") if isinstance(cell, bytes) else str(cell)

    short = {name: cell for name, cell in row.items() if len(as_text(cell)) <= _LONGEST_CELL}
    return json.dumps(short, default=as_text)
