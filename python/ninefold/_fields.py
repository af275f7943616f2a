"""The columns of a table that add to its puzzles: boxes, marks, entries and rules."""

import json
import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np

from . import _native
from ._cells import is_missing

_OF_PLAY = ("marks", "notes", "sukaku", "entries")
# What a rule can be written in, and how many such values of a column are judged.
_HOLDERS = (str, bytes, list, tuple, dict, np.ndarray)
_SAMPLE = 32


def is_telling(name: Any, values: Iterable[Any]) -> bool:
    """Whether a column can change its rows' puzzles, by its name or by its first values."""
    if not isinstance(name, str):
        return False
    if name in _OF_PLAY or _native.is_rule_column(name):
        return True
    filled = (value for value in values if isinstance(value, _HOLDERS) and len(value) > 0)
    return any(_native.may_be_rule(name, _text(value)) for value in islice(filled, _SAMPLE))


def _text(value: Any) -> str:
    plain = _plain(value)
    return plain if isinstance(plain, str) else json.dumps(plain, default=str)


def with_fields(puzzles: Iterable[Any], others: Iterable[dict[str, Any]]) -> list[Any]:
    """Each puzzle as it is, or as JSON if the other fields of its row add to it."""
    return [_record(puzzle, fields) for puzzle, fields in zip(puzzles, others, strict=True)]


def _record(puzzle: Any, fields: dict[str, Any]) -> Any:
    if not isinstance(puzzle, (str, bytes, list, np.ndarray)):
        return puzzle
    values = {name: _plain(value) for name, value in fields.items()}
    record = {name: value for name, value in values.items() if _adds(name, value, puzzle)}
    if "marks" not in record:
        record.pop("sukaku", None)
    if isinstance(record.get("rules"), str):
        record["rules"] = _parsed(record["rules"])
    return json.dumps({"puzzle": _plain(puzzle), **record}, default=str) if record else puzzle


def _adds(name: str, value: Any, puzzle: Any) -> bool:
    """Columns of these names may hold anything. What states a rule is for the library to judge."""
    if name.strip().lower() == "box":
        return isinstance(value, str) and bool(re.fullmatch(r"\d+x\d+", value))
    if name in ("marks", "notes"):
        return isinstance(value, list) and all(isinstance(cell, list) for cell in value)
    if name == "sukaku":
        return value is True
    if name == "entries":
        return isinstance(value, str) and len(value) == len(puzzle) and " " not in value
    return isinstance(value, (str, list, dict, int)) and bool(value)


def _parsed(text: str) -> Any:
    """A list of rules that a CSV holds as JSON, or else the text as it is."""
    try:
        return _plain(json.loads(text))
    except ValueError:
        return text


def _plain(value: Any) -> Any:
    """Parquet gives every rule the keys of all the others, and whole numbers may become floats."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, (list, tuple, np.ndarray)):
        return [_plain(item) for item in value]
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if is_missing(value):
        return None
    value = value.item() if isinstance(value, np.generic) else value
    return int(value) if isinstance(value, float) and value.is_integer() else value
