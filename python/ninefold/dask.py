"""Every batch job on a Dask cluster. It needs the extra `ninefold[dask]`.

A job takes a DataFrame and the name of its column of puzzles, and adds the columns of its result's
`to_pandas`. Its `options` go to the call of the same name in `ninefold`, such as `solve_many`.

Every task is a pure function of its rows, or of a seed and a range of indices. So Dask can run it
again after losing a worker, and the result is the one that a single machine gives.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np

import ninefold

from . import _native
from ._batch_results import status_names
from ._fields import is_telling, with_fields
from ._frames import Columns, pandas_column
from ._making import pattern_file
from ._options import names, request
from ._problems import warn_of
from ._rows import Rows
from ._selecting import split_request

try:
    import dask.dataframe as dd
    import pandas as pd

    from ._dask_reading import read
except ImportError as error:
    raise ImportError("ninefold.dask needs Dask: pip install 'ninefold[dask]'") from error

__all__ = [
    "candidates",
    "canonical",
    "check",
    "classify",
    "convert",
    "count",
    "dedupe",
    "explain",
    "filter",
    "generate",
    "minimize",
    "neighbours",
    "rate",
    "read",
    "shuffle",
    "solve",
    "split",
    "trace",
]

# Takes a partition, its puzzles and the options, and gives the new partition.
_Work: TypeAlias = Callable[..., Any]

# Results of ours that name cells, and state no rule.
_RESULTS = ("prompt", "steps", "mistake", "candidates", "grid", "grid_solution")
# Columns that last only as long as a job.
_PLACE = "ninefold place"
_CLASS = "ninefold class"
_FIRST = "ninefold first"


def solve(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `solution` and `status`."""
    return _run(frame, column, _add, job=ninefold.solve_many, **options)


