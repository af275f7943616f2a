"""A batch call takes every kind of array and blank that a call on one puzzle takes."""

import ninefold
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest


def with_blank(rows, blank, dtype):
    return np.where(rows == 0, blank, rows.astype(dtype))


def nullable(rows, dtype):
    return pd.DataFrame(with_blank(rows, np.nan, float)).astype(dtype)


def cells_of(rows):
    return [list(line) for line in ninefold.to_strings(rows)]


FORMS = {
    "minus one": lambda rows: with_blank(rows, -1, np.int64),
    "minus one in bytes": lambda rows: with_blank(rows, -1, np.int8),
    "minus one in lists": lambda rows: with_blank(rows, -1, np.int64).tolist(),
    "floats": lambda rows: rows.astype(np.float32),
    "float minus one": lambda rows: with_blank(rows, -1, float),
    "nan": lambda rows: with_blank(rows, np.nan, float).reshape(-1, 9, 9),
    "nan in lists": lambda rows: with_blank(rows, np.nan, float).tolist(),
    "none": lambda rows: with_blank(rows, None, object),
    "na": lambda rows: nullable(rows, "Int64").to_numpy(),
    "none in one list": lambda rows: [*rows[:-1].tolist(), with_blank(rows, None, object)[-1]],
    "nullable": lambda rows: nullable(rows, "Int64"),
    "nullable with zeros": lambda rows: pd.DataFrame(rows).convert_dtypes(),
    "nullable floats": lambda rows: nullable(rows, "Float64"),
    "arrow frame": lambda rows: nullable(rows, "int8[pyarrow]"),
    "arrow table": lambda rows: pa.Table.from_pandas(nullable(rows, "Int64")),
    "arrow lists": lambda rows: pd.Series(rows.tolist(), dtype=pd.ArrowDtype(pa.list_(pa.int8()))),
    "one column": lambda rows: pd.DataFrame({"puzzle": ninefold.to_strings(rows)}),
    "one column of lists": lambda rows: pd.DataFrame({"puzzle": list(rows)}),
    "one arrow column": lambda rows: pa.table({"puzzle": ninefold.to_strings(rows)}),
    "characters": lambda rows: np.array(cells_of(rows)),
    "a frame of characters": lambda rows: pd.DataFrame(cells_of(rows)),
    "row strings": lambda rows: np.array(cells_of(rows)).view("U9"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_holds_the_same_puzzles(puzzles, lines, form):
    assert ninefold.to_strings(FORMS[form](puzzles[:5])) == list(lines[:5])


@pytest.mark.parametrize("form", FORMS)
def test_the_solutions_of_each_form_pass_the_check(puzzles, form):
    batch = FORMS[form](puzzles[:5])
    assert ninefold.check_many(batch, ninefold.solve_many(batch).solutions).correct.all()


@pytest.mark.parametrize(
    "call", ["count", "rate", "explain", "candidates", "canonical", "minimize"]
)
def test_every_batch_call_takes_a_nullable_frame(puzzles, call):
    batch_call = getattr(ninefold, f"{call}_many")
    assert set(batch_call(nullable(puzzles[:2], "Int64")).status) <= {"unique", "ok"}


@pytest.mark.parametrize(("form", "dtype"), [("floats", "f4"), ("nullable", "i8"), ("none", "i8")])
def test_solutions_have_the_type_of_the_cells(puzzles, form, dtype):
    assert ninefold.solve_many(FORMS[form](puzzles[:2])).solutions.dtype == dtype


@pytest.mark.parametrize("value", [2.5, 265.0, -2.0, np.inf, 1e300])
def test_a_float_that_is_no_digit_costs_only_its_row(puzzles, value):
    batch = puzzles[:2].astype(float)
    batch[0, 0] = value
    assert ninefold.solve_many(batch).status.tolist() == ["malformed", "unique"]


def test_a_huge_integer_costs_only_its_row(puzzles):
    batch = puzzles[:2].tolist()
    batch[0][0] = 10**400
    assert ninefold.solve_many(batch).status.tolist() == ["malformed", "unique"]


def test_masked_cells_may_stand_beside_minus_ones():
    row = np.ma.masked_array([[-1, 9, -1, 3, 1, -1, -1, -1, 2, *[-1] * 6, 4]], [0, 1] + [0] * 14)
    assert ninefold.to_strings(row) == ["...31...2......4"]


def test_the_input_is_left_as_it_was(puzzles):
    batch = with_blank(puzzles[:2], -1, np.int8)
    ninefold.solve_many(batch)
    assert batch.min() == -1


def test_a_data_sets_column_is_not_guessed(lines):
    with pytest.raises(TypeError, match="2 columns"):
        ninefold.solve_many(pd.DataFrame({"puzzle": lines, "solution": lines}))
