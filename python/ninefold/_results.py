"""What the calls on one puzzle give back. Only the package makes these, so they may gain fields."""

import json
import math
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from typing import Any


class JsonResult(ABC):
    """A result that has the keys of the command line's JSON."""

    @abstractmethod
    def _json(self) -> dict[str, Any]: ...

    def to_json(self) -> str:
        """The result as the command line's JSON has it."""
        return json.dumps(self._json(), ensure_ascii=False)

    def to_dict(self) -> dict[str, Any]:
        """The same as plain dicts and lists, which are the caller's to change."""
        return dict(json.loads(self.to_json()))


@dataclass(frozen=True)
class Classification(JsonResult):
    """How deeply trials over singles must nest, the fewest cells after which singles finish,
    whether every given is needed, and how many shuffles leave the puzzle as it is."""

    depth: int
    backdoor: int
    minimal: bool
    automorphisms: int

    def _json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Rating(JsonResult):
    """A difficulty on the scale of Sudoku Explainer 1.2.1.

    `er` is the hardest step, `ep` the hardest up to the first placement, and `ed` the first.
    A variant has NaN for those three. `effort` grows with the time that a person needs.
    Equal ratings may differ in effort.
    """

    er: float
    ep: float
    ed: float
    level: str
    technique: str | None
    effort: float = field(default=math.nan, compare=False)

    def _json(self) -> dict[str, Any]:
        lacking: tuple[str, ...] = ("er", "ep", "ed") if math.isnan(self.er) else ()
        lacking += ("effort",) if math.isnan(self.effort) else ()
        fields = asdict(self).items()
        return {name: value for name, value in fields if name not in lacking and value is not None}


@dataclass(frozen=True)
class Step(JsonResult):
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

    @property
    def grid(self) -> str | None:
        """The grid before the step, if the states were asked for."""
        return self.evidence.get("grid")

    @property
    def candidates(self) -> list[list[int]] | None:
        """The digits that each cell of that grid allows."""
        return self.evidence.get("candidates")

    def _json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STEP_FIELDS} | self.evidence

    def __str__(self) -> str:
        return self.text


_STEP_FIELDS = ("technique", "rating", "text", "placements", "eliminations")


def steps_in(report: dict[str, Any]) -> list[Step]:
    return [_step(dict(step)) for step in report["steps"]]


def _step(step: dict[str, Any]) -> Step:
    return Step(**{name: step.pop(name) for name in _STEP_FIELDS}, evidence=step)


@dataclass(frozen=True)
class Hint(JsonResult):
    """As much of a hint as its level reveals. `kind` is "route", "mistake", "solved" or, in a
    draft, "eliminations".

    `technique` is that of a route's first step, and `hardest` that of its hardest.
    """

    kind: str
    text: str
    technique: str | None
    cells: list[dict[str, int]]
    steps: list[Step]
    _svg: str = field(repr=False)
    hardest: str | None = None
    _report: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def _json(self) -> dict[str, Any]:
        return self._report

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self._svg


@dataclass(frozen=True)
class Check(JsonResult):
    """The judgement on an attempt, which is true only if that is a solution.

    `verdict` is its gravest fault or "correct", `cells` are those with that fault, and `text` says
    it all in words. `cell_verdicts` has a word for each cell, as in `Checks`. `status` is the
    puzzle's own.
    """

    verdict: str
    text: str
    cells: list[dict[str, int]]
    violations: list[dict[str, Any]]
    cells_right: int
    cells_to_fill: int
    status: str
    cell_verdicts: list[str] = field(repr=False)
    _report: dict[str, Any] = field(repr=False)

    @property
    def correct(self) -> bool:
        """Whether the attempt is a solution."""
        return self.verdict == "correct"

    def _json(self) -> dict[str, Any]:
        return self._report

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return self.text