def count(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `count`, `exact` and `status`."""
    return _run(frame, column, _add, job=ninefold.count_many, **options)


def rate(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `er`, `ep`, `ed`, `level`, `technique`, `status` and `effort`."""
    return _run(frame, column, _add, job=ninefold.rate_many, **options)


def classify(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `depth`, `backdoor`, `minimal`, `automorphisms` and `status`."""
    return _run(frame, column, _add, job=ninefold.classify_many, **options)


def explain(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `steps` as JSON, `mistake` and `status`."""
    return _run(frame, column, _add, job=ninefold.explain_many, **options)


def candidates(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `candidates`, with a space between the cells, and `status`."""
    return _run(frame, column, _add, job=ninefold.candidates_many, **options)


def minimize(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `grid` and `status`."""
    return _run(frame, column, _add, job=ninefold.minimize_many, **options)


def canonical(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Adds `grid` and `status`."""
    return _run(frame, column, _add, job=ninefold.canonical_many, **options)


def convert(frame: Any, format: str, column: str = "puzzle", **options: Any) -> Any:
    """Adds a column with the format's name, such as `prompt`, and `status`."""
    return _run(frame, column, _add, job=ninefold.convert_many, format=format, **options)


def check(frame: Any, attempts: str, column: str = "puzzle", **options: Any) -> Any:
    """Judges the column `attempts`. Adds `verdict`, `correct`, `cells_right`, `cells_to_fill` and
    `status`."""
    _require(frame, attempts)
    return _run(frame, column, _check, beside=attempts, **options)


def shuffle(
    frame: Any, column: str = "puzzle", *, seed: int, solutions: str | None = None, **options: Any
) -> Any:
    """Repeats each row for its `copies`, and adds `grid` and `status`. The column `solutions` is
    moved along into `grid_solution`."""
    if solutions is not None:
        _require(frame, solutions)
    return _run(_numbered(frame), column, _shuffle, beside=solutions, seed=seed, **options)


def trace(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """Repeats each row for its moves, and adds `step`, `technique`, `action`, `cell`, `digit` and
    `status`. `states` adds `grid` and `candidates`."""
    return _run(frame, column, _trace, **options)


def filter(frame: Any, column: str = "puzzle", **options: Any) -> Any:
    """The rows that pass every option. To sort them, `rate` and use Dask's `sort_values`."""
    if "sort" in options:
        raise TypeError("each partition would be sorted alone; rate, and use sort_values")
    return _run(frame, column, _filter, **options)


def split(
    frame: Any,
    parts: "Mapping[str, float] | str",
    column: str = "puzzle",
    *,
    seed: int,
    **options: Any,
) -> Any:
    """Adds `part`, which is missing for a row that is no puzzle."""
    return _run(frame, column, _split, wanted=split_request(parts, seed), **options)


def dedupe(
    frame: Any, column: str = "puzzle", *, by: str = "puzzle", against: Any = None, **options: Any
) -> Any:
    """The first row of each class, unless the frame `against` has it in the same column.

    The rows move between the workers, so they come in no order, and with a new index.
    """
    rows = _run(_numbered(frame), column, _classify, by=by, is_strict=False, **options)
    classes = rows[[_CLASS, _PLACE]]
    if against is not None:
        others = _run(against, column, _classify, by=by, is_strict=True, **options)
        classes = dd.concat([classes, others[[_CLASS]].assign(**{_PLACE: -1})])
    firsts = classes.groupby(_CLASS)[_PLACE].min(split_out=frame.npartitions)
    rows = rows.merge(firsts.rename(_FIRST).reset_index(), on=_CLASS)
    return rows[rows[_PLACE] == rows[_FIRST]].drop(columns=[_CLASS, _PLACE, _FIRST])


def neighbours(frame: Any, column: str = "puzzle", *, against: Any = None, **options: Any) -> Any:
    """A frame with just that column: one neighbour of each class that the frame `against` lacks."""
    found = _run(frame, column, _neighbours, name=column, **options)
    return dedupe(found, column, against=against, box=options.get("box"))


def generate(
    count: int, *, seed: int, skip: int = 0, partition_size: int = 1000, **options: Any
) -> Any:
    """A Dask DataFrame of `puzzle`, `solution`, `clues`, `er`, `level` and `effort`, indexed by
    number. `options` go to `ninefold.generate`.

    With a list of difficulties there are `count` of each, and each level has the same numbers.
    """
    if partition_size < 1:
        raise ValueError("partition_size must be at least 1")
    options["difficulty"] = names(options.get("difficulty"))
    if options.get("pattern") is not None:
        # A worker may not have the pattern's file.
        options["pattern"] = pattern_file(options["pattern"])
    # Making no puzzles checks the options here, and not on every worker.
    meta = _generate_rows((0, skip, skip), seed, options)
    starts = range(skip, skip + max(count, 1), partition_size)
    spans = [(start, min(start + partition_size, skip + count)) for start in starts]
    entries = range(max(len(options["difficulty"]), 1))
    tasks = [(entry, *span) for entry in entries for span in spans]
    return dd.from_map(_generate_rows, tasks, args=[seed, options], meta=meta)


def _generate_rows(task: tuple[int, int, int], seed: int, options: dict[str, Any]) -> Any:
    entry, start, end = task
    threads = options.get("threads", 1)
    options = {**options, "threads": threads, "entry": entry}
    puzzles = ninefold.generate(end - start, seed=seed, skip=start, **options)
    if len(puzzles) < end - start:
        raise ninefold.LimitError(f"the timeout ended the work on puzzle {start + len(puzzles)}")
    made = _native.to_lines(Rows(puzzles, options.get("box"), None, options.get("symbols")).native)
    rated = ninefold.rate_many(made, box=options.get("box"), threads=threads).columns()
    solved = ninefold.solve_many(made, box=options.get("box"), threads=threads)
    givens = (json.loads(text)["puzzle"] if "{" in text else text for text in map(str, made))
    labels = {
        "puzzle": made,
        "solution": solved.columns()["solution"],
        "clues": np.array([len(line) - line.count(".") for line in givens], dtype=np.int64),
        **{name: rated[name] for name in ("er", "level", "effort")},
    }
    if options.get("box"):
        # A line does not tell its boxes, and every job reads this column.
        labels["box"] = [options["box"]] * len(made)
    # Dask cannot write frames that it has joined if their indices have different names.
    index = pd.Index(range(start, end), dtype="int64")
    return _with_results(pd.DataFrame(index=index), labels)


def _require(frame: Any, column: str) -> None:
    if column not in frame.columns:
        raise ValueError(f"there is no column {column!r}; the columns are {list(frame.columns)}")
    if pd.api.types.is_numeric_dtype(frame[column].dtype):
        raise TypeError(f"column {column!r} was read as numbers; use ninefold.dask.read")


def _run(frame: Any, column: str, work: _Work, **options: Any) -> Any:
    _require(frame, column)
    # Dask runs a task on each core already.
    options = {"threads": 1, **options}
    meta = _on_partition(dd.utils.make_meta(frame), column, work, options)
    return frame.map_partitions(_on_partition, column, work, options, meta=meta)


def _on_partition(rows: Any, column: str, work: _Work, options: dict[str, Any]) -> Any:
    """The puzzles get the boxes, marks and rules that the command line writes beside them."""
    passed_over = (column, options.get("beside"), *_RESULTS)
    others = [name for name in rows if name not in passed_over and is_telling(name, rows[name])]
    puzzles = with_fields(rows[column], rows[others].to_dict("records")) if others else rows[column]
    return work(rows, puzzles, **options)


def _numbered(frame: Any) -> Any:
    """The frame with each row's place in it, from 0."""
    ones = frame.assign(**{_PLACE: 1})
    return ones.assign(**{_PLACE: ones[_PLACE].cumsum() - 1})


def _with_results(rows: Any, results: Columns) -> Any:
    """As on the command line, a result whose name is taken gets `ninefold_` before it."""
    rows = rows.copy()
    for name, values in results.items():
        while name in (str(taken).lower() for taken in rows.columns):
            name = f"ninefold_{name}"
        rows[name] = pandas_column(values)
    return rows


def _add(rows: Any, puzzles: Any, job: Callable[..., Any], **options: Any) -> Any:
    return _with_results(rows, job(puzzles, **options).columns())


def _check(rows: Any, puzzles: Any, beside: str, **options: Any) -> Any:
    return _with_results(rows, ninefold.check_many(puzzles, rows[beside], **options).columns())


def _shuffle(rows: Any, puzzles: Any, beside: str | None, skip: int = 0, **options: Any) -> Any:
    skip += int(rows[_PLACE].iloc[0]) if len(rows) else 0
    solutions = None if beside is None else rows[beside]
    moved = ninefold.shuffle_many(puzzles, solutions, skip=skip, **options)
    repeated = rows.iloc[pd.RangeIndex(len(rows)).repeat(options.get("copies", 1))]
    return _with_results(repeated.drop(columns=_PLACE), moved.columns())


def _trace(rows: Any, puzzles: Any, **options: Any) -> Any:
    moves = ninefold.trace_many(puzzles, **options).columns()
    return _with_results(rows.iloc[moves.pop("row")], moves)


def _filter(rows: Any, puzzles: Any, **options: Any) -> Any:
    return rows.iloc[ninefold.filter(puzzles, **options).indices]


def _neighbours(_: Any, puzzles: Any, name: str, **options: Any) -> Any:
    return pd.DataFrame({name: pandas_column(ninefold.neighbours(puzzles, **options))})


def _keys(
    call: Callable[..., Any],
    puzzles: Any,
    wanted: str,
    *,
    threads: int,
    box: str | None = None,
    rules: Any = None,
    timeout: float | None = None,
) -> tuple[list[str | None], list[str]]:
    """A text for each row, and the status of each row that has none."""
    keys, codes = call(Rows(puzzles, box, rules).native, wanted, threads, timeout)
    statuses = status_names(codes[[key is None for key in keys]])
    return keys, [f"a row is {status}" for status in statuses]


def _split(rows: Any, puzzles: Any, wanted: str, **options: Any) -> Any:
    parts, problems = _keys(_native.parts, puzzles, wanted, **options)
    warn_of(problems, "in no part: ")
    return _with_results(rows, {"part": parts})


def _classify(rows: Any, puzzles: Any, by: str, is_strict: bool, **options: Any) -> Any:
    classes, problems = _keys(_native.classes, puzzles, request({"by": by}), **options)
    if problems and is_strict:
        raise ninefold.MalformedError(f"against: {problems[0]}, and could hide an overlap")
    warn_of(problems, "left out: ")
    return _with_results(rows, {_CLASS: classes}).dropna(subset=_CLASS)
