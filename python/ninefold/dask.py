"""Solving, rating and generating on a Dask cluster. It needs the extra `ninefold[dask]`.

Every task is a pure function of its rows, or of a seed and a range of indices. So Dask can run it
again after losing a worker, and the result is the one that a single machine gives.
"""

import json
import re
from typing import Any

import numpy as np

import ninefold

try:
    import dask.dataframe as dd
    import pandas as pd
except ImportError as error:
    raise ImportError("ninefold.dask needs Dask: pip install 'ninefold[dask]'") from error

__all__ = ["generate", "rate", "read", "solve"]


def read(path: str, **options: Any) -> Any:
    """A Dask DataFrame from Parquet, or from CSV with every column as text, which keeps the zeros
    at the start of a puzzle. `options` go to Dask's reader."""
    if table := re.search(r"\.(csv|tsv|txt)(\.(gz|bz2|xz|zip|zst))?$", str(path).lower()):
        as_text = {
            "dtype": str,
            "keep_default_na": False,
            "sep": "\t" if table[1] == "tsv" else ",",
        }
        return dd.read_csv(path, **{**as_text, **options})
    return dd.read_parquet(path, **options)


def solve(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `solution` and `status`. `options` go to `ninefold.solve_many`."""
    return _add_columns(frame, _solve_rows, column, options)


def rate(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `er`, `ep`, `ed`, `level`, `technique` and `status`. `options` go to `rate_many`."""
    return _add_columns(frame, _rate_rows, column, options)


def generate(
    count: int, *, seed: int, skip: int = 0, partition_size: int = 1000, **options: Any
) -> Any:
    """A Dask DataFrame of `puzzle`, indexed by number. `options` go to `ninefold.generate`."""
    if partition_size < 1:
        raise ValueError("partition_size must be at least 1")
    # Making no puzzles checks the options here, and not on every worker.
    meta = _generate_rows((skip, skip), seed, options)
    starts = range(skip, skip + max(count, 1), partition_size)
    spans = [(start, min(start + partition_size, skip + count)) for start in starts]
    return dd.from_map(_generate_rows, spans, args=[seed, options], meta=meta)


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
    names = [
        name for name in ("box", "marks", "sukaku", "entries", "rules") if name in rows.columns
    ]
    if not {"box", "marks", "rules"} & set(names):
        return rows[column]
    others = rows[names].to_dict("records")
    return [_record(puzzle, fields) for puzzle, fields in zip(rows[column], others, strict=True)]


def _record(puzzle: Any, fields: dict[str, Any]) -> Any:
    """The puzzle as JSON, if the fields add to it. Columns of those names may hold anything."""
    if not isinstance(puzzle, str):
        return puzzle
    record: dict[str, Any] = {}
    if re.fullmatch(r"\d+x\d+", str(fields.get("box"))):
        record["box"] = fields["box"]
    if isinstance(fields.get("marks"), (list, np.ndarray)):
        record["marks"] = [np.asarray(digits).tolist() for digits in fields["marks"]]
        if fields.get("sukaku") is True:
            record["sukaku"] = True
        if isinstance(fields.get("entries"), str):
            record["entries"] = fields["entries"]
    if rules := _rules(fields.get("rules")):
        record["rules"] = rules
    return json.dumps({"puzzle": puzzle, **record}) if record else puzzle


def _rules(value: Any) -> Any:
    """A `rules` column's value as JSON has it: a list, or else text for the reader to judge."""
    if isinstance(value, str):
        try:
            value = json.loads(value)
        except ValueError:
            return value
    return _without_nulls(value) if isinstance(value, (list, dict, np.ndarray)) else None


def _without_nulls(value: Any) -> Any:
    """Parquet gives every rule the keys of all the others, and whole numbers may become floats."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    if isinstance(value, (list, np.ndarray)):
        return [_without_nulls(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    return int(value) if isinstance(value, float) and value.is_integer() else value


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
    names = ("er", "ep", "ed", "level", "technique", "status")
    return _with_results(rows, {name: getattr(rated, name) for name in names})


def _generate_rows(span: tuple[int, int], seed: int, options: dict[str, Any]) -> Any:
    start, end = span
    puzzles = ninefold.generate(end - start, seed=seed, skip=start, **{"threads": 1, **options})
    if len(puzzles) < end - start:
        raise ninefold.LimitError(f"the timeout ended the work on puzzle {start + len(puzzles)}")
    lines = ninefold.to_strings(puzzles, box=options.get("box"))
    index = pd.Index(range(start, start + len(lines)), dtype="int64", name="number")
    return pd.DataFrame({"puzzle": pd.array(lines, dtype="string")}, index=index)
