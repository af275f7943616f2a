"""Picking puzzles from a batch."""

from typing import Any

from . import _native
from ._batch_results import Selection
from ._options import ClueRange, Names, RatingRange, ends, names, rating_ends, request
from ._problems import warn_of
from ._rows import Batch, Rows, thread_count
from ._rules import Rules


def filter(
    puzzles: Batch,
    *,
    status: Names = None,
    difficulty: Names = None,
    rating: RatingRange = None,
    effort: RatingRange = None,
    clues: ClueRange = None,
    minimal: bool = False,
    needs: Names = None,
    sort: str | None = None,
    box: str | None = None,
    rules: Rules = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Selection:
    """The rows that pass every option, as they came. `sort` is "rating", "effort" or "clues".

    A row must have any one of the statuses and of the difficulties, and need all the techniques.
    One that cannot be judged is left out with a warning.

    >>> filter(["." * 16, "...31...2......4"], status="unique").indices.tolist()
    [1]
    """
    # An iterator can be read only once, and the rows are wanted again.
    is_iterator = not hasattr(puzzles, "__len__")
    batch: Any = list(puzzles) if is_iterator else puzzles
    wanted = {
        "status": names(status),
        "difficulty": names(difficulty),
        "needs": names(needs),
        "rating": rating_ends(rating),
        "effort": rating_ends(effort),
        "clues": ends(clues),
        "minimal": bool(minimal),
        "sort": sort,
    }
    rows = Rows(batch, box, rules)
    indices, problems = _native.filter(rows.native, request(wanted), thread_count(threads), timeout)
    warn_of(problems)
    return Selection(_take(batch, indices), indices)


def _take(batch: Any, indices: Any) -> Any:
    if hasattr(batch, "iloc"):
        return batch.iloc[indices]
    if hasattr(batch, "shape") and not hasattr(batch, "schema"):
        return batch[indices]
    if hasattr(batch, "take"):
        return batch.take(indices)
    items = list(batch)
    return [items[index] for index in indices]
