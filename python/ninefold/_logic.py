"""Solving one puzzle as a person does: hints, explanations, steps and ratings."""

import json
import math
import warnings
from collections.abc import Iterable
from typing import Any, TypeAlias

from ._results import Hint, Rating, Step
from ._rules import Rules
from ._single import PuzzleLike, _read

# Techniques or their kinds, as a list or with commas between.
Names: TypeAlias = "str | Iterable[str] | None"


def _names(names: Names) -> list[str]:
    return names.split(",") if isinstance(names, str) else list(names or [])


def _player(
    attempt: "PuzzleLike | None",
    box: str | None,
    ignore_marks: bool,
    techniques: Names,
    without: Names,
) -> dict[str, Any]:
    return {
        "attempt": None if attempt is None else _read(attempt, box),
        "ignore_marks": ignore_marks,
        "techniques": _names(techniques),
        "without": _names(without),
    }


def _step(step: dict[str, Any]) -> Step:
    names = ("technique", "rating", "text", "placements", "eliminations")
    return Step(**{name: step.pop(name) for name in names}, evidence=step)


def _steps_despite_mistake(text: str) -> list[Step]:
    report = json.loads(text)
    if "hint" in report:
        mistake = report["hint"]["text"]
        warnings.warn(f"{mistake} The steps start with every mistake undone.", stacklevel=3)
    return [_step(step) for step in report["steps"]]


def hint(
    puzzle: PuzzleLike,
    *,
    attempt: "PuzzleLike | None" = None,
    level: str = "technique",
    ignore_marks: bool = False,
    techniques: Names = None,
    without: Names = None,
    notation: str = "words",
    box: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Hint:
    """The next step, or a mistake. `level` is "where", "technique", "why" or "digit".

    `ignore_marks` is for a player who pencils in only some digits. A sukaku keeps its own marks.
    `techniques` and `without` say what the player knows. `notation` is "words" or "eureka".

    >>> print(hint("...31...2......4", level="where"))
    Look at box 1.
    """
    player = _player(attempt, box, ignore_marks, techniques, without)
    text, svg = _read(puzzle, box, rules).hint(player, level, notation, timeout)
    report = json.loads(text)
    found = report["hint"]
    steps = [_step(step) for step in report["steps"]]
    cells = found.get("cells", [])
    return Hint(
        found["kind"],
        found["text"],
        found.get("technique"),
        cells,
        steps,
        svg,
        found.get("hardest"),
    )


def explain(
    puzzle: PuzzleLike,
    *,
    attempt: "PuzzleLike | None" = None,
    path: str = "short",
    ignore_marks: bool = False,
    techniques: Names = None,
    without: Names = None,
    box: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> list[Step]:
    """The logical path from the player's position. `path` is "short" or "rated".

    A mistake in the position is a warning, and the path starts without it.

    >>> len(explain("...31...2......4"))
    12
    """
    player = _player(attempt, box, ignore_marks, techniques, without)
    return _steps_despite_mistake(_read(puzzle, box, rules).explain(player, path, timeout))


def steps(
    puzzle: PuzzleLike,
    *,
    attempt: "PuzzleLike | None" = None,
    up_to: float | None = None,
    ignore_marks: bool = False,
    techniques: Names = None,
    without: Names = None,
    box: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> list[Step]:
    """Every step that the position allows, easiest first. `up_to` is the highest rating.

    >>> steps("123.............", techniques="full-house")[0].eureka
    '(4)r1c4 in r1 => r1c4=4'
    """
    player = _player(attempt, box, ignore_marks, techniques, without)
    most = None if up_to is None else str(up_to)
    return _steps_despite_mistake(_read(puzzle, box, rules).steps(player, most, timeout))


def rate(
    puzzle: PuzzleLike, *, box: str | None = None, rules: Rules = None, timeout: float | None = None
) -> Rating:
    """The difficulty of a puzzle with exactly one solution.

    >>> rate("...31...2......4").level
    'easy'
    """
    report = json.loads(_read(puzzle, box, rules).rate(timeout))
    er, ep, ed = (report.get(name, math.nan) for name in ("er", "ep", "ed"))
    return Rating(er, ep, ed, report["level"], report.get("technique"))
