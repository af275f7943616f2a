"""No call loses a puzzle's marks, entries or boxes without a word."""

import json

import dask
import dask.dataframe as dd
import ninefold
import ninefold.dask
import pandas as pd
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# No cell is down to one digit but those of the first three rows, so only the marks make it unique.
MARKS = [
    sorted({int(digit), 1}) if cell > 26 else [int(digit)] for cell, digit in enumerate(SOLVED)
]
SUKAKU = "".join(str(digit) if digit in cell else "." for cell in MARKS for digit in range(1, 10))
WITH_ENTRY = json.dumps({"puzzle": PUZZLE, "entries": "..4" + "." * 78})
# The right digit for r1c3 is 4.
WITH_WRONG_NOTE = json.dumps({"puzzle": PUZZLE, "marks": [[], [], [1]] + [[]] * 78})


@pytest.fixture(scope="module")
def tall_boxes():
    """A 6×6 puzzle whose boxes are not the usual ones."""
    return ninefold.Puzzle(ninefold.generate(seed=1, box="3x2")[0], box="3x2")


def test_to_strings_keeps_a_sukaku():
    [line] = ninefold.to_strings([SUKAKU])
    assert len(line) == 729
    assert ninefold.solve_many([line]).solutions == [SOLVED]


def test_a_shuffled_sukaku_has_the_shuffled_solution():
    moved = ninefold.shuffle_many([SUKAKU], [SOLVED], seed=1, copies=2)
    solved = ninefold.solve_many(moved.puzzles)
    assert [len(line) for line in moved.puzzles] == [729, 729]
    assert solved.status.tolist() == ["unique", "unique"]
    assert solved.solutions == moved.solutions


def test_a_small_sukaku_does_not_come_back_as_a_larger_grid():
    sukaku = json.dumps({"puzzle": ".2.4.4.221434321", "marks": [[1]] + [[1, 3]] * 15})
    assert ninefold.solve_many(ninefold.to_strings([sukaku])).solutions == ["1234341221434321"]


@pytest.mark.parametrize("record", [WITH_ENTRY, WITH_WRONG_NOTE], ids=["entries", "notes"])
def test_to_strings_keeps_a_players_work(record):
    [line] = ninefold.to_strings([record])
    assert ninefold.Puzzle(line) == ninefold.Puzzle(record) != ninefold.Puzzle(PUZZLE)


def test_shuffling_keeps_entries():
    [moved] = ninefold.shuffle_many([WITH_ENTRY], seed=1).puzzles
    assert json.loads(moved)["entries"].count(".") == 80


def test_to_strings_keeps_boxes_that_the_caller_did_not_name(tall_boxes):
    assert ninefold.Puzzle(ninefold.to_strings([tall_boxes])[0]) == tall_boxes


def test_boxes_that_the_caller_named_leave_a_plain_line(tall_boxes):
    assert len(ninefold.to_strings([tall_boxes], box="3x2")[0]) == 36


def test_a_solution_is_shuffled_by_its_puzzles_boxes(tall_boxes):
    solutions = ninefold.solve_many([tall_boxes]).solutions
    moved = ninefold.shuffle_many([tall_boxes], solutions, seed=1)
    assert ninefold.solve_many(moved.puzzles).solutions == moved.solutions


def test_a_sukaku_has_no_canonical_form():
    assert ninefold.canonical_many([SUKAKU]).status.tolist() == ["unsupported"]


@pytest.mark.parametrize(
    ("text", "lost"),
    [(SUKAKU, "pencil marks"), (WITH_WRONG_NOTE, "pencil marks"), (WITH_ENTRY, "entries")],
    ids=["sukaku", "notes", "entries"],
)
def test_read_warns_of_what_an_array_cannot_hold(tmp_path, text, lost):
    (tmp_path / "puzzle.txt").write_text(text)
    with pytest.warns(UserWarning, match=f"no place for {lost}"):
        ninefold.read(tmp_path / "puzzle.txt")


