"""The warning of a call in which some rows went wrong."""

import warnings

_MOST_SHOWN = 5


def warn_of(problems: list[str], start: str = "") -> None:
    """Call it from a public function, so that the warning points at the user's line."""
    if problems:
        hidden = len(problems) - _MOST_SHOWN
        more = f" (and {hidden} more)" if hidden > 0 else ""
        warnings.warn(f"{start}{'; '.join(problems[:_MOST_SHOWN])}{more}", stacklevel=3)
