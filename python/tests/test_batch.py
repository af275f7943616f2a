import gzip
import os
import signal
import threading

import ninefold
import numpy as np
import pandas as pd
import pytest

HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i2", "u4", "i8", "u8"])
@pytest.mark.parametrize(
    "layout",
    [
        np.asarray,
        np.asfortranarray,
        lambda a: a[::-2],
        lambda a: a.reshape(-1, 9, 9).transpose(0, 2, 1),
    ],
)
def test_any_integer_array(puzzles, dtype, layout):
    expected = np.array([ninefold.solve(row) for row in puzzles])
    result = ninefold.solve_many(layout(puzzles.astype(dtype)))
    assert result.solutions.dtype == np.dtype(dtype)
    assert np.array_equal(result.solutions, layout(expected))
    assert set(result.status) == {"unique"}


def test_a_bad_row_costs_no_other(puzzles):
    batch = puzzles[:6].astype(np.int64)
    batch[0][batch[0] == 9] = 265
    batch[1, 0], batch[2], batch[3], batch[4, 0] = -2, 0, 1, 10
    expected = ["malformed", "malformed", "multiple", "invalid", "malformed", "unique"]
    for call in (ninefold.solve_many, ninefold.rate_many, ninefold.count_many):
        assert call(batch).status.tolist() == expected
    assert not ninefold.solve_many(batch).solutions[[0, 1, 3, 4]].any()
    assert batch[0].max() == 265


def test_strings_and_missing_values(puzzles):
    lines = ninefold.to_strings(puzzles[:2])
    column = pd.Series(
        [lines[0], None, "\udc80", lines[1].replace(".", "0")], index=[7, 5, 3, 1], dtype=object
    )
    result = ninefold.solve_many(column, threads=1)
    assert result.status.tolist() == ["unique", "malformed", "malformed", "unique"]
    assert result.solutions == [ninefold.solve(lines[0]), None, None, ninefold.solve(lines[1])]
    assert len(ninefold.solve_many([])) == len(ninefold.solve_many(puzzles[:0])) == 0


@pytest.mark.parametrize(
    "batch",
    [
        "." * 81,
        np.zeros((2, 81)),
        np.zeros((2, 80), int),
        np.zeros(81, int),
        np.zeros((2, 3, 27), int),
    ],
)
def test_what_is_no_batch_is_refused(batch):
    with pytest.raises((TypeError, ValueError)):
        ninefold.solve_many(batch)


def test_checking(puzzles):
    attempts = ninefold.solve_many(puzzles[:4]).solutions
    attempts[1], attempts[2] = puzzles[1], 77
    checks = ninefold.check_many(puzzles[:4], attempts)
    assert checks.verdict.tolist() == ["correct", "incomplete", "malformed", "correct"]
    blanks = (puzzles[:4] == 0).sum(axis=1)
    assert (checks.puzzle_accuracy, checks.cell_accuracy) == (
        0.5,
        blanks[[0, 3]].sum() / blanks.sum(),
    )


def test_shuffled_solutions_follow_their_puzzles(puzzles):
    moved = ninefold.shuffle_many(puzzles, ninefold.solve_many(puzzles).solutions, seed=1, copies=2)
    assert np.array_equal(ninefold.solve_many(moved.puzzles).solutions, moved.solutions)
    assert np.array_equal(
        ninefold.canonical_many(moved.puzzles[1::2]).puzzles,
        ninefold.canonical_many(puzzles).puzzles,
    )
    assert np.array_equal(
        ninefold.shuffle_many(puzzles[9:], seed=1, copies=2, skip=9).puzzles, moved.puzzles[18:]
    )


def test_generating(puzzles):
    assert np.array_equal(ninefold.generate(5, seed=1, skip=100, threads=1), puzzles[100:105])
    assert set(ninefold.rate_many(ninefold.generate(5, seed=1, rating=(4.2, 4.2))).er) == {4.2}
    assert set(ninefold.solve_many(ninefold.generate(3, seed=1, box="3x2"), box="3x2").status) == {
        "unique"
    }
    with pytest.raises(ValueError, match="fewer than 17"):
        ninefold.generate(clues=(16, 16))


def test_reading_keeps_row_numbers(tmp_path, puzzles):
    first, second = ninefold.to_strings(puzzles[:2])
    path = tmp_path / "set.csv.gz"
    path.write_bytes(gzip.compress(f"id;quizzes\n1;{first[1:]}\n2;{second}\n3;x\n".encode()))
    with pytest.warns(UserWarning, match="line 2"):
        rows = ninefold.read(path)
    assert ninefold.to_strings(rows) == [None, second, None]
    with pytest.raises(FileNotFoundError):
        ninefold.read(tmp_path / "missing.txt")


