import pickle

import ninefold
import numpy as np
import pandas as pd
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def rows(text):
    return [text[start : start + 9] for start in range(0, 81, 9)]


def numbers(text):
    return [int(cell) for cell in text.replace(".", "0")]


@pytest.mark.parametrize(
    "form",
    [
        str,
        rows,
        numbers,
        ninefold.Puzzle,
        str.encode,
        lambda text: tuple(tuple(numbers(row)) for row in rows(text)),
        lambda text: "\n".join(rows(text)),
        lambda text: [list(row) for row in rows(text)],
        lambda text: [[cell or None for cell in numbers(row)] for row in rows(text)],
        lambda text: ninefold.Puzzle(text).to("leetcode"),
    ],
)
def test_the_answer_has_the_form_that_came_in(form):
    assert ninefold.solve(form(PUZZLE)) == form(SOLVED)


@pytest.mark.parametrize(
    "form",
    [
        lambda text: np.array(list(text), dtype="S1"),
        lambda text: np.array([text], dtype="S")[0],
        lambda text: pd.Series(list(text)),
        lambda text: pd.Series([cell or None for cell in numbers(text)], dtype="Int64"),
        lambda text: pd.DataFrame([numbers(r) for r in rows(text)], dtype="Int64").replace(0, None),
    ],
)
def test_other_arrays(form):
    assert ninefold.Puzzle(ninefold.solve(form(PUZZLE))).to("line") == SOLVED


def test_an_array_keeps_its_shape_and_dtype():
    solved = ninefold.solve(np.array(numbers(PUZZLE), dtype=np.int16).reshape(9, 9))
    assert (solved.dtype, solved.shape, solved.ravel().tolist()) == (
        np.int16,
        (9, 9),
        numbers(SOLVED),
    )


@pytest.mark.parametrize(
    ("puzzle", "options", "error", "message"),
    [
        (PUZZLE[1:], {}, ninefold.MalformedError, "80 cells, not 81"),
        ([265, *numbers(PUZZLE)[1:]], {}, ninefold.MalformedError, "'265'"),
        (PUZZLE.replace(".", "5", 1), {}, ninefold.InvalidError, "both r1c1 and r1c3"),
        (PUZZLE.replace(".", "1", 1), {}, ninefold.UnsolvableError, "no solution"),
        ("." * 81, {}, ninefold.MultipleSolutionsError, "more than one"),
        (HARD, {"method": "elimination"}, ninefold.StuckError, "no further"),
        ("." * 625, {"method": "brute-force", "timeout": 0.01}, ninefold.LimitError, "limit"),
        (PUZZLE, {"method": "luck"}, ValueError, "unknown method"),
        (5, {}, TypeError, "not int"),
    ],
)
def test_failures_are_distinct(puzzle, options, error, message):
    with pytest.raises(error, match=message):
        ninefold.solve(puzzle, **options)


def test_logic():
    assert ninefold.candidates(rows(PUZZLE))[0][:3] == [[], [], [1, 2, 4]]
    assert ninefold.candidates(PUZZLE, exact=True)[2] == [4]
    assert ninefold.rate(PUZZLE) == ninefold.Rating(1.2, 1.2, 1.2, "easy", "hidden-single")
    assert sum(len(step.placements) for step in ninefold.explain(PUZZLE)) == 51
    assert ninefold.hint(PUZZLE, level="digit").steps[0].placements == [
        {"row": 1, "column": 6, "digit": 8}
    ]
    assert ninefold.hint(PUZZLE, attempt=PUZZLE.replace(".", "2", 1)).cells == [
        {"row": 1, "column": 3}
    ]


def test_a_puzzle_shows_as_a_board_and_pickles():
    puzzle = ninefold.Puzzle(PUZZLE)
    assert puzzle._repr_svg_().count("<text") == 30
    assert "│ 5 3 . │" in str(puzzle)
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bytes_are_utf_8_or_have_a_byte_order_mark(encoding):
    assert ninefold.solve(PUZZLE.replace(".", "·").encode(encoding)) == SOLVED.encode()


@pytest.mark.parametrize("encoding", ["utf-16-le", "cp1252"])
def test_no_other_encoding_is_guessed(encoding):
    with pytest.raises(ninefold.MalformedError, match=r"encoding|decoded"):
        ninefold.solve(PUZZLE.replace(".", "·").encode(encoding))


def test_a_stored_solution_that_differs_is_a_warning():
    wrong = SOLVED[:-2] + SOLVED[-1] + SOLVED[-2]
    with pytest.warns(UserWarning, match="stored solution"):
        assert ninefold.solve({"puzzle": PUZZLE, "solution": wrong}) == SOLVED


def test_a_canonical_form_obeys_the_timeout():
    with pytest.raises(ninefold.LimitError):
        ninefold.canonical(SOLVED, timeout=1e-9)


def test_the_status_unsupported_has_its_error():
    assert type(ninefold.errors._for_status("unsupported", "")) is ninefold.UnsupportedError
