"""A very fast Sudoku solver, with hints, ratings and a generator.

>>> import ninefold
>>> ninefold.solve("...31...2......4")
'4213134224313124'
>>> ninefold.solve_many(ninefold.generate(1000, seed=1)).solutions.shape
(1000, 81)
"""

from ._batch import (
    canonical_many,
    check_many,
    count_many,
    rate_many,
    shuffle_many,
    solve_many,
    to_strings,
)
from ._logic import explain, hint, rate, steps
from ._making import generate, read, read_strings
from ._native import VERSION as __version__
from ._results import Checks, Counts, Grids, Hint, Rating, Ratings, Solutions, Step
from ._single import Puzzle, candidates, canonical, count, solve
from .errors import (
    InvalidError,
    LimitError,
    MalformedError,
    MultipleSolutionsError,
    StuckError,
    SudokuError,
    UnsolvableError,
    UnsupportedError,
)

__all__ = [
    "Checks",
    "Counts",
    "Grids",
    "Hint",
    "InvalidError",
    "LimitError",
    "MalformedError",
    "MultipleSolutionsError",
    "Puzzle",
    "Rating",
    "Ratings",
    "Solutions",
    "Step",
    "StuckError",
    "SudokuError",
    "UnsolvableError",
    "UnsupportedError",
    "__version__",
    "candidates",
    "canonical",
    "canonical_many",
    "check_many",
    "count",
    "count_many",
    "explain",
    "generate",
    "hint",
    "rate",
    "rate_many",
    "read",
    "read_strings",
    "shuffle_many",
    "solve",
    "solve_many",
    "steps",
    "to_strings",
]

# Pickles name a class by its module, so this keeps them valid when the private modules change.
for _kind in (Checks, Counts, Grids, Hint, Puzzle, Rating, Ratings, Solutions, Step):
    _kind.__module__ = __name__
