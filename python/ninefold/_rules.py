"""The argument `rules=` on its way to the native code."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

Rules: TypeAlias = "str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]] | None"


def rule_texts(rules: Rules) -> list[str]:
    """A name or a JSON object for each rule. One string may hold names with commas between."""
    if rules is None:
        return []
    if isinstance(rules, str):
        return [name for name in rules.split(",") if name.strip()]
    if isinstance(rules, Mapping):
        rules = [rules]
    return [rule if isinstance(rule, str) else json.dumps(rule, default=_plain) for rule in rules]


def _plain(item: Any) -> Any:
    """What JSON can hold of NumPy's numbers and arrays, and of other mappings than dicts."""
    if isinstance(item, Mapping):
        return dict(item)
    if isinstance(item, (np.ndarray, np.generic)):
        return item.tolist()
    raise TypeError(f"a rule holds numbers, strings, lists and dicts, not {type(item).__name__}")
