"""Solving, rating and generating on a Dask cluster. It needs the extra `ninefold[dask]`.

Every task is a pure function of its rows, or of a seed and a range of indices. So Dask can run it
again after losing a worker, and the result is the one that a single machine gives.
"""

from typing import Any

import ninefold

from . import _native
from ._binary import PARQUET
from ._fields import is_telling, with_fields
from ._making import pattern_file
from ._options import names, request
from ._problems import warn_of
from ._reading import source
from ._rules import rule_texts

try:
    import dask.dataframe as dd
    import pandas as pd
    from dask.utils import parse_bytes

    from ._dask_files import File, find_files, has_puzzle_a_line, table_delimiter
except ImportError as error:
    raise ImportError("ninefold.dask needs Dask: pip install 'ninefold[dask]'") from error

__all__ = ["generate", "rate", "read", "solve"]

# The options of `read_strings` that Dask's readers lack, and those that suit any reader.
_OF_RECORDS = {"column", "format", "box", "rules"}
_OF_FILES = {"blocksize", "compression", "encoding", "storage_options"}


def read(path: Any, **options: Any) -> Any:
    """A Dask DataFrame from a file, a folder, a glob or a list of those.

    Parquet, and CSV under a header, keep all their columns. Those of CSV are text, which keeps the
    zeros at the start of a puzzle, and `options` go to Dask's reader. Anything else that
    `ninefold.read_strings` takes gives one column of its strings, `puzzle`. So does any file with
    that call's `column`, `format`, `box` or `rules`.
    """
    files = find_files(path, options.get("compression", "infer"), options.get("storage_options"))
    if options.keys() & _OF_RECORDS:
        return _read_records(files, options)
    are_parquet = (file.read(len(PARQUET)) == PARQUET for file in files)
    # Dask passes over the other files in a folder of Parquet.
    if all(are_parquet) if isinstance(path, (list, tuple)) else any(are_parquet):
        return dd.read_parquet(path, **options)

    delimiter = table_delimiter(files, [file.head(options.get("encoding")) for file in files])
    # Options such as `names` and `skiprows` describe a table that could not be told by itself.
    if delimiter is None and options.keys() <= _OF_FILES:
        return _read_records(files, options)
    as_text: dict[str, Any] = {"dtype": str, "keep_default_na": False}
    if "delimiter" not in options:
        as_text["sep"] = delimiter or ("\t" if files[0].extension == "tsv" else ",")
    if files[0].compression is not None:
        # It cannot be cut into blocks, of which Dask would warn.
        as_text["blocksize"] = None
    return dd.read_csv([file.url for file in files], **{**as_text, **options})


def _read_records(files: list[File], options: dict[str, Any]) -> Any:
    if unknown := options.keys() - _OF_RECORDS - _OF_FILES:
        raise TypeError(f"{min(unknown)} does not go with {min(options.keys() & _OF_RECORDS)}")
    blocksize = options.get("blocksize", "64MB")
    size = None if blocksize is None or "column" in options else parse_bytes(blocksize)
    parts = [(file, span) for file in files for span in _spans(file, size, options)]
    return dd.from_map(_read_part, parts, args=[options], meta=_frame_of([]))


def _spans(file: File, size: int | None, options: dict[str, Any]) -> list[Any]:
    """The start and the length of each block, or just None for a file that is read whole."""
    total = file.system.size(file.path)
    if size is None or total <= size or file.compression is not None:
        return [None]
    if options.get("format", "line") != "line" or not has_puzzle_a_line(file.head(None)):
        return [None]
    return [(start, size) for start in range(0, total, size)]


def _read_part(part: tuple[File, tuple[int, int] | None], options: dict[str, Any]) -> Any:
    file, span = part
    reading = {name: options.get(name) for name in ("column", "format", "box", "encoding")}
    if span is None:
        name, content = file.path, file.read()
    else:
        name, content = f"{file.path}, from byte {span[0]}", file.read_lines(*span)
        # Otherwise a bad line at the start of a block would pass for a title.
        reading["format"] = "line"
    if not content.strip():
        return _frame_of([])
    opened = source(name, content, **reading)
    strings, problems = _native.read_strings(opened, rule_texts(options.get("rules")))
    warn_of(problems, f"{name}: ")
    return _frame_of(strings)