@pytest.fixture
def ctrl_c():
    """A program started in the background inherits an ignored SIGINT, which Python leaves alone."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: os.kill(os.getpid(), signal.SIGINT)
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: ninefold.count("." * 81, limit=0),
        lambda: ninefold.count_many(["." * 81] * 500, limit=0),
        lambda: ninefold.generate(10, clues=(17, 17)),
        lambda: ninefold.generate(100_000, variant="killer"),
        lambda: ninefold.explain_many([HARD] * 100_000),
        lambda: ninefold.candidates_many([HARD] * 1_000_000, exact=True),
        lambda: ninefold.minimize_many([HARD] * 1_000_000),
        lambda: ninefold.filter([HARD] * 100_000, rating=(10, None)),
        lambda: ninefold.book([HARD] * 1_000_000, "never-written.pdf"),
    ],
)
def test_other_threads_run_and_ctrl_c_stops_the_work(endless, ctrl_c):
    # The timer is Python code, so it fires only if the GIL has been released.
    threading.Timer(0.2, ctrl_c).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_masked_cells_are_blanks(puzzles):
    masked = np.ma.masked_array(ninefold.solve_many(puzzles).solutions, puzzles == 0)
    assert ninefold.to_strings(masked) == ninefold.to_strings(list(masked))
    assert ninefold.to_strings(masked) == ninefold.to_strings(puzzles)
    assert ninefold.Puzzle(masked[0]) == ninefold.Puzzle(puzzles[0])


def test_rows_of_any_form_cost_no_other(puzzles):
    row, line = puzzles[0], ninefold.to_strings(puzzles)[0]
    lists = pd.Series([None, row, row.tolist()[:80], row.reshape(9, 9).tolist(), [[1], [2, 3]]])
    assert ninefold.to_strings(lists) == [None, line, None, line, None]
    mixed = [ninefold.Puzzle(line), row, line.encode(), list(line), 7, pd.NA]
    assert ninefold.to_strings(mixed) == [line] * 4 + [None] * 2
    assert ninefold.to_strings([list(line)]) == [line]


@pytest.mark.parametrize("dtype", ["u1", "i1", "i8"])
def test_a_malformed_row_stays_malformed(puzzles, dtype):
    batch = puzzles[:2].astype(dtype)
    batch[1, 0] = 77
    for made in (ninefold.shuffle_many(batch, seed=1), ninefold.canonical_many(batch)):
        assert ninefold.solve_many(made.puzzles).status.tolist() == ["unique", "malformed"]


def test_a_bad_answer_is_told_from_a_bad_puzzle(puzzles):
    line = ninefold.to_strings(puzzles)[0]
    answer = f"Puzzle: {line}\nThe solution is **{ninefold.solve(line)}**."
    checks = ninefold.check_many([line, "oops", line], ["oops", answer, answer])
    assert checks.status.tolist() == ["unique", "malformed", "unique"]
    assert checks.verdict.tolist() == ["malformed", "malformed", "correct"]
    assert np.isnan(ninefold.check_many([], []).puzzle_accuracy)


def test_unusual_boxes_are_not_lost_silently(tmp_path):
    puzzle = ninefold.Puzzle(ninefold.generate(seed=1, box="3x2")[0], box="3x2")
    assert eval(repr(puzzle), vars(ninefold)) == puzzle != ninefold.Puzzle(puzzle, box="2x3")
    (tmp_path / "six.csv").write_text(puzzle.to("csv"))
    with pytest.warns(UserWarning, match='box="3x2"'):
        ninefold.read(tmp_path / "six.csv")


def test_one_thread_gives_the_same_across_chunks(puzzles):
    batch = np.resize(puzzles, (40_000, 81))
    alone, together = (ninefold.solve_many(batch, threads=threads) for threads in (1, 2))
    assert np.array_equal(alone.solutions, together.solutions) and alone.solutions.all()
    assert alone.status.tolist() == ["unique"] * len(batch)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_row_is_utf_8_or_has_a_byte_order_mark(puzzles, encoding):
    [line] = ninefold.to_strings(puzzles[:1])
    assert ninefold.to_strings([line.replace(".", "·").encode(encoding)]) == [line]


def test_a_canonical_form_that_runs_out_of_time_has_the_status_limit(puzzles):
    full = ninefold.solve_many(puzzles[:1]).solutions
    assert ninefold.canonical_many(full, timeout=1e-9).status.tolist() == ["limit"]


def test_ctrl_c_stops_canonical_forms(puzzles, ctrl_c):
    full = np.resize(ninefold.solve_many(puzzles).solutions, (1_000_000, 81))
    threading.Timer(0.2, ctrl_c).start()
    with pytest.raises(KeyboardInterrupt):
        ninefold.canonical_many(full, threads=1)
