"""A setter's questions about a draft: which clues to add, and which could go."""

import json
from typing import Any

from ._rules import Rules
from ._single import PuzzleLike, _ask


def suggest(
    puzzle: PuzzleLike,
    *,
    top: int | None = None,
    limit: int | None = None,
    box: str | None = None,
    rules: Rules = None,
    timeout: float | None = None,
) -> list[dict[str, Any]]:
    """The givens that would leave the fewest solutions, fewest first. A unique puzzle needs none.

    `top` is how many, 20 by default, but all that tie for the fewest are there. A count stops at
    `limit`, 10,000 by default, and is then not "exact". For either, 0 is no limit.

    >>> suggest(".2.4.4.221434321")[0]
    {'row': 1, 'column': 1, 'digit': 1, 'count': 1, 'exact': True}
    """
    answer = _ask(puzzle, {"suggest": {"top": top, "limit": limit}}, box, rules, timeout)
    return list(json.loads(answer.report())["suggestions"])


def redundant(
    puzzle: PuzzleLike, *, box: str | None = None, rules: Rules = None, timeout: float | None = None
) -> list[dict[str, int]]:
    """The cells whose givens could each go on its own, as `minimize --list` gives them.

    >>> len(redundant("4213134224313124"))
    16
    """
    answer = _ask(puzzle, {"redundant": {}}, box, rules, timeout)
    return list(json.loads(answer.report())["redundant"])


def redundant_rules(
    puzzle: PuzzleLike, *, box: str | None = None, rules: Rules = None, timeout: float | None = None
) -> list[int]:
    """The rules that could each go on its own, as indices into `Puzzle.rules`.

    >>> cage = {"rule": "cage", "sum": 6, "cells": ["r1c1", "r1c2"]}
    >>> redundant_rules("...31...2......4", rules=[cage])
    [0]
    """
    answer = _ask(puzzle, {"redundant": {}}, box, rules, timeout)
    return list(json.loads(answer.report())["redundant_rules"])
