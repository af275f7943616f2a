"""What the calls give back. Only the package makes these, so they may gain fields."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import STATUSES


@dataclass(frozen=True)
class Rating:
    """A difficulty on the scale of Sudoku Explainer 1.2.1.

    `er` is the hardest step, `ep` the hardest up to the first placement, and `ed` the first.
    A variant has only a level, and NaN for those three.
    """

    er: float
    ep: float
    ed: float
    level: str
    technique: str | None


@dataclass(frozen=True)
class Step:
    """One deduction. Rows and columns count from 1; `evidence` has the rest of the step's JSON."""

    technique: str
    rating: float
    text: str
    placements: list[dict[str, int]]
    eliminations: list[dict[str, int]]
    evidence: dict[str, Any] = field(repr=False)

    @property
    def eureka(self) -> str:
        """The step on one line, as experts write it."""
        return str(self.evidence["eureka"])

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hint:
    """As much of a hint as its level reveals. `kind` is "route", "mistake" or "solved".

    `technique` is that of a route's first step, and `hardest` that of its hardest.
    """

    kind: str
    text: str
    technique: str | None
    cells: list[dict[str, int]]
    steps: list[Step]
    _svg: str = field(repr=False)
    hardest: str | None = None

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self._svg


def status_names(codes: NDArray[np.uint8]) -> NDArray[np.str_]:
    """The word for each code that the native part gives."""
    return np.array(STATUSES)[codes]


@dataclass(frozen=True, eq=False)
class _Batch:
    _codes: NDArray[np.uint8] = field(repr=False)

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """The command line's word for each row: "unique", "multiple", "malformed", and so on."""
        return status_names(self._codes)

    def __len__(self) -> int:
        return len(self._codes)


@dataclass(frozen=True, eq=False)
class Solutions(_Batch):
    """`solutions` has the input's form, with zeros or None for a row without a solution."""

    solutions: Any


@dataclass(frozen=True, eq=False)
class Counts(_Batch):
    """`exact` is false where a count stopped at the limit or the row is malformed."""

    counts: NDArray[np.uint64]
    exact: NDArray[np.bool_]


def _share(part: int, whole: int) -> float:
    return part / whole if whole else float("nan")


@dataclass(frozen=True, eq=False)
class Checks(_Batch):
    """A verdict is "correct", "changed-given", "clash", "broken-rule", "wrong-entry",
    "wrong-marks" or "incomplete".

    It is "malformed" for an attempt that cannot be read, and otherwise the puzzle's `status` where
    there is nothing to judge. `status` says nothing of the attempt.
    """

    verdict: NDArray[np.str_]
    cells_right: NDArray[np.uint32]
    cells_to_fill: NDArray[np.uint32]

    @property
    def correct(self) -> NDArray[np.bool_]:
        """Whether each attempt is a solution."""
        return np.asarray(self.verdict == "correct")

    @property
    def puzzle_accuracy(self) -> float:
        """The share of attempts that are correct."""
        return _share(int(self.correct.sum()), len(self))

    @property
    def cell_accuracy(self) -> float:
        """The share of cells that are right, givens aside."""
        return _share(int(self.cells_right.sum()), int(self.cells_to_fill.sum()))


@dataclass(frozen=True, eq=False)
class Ratings(_Batch):
    """A row without a rating has NaN and empty strings."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    level: NDArray[np.str_]
    technique: NDArray[np.str_]


@dataclass(frozen=True, eq=False)
class Grids:
    """`puzzles` has the input's form. `status` is "ok", or says why a row is 255s or None."""

    puzzles: Any
    status: NDArray[np.str_]
    solutions: Any = None

    def __len__(self) -> int:
        return len(self.status)
