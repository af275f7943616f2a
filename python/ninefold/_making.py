"""Where batches come from."""

import secrets
import warnings
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._rows import thread_count
from ._rules import Rules, rule_texts


def _ends(span: Any) -> tuple[Any, ...]:
    return tuple(span) if np.ndim(span) else (span, span)


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    skip: int = 0,
    difficulty: str | None = None,
    rating: float | tuple[float, float] | None = None,
    needs: str | None = None,
    symmetry: str = "none",
    clues: int | tuple[int, int] | None = None,
    box: str | None = None,
    rules: Rules = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> NDArray[np.uint8]:
    """New puzzles with one solution each, as a (count, cells) array.

    The options are the command line's, and a seed gives the same puzzles. Ranges include both
    ends. If a puzzle takes longer than `timeout`, those before it come back, with a warning.
    Only classic puzzles can be made, so any `rules` are unsupported.

    >>> generate(5, seed=1, difficulty="hard", symmetry="rotate180").shape
    (5, 81)
    """
    order = {
        "seed": secrets.randbits(53) if seed is None else seed,
        "shape": box or "3x3",
        "symmetry": symmetry,
        "difficulty": difficulty,
        "needs": needs,
        "rating": None if rating is None else tuple(map(str, _ends(rating))),
        "clues": None if clues is None else _ends(clues),
        "rules": rule_texts(rules),
    }
    values, cells = _native.generate(order, skip, skip + count, thread_count(threads), timeout)
    puzzles = values.reshape(-1, cells)
    if len(puzzles) < count:
        warnings.warn(
            f"the timeout ended the run after {len(puzzles)} of {count} puzzles", stacklevel=2
        )
    return puzzles


def read(
    path: "str | PathLike[str]",
    *,
    column: str | None = None,
    format: str | None = None,
    box: str | None = None,
    encoding: str | None = None,
) -> NDArray[np.uint8]:
    """The puzzles of any file that the command line reads, as an (N, cells) array.

    A bad record gets a warning that names its line, and a row of 255s, which every batch call
    reports as malformed. So row numbers always match the file's records. An array holds only
    givens, so pencil marks, entries and unusual boxes get a warning too, and a variant counts as a
    bad record. `read_strings` keeps all of those.
    """
    source = {"path": path, "format": format, "shape": box, "column": column, "encoding": encoding}
    values, cells, problems = _native.read(source)
    _warn(path, problems)
    return values.reshape(-1, cells)


def read_strings(
    path: "str | PathLike[str]",
    *,
    column: str | None = None,
    format: str | None = None,
    box: str | None = None,
    rules: Rules = None,
    encoding: str | None = None,
) -> list[str | None]:
    """The puzzles of a file as `to_strings` writes them, with their rules, marks and entries.

    A bad record gets a warning that names its line, and None.
    """
    source = {"path": path, "format": format, "shape": box, "column": column, "encoding": encoding}
    strings, problems = _native.read_strings(source, rule_texts(rules))
    _warn(path, problems)
    return strings


def _warn(path: "str | PathLike[str]", problems: list[str]) -> None:
    if problems:
        more = f" (and {len(problems) - 5} more)" if len(problems) > 5 else ""
        warnings.warn(f"{path}: {'; '.join(problems[:5])}{more}", stacklevel=3)