def _frame_of(strings: list[Any], index: Any = None) -> Any:
    return pd.DataFrame({"puzzle": pd.array(strings, dtype="string")}, index=index)


def solve(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `solution` and `status`. `options` go to `ninefold.solve_many`."""
    return _add_columns(frame, _solve_rows, column, options)


def rate(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `er`, `ep`, `ed`, `level`, `technique`, `status` and `effort`.

    `options` go to `rate_many`.
    """
    return _add_columns(frame, _rate_rows, column, options)


def generate(
    count: int, *, seed: int, skip: int = 0, partition_size: int = 1000, **options: Any
) -> Any:
    """A Dask DataFrame of `puzzle`, indexed by number. `options` go to `ninefold.generate`.

    With a list of difficulties there are `count` of each, and each level has the same numbers.
    """
    if partition_size < 1:
        raise ValueError("partition_size must be at least 1")
    wanted = request(names(options.pop("difficulty", None)))
    levels: list[Any] = _native.levels_in_order(wanted) or [None]
    if options.get("pattern") is not None:
        # A worker may not have the pattern's file.
        options["pattern"] = pattern_file(options["pattern"])
    for level in levels:
        # Making no puzzles checks the options here, and not on every worker.
        meta = _generate_rows((level, skip, skip), seed, options)
    starts = range(skip, skip + max(count, 1), partition_size)
    spans = [(start, min(start + partition_size, skip + count)) for start in starts]
    tasks = [(level, *span) for level in levels for span in spans]
    return dd.from_map(_generate_rows, tasks, args=[seed, options], meta=meta)


def _add_columns(frame: Any, work: Any, column: str, options: dict[str, Any]) -> Any:
    if column not in frame.columns:
        raise ValueError(f"there is no column {column!r}; the columns are {list(frame.columns)}")
    if pd.api.types.is_numeric_dtype(frame[column].dtype):
        raise TypeError(f"column {column!r} was read as numbers; use ninefold.dask.read")
    # Dask runs a task on each core already.
    options = {"threads": 1, **options}
    meta = work(dd.utils.make_meta(frame), column, options)
    return frame.map_partitions(work, column, options, meta=meta)


def _with_results(rows: Any, results: dict[str, Any]) -> Any:
    """As on the command line, a result whose name is taken gets `ninefold_` before it."""
    rows = rows.copy()
    for name, values in results.items():
        while name in (str(taken).lower() for taken in rows.columns):
            name = f"ninefold_{name}"
        is_number = getattr(values, "dtype", None) == "float64"
        rows[name] = values if is_number else pd.array([v or None for v in values], dtype="string")
    return rows


def _puzzles(rows: Any, column: str) -> Any:
    """The column, with the boxes, marks and rules that the command line writes beside it."""
    others = [name for name in rows.columns if name != column and is_telling(name, rows[name])]
    return with_fields(rows[column], rows[others].to_dict("records")) if others else rows[column]


def _solve_rows(rows: Any, column: str, options: dict[str, Any]) -> Any:
    solved = ninefold.solve_many(_puzzles(rows, column), **options)
    lines = solved.solutions
    if not isinstance(lines, list):
        # The column holds lists of numbers, and a row without a solution has come back as zeros.
        lines = ninefold.to_strings(lines, box=options.get("box"))
        lines = [None if line is None or "." in line else line for line in lines]
    return _with_results(rows, {"solution": lines, "status": solved.status})


def _rate_rows(rows: Any, column: str, options: dict[str, Any]) -> Any:
    rated = ninefold.rate_many(_puzzles(rows, column), **options)
    names = ("er", "ep", "ed", "level", "technique", "status", "effort")
    return _with_results(rows, {name: getattr(rated, name) for name in names})


def _generate_rows(task: tuple[str | None, int, int], seed: int, options: dict[str, Any]) -> Any:
    level, start, end = task
    options = {"threads": 1, **options, "difficulty": level}
    puzzles = ninefold.generate(end - start, seed=seed, skip=start, **options)
    if len(puzzles) < end - start:
        raise ninefold.LimitError(f"the timeout ended the work on puzzle {start + len(puzzles)}")
    is_text = isinstance(puzzles, list)
    lines = list(puzzles) if is_text else ninefold.to_strings(puzzles, box=options.get("box"))
    return _frame_of(lines, pd.Index(range(start, end), dtype="int64", name="number"))