def test_a_format_without_a_place_for_marks_warns():
    with pytest.warns(UserWarning, match="no place"):
        ninefold.Puzzle(SUKAKU).to("line")


def test_a_hint_names_a_wrong_note():
    assert ninefold.hint(WITH_WRONG_NOTE).cells == [{"row": 1, "column": 3}]


def test_a_hint_can_ignore_the_puzzles_notes():
    assert ninefold.hint(WITH_WRONG_NOTE, ignore_marks=True).kind == "route"


def test_a_hint_can_ignore_an_attempts_notes():
    assert ninefold.hint(PUZZLE, attempt=WITH_WRONG_NOTE, ignore_marks=True).kind == "route"


def test_ignoring_marks_leaves_a_sukaku_its_own():
    assert ninefold.hint(SUKAKU, ignore_marks=True).kind == "route"


def test_checking_judges_an_attempts_notes():
    assert ninefold.check_many([PUZZLE], [WITH_WRONG_NOTE]).verdict.tolist() == ["wrong-marks"]


def solve_with_dask(columns):
    with dask.config.set({"dataframe.convert-string": False}):
        frame = dd.from_pandas(pd.DataFrame(columns))
        return ninefold.dask.solve(frame).compute(scheduler="synchronous")


def test_dask_reads_the_box_beside_a_puzzle(tall_boxes):
    lines = ninefold.to_strings([tall_boxes], box="3x2")
    solved = solve_with_dask({"puzzle": lines, "box": ["3x2"]})
    assert solved["solution"].tolist() == ninefold.solve_many([tall_boxes]).solutions


def test_dask_reads_the_marks_beside_a_puzzle():
    solved = solve_with_dask({"puzzle": ["." * 81], "marks": [MARKS]})
    assert solved["solution"].tolist() == [SOLVED]


def test_dask_passes_over_other_columns_of_those_names():
    solved = solve_with_dask({"puzzle": [PUZZLE], "box": ["shelf B"], "marks": [7]})
    assert solved["solution"].tolist() == [SOLVED]


def test_read_takes_an_encoding(tmp_path):
    path = tmp_path / "puzzles.csv"
    path.write_bytes(f"解,問題\n{SOLVED},{PUZZLE}\n".encode("shift_jis"))
    read = ninefold.read(path, column="問題", encoding="shift_jis")
    assert list(ninefold.to_strings(read)) == [PUZZLE]
    with pytest.raises(ValueError, match="klingon"):
        ninefold.read(path, encoding="klingon")


@pytest.mark.parametrize("name", ["puzzles.xlsx", "puzzles.ods"])
def test_read_takes_the_workbooks_of_pandas(tmp_path, name):
    pd.DataFrame({"level": [1.5, 2], "quiz": [PUZZLE, SOLVED]}).to_excel(tmp_path / name)
    assert list(ninefold.to_strings(ninefold.read(tmp_path / name))) == [PUZZLE, SOLVED]


@pytest.mark.parametrize("orient", ["columns", "index", "records", "split", "table", "values"])
@pytest.mark.parametrize("rows", [1, 9, 81, 300])
def test_read_takes_every_json_layout_of_pandas(tmp_path, orient, rows):
    table = pd.DataFrame({"quiz": [PUZZLE] * rows, "solution": SOLVED, "level": 3})
    table.to_json(tmp_path / "puzzles.json", orient=orient)
    assert list(ninefold.to_strings(ninefold.read(tmp_path / "puzzles.json"))) == [PUZZLE] * rows


def test_a_variant_is_not_solved_as_a_classic_puzzle():
    record = json.dumps({"puzzle": PUZZLE, "rules": ["diagonal"]})
    with pytest.raises(ninefold.UnsolvableError):
        ninefold.solve(record)
    assert list(ninefold.solve_many([record, PUZZLE]).status) == ["unsolvable", "unique"]
