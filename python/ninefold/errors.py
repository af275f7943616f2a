"""Why a call on one puzzle has no answer. A batch gives each row a status instead."""

from typing import Any


class SudokuError(ValueError):
    """The base of the others. `status` is the command line's word for it.

    If `explain` or `hint` got part of the way, as on a draft with several solutions, `partial` is
    what it would have returned. Otherwise it is None.
    """

    status: str
    partial: Any = None


class MalformedError(SudokuError):
    """The input is not a puzzle."""

    status = "malformed"


class UnsupportedError(SudokuError):
    """The input has a rule that cannot be applied, or that this call cannot handle."""

    status = "unsupported"


class InvalidError(SudokuError):
    """Two givens clash, or givens break a rule."""

    status = "invalid"


class UnsolvableError(SudokuError):
    """There is no solution, though no givens clash."""

    status = "unsolvable"


class MultipleSolutionsError(SudokuError):
    """There is more than one solution."""

    status = "multiple"


class StuckError(SudokuError):
    """The method can go no further."""

    status = "stuck"


class LimitError(SudokuError):
    """The timeout was reached."""

    status = "limit"


def _for_status(status: str, message: str) -> SudokuError:
    kinds = (kind for kind in SudokuError.__subclasses__() if kind.status == status)
    return next(kinds, SudokuError)(message)
