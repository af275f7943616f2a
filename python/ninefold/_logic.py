"""Solving one puzzle as a person does: checks, hints, explanations, steps and ratings."""

import json
import math
import warnings
from typing import Any

from ._native import CELL_VERDICTS
from ._options import Names, knowledge
from ._results import Check, Hint, Rating, Step, steps_in
from ._rules import Rules
from ._single import PuzzleLike, _read, as_text, is_text


def _player(
    attempt: "PuzzleLike | None",
    box: str | None,
    ignore_marks: bool,
    techniques: Names,
    without: Names,
) -> dict[str, Any]:
    return {
        "attempt": None if attempt is None else _read(attempt, box, depth=3),
        "knowledge": knowledge(techniques, without, ignore_marks),
    }


def _steps_despite_mistake(text: str) -> list[Step]:
    report = json.loads(text)
    if "hint" in report:
        mistake = report["hint"]["text"]
        warnings.warn(f"{mistake} The steps start with every mistake undone.", stacklevel=3)
    return steps_in(report)


def check(
    puzzle: PuzzleLike,
    attempt: "PuzzleLike | None" = None,
    *,
    ignore_marks: bool = False,
    box: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> Check:
    """Judges an attempt, which may be in prose, or else the puzzle's own entries and pencil marks.

    >>> print(check("...31...2......4", ".4.31...2......4"))
    the entry at r1c2 leads to no solution; incomplete: 11 cells to fill
    """
    given = None if attempt is None else (as_text(attempt), is_text(attempt))
    text, codes = _read(puzzle, box, rules).check(given, ignore_marks, timeout)
    report = json.loads(text)
    return Check(
        report["verdict"],
        report.get("error", "correct"),
        report["cells"],
        report.get("violations", []),
        report["cells_right"],
        report["cells_to_fill"],
        report["status"],
        [CELL_VERDICTS[code] for code in codes],
        report,
    )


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
    cells = found.get("cells", [])
    return Hint(
        found["kind"],
        found["text"],
        found.get("technique"),
        cells,
        steps_in(report),
        svg,
        found.get("hardest"),
        report,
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
