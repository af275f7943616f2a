"""`check`, and the score of each cell in `check_many`."""

import json

import ninefold
import numpy as np
import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
BLANKS = PUZZLE.count(".")
R1C3 = {"row": 1, "column": 3}


def with_r1c3(token, line=SOLVED):
    return [*line[:2], token, *line[3:]]


def in_rows(cells, gap):
    return "\n".join(gap.join(cells[start : start + 9]) for start in range(0, 81, 9))


def test_a_solution_is_correct_and_true():
    check = ninefold.check(PUZZLE, SOLVED)
    assert (bool(check), check.verdict, check.cells_right) == (True, "correct", BLANKS)


def test_a_fault_is_false_and_comes_with_its_cells():
    check = ninefold.check(PUZZLE, with_r1c3("1", PUZZLE))
    assert (bool(check), check.verdict, check.cells) == (False, "wrong-entry", [R1C3])
    assert "r1c3" in str(check)


def test_an_attempt_may_be_prose():
    assert ninefold.check(PUZZLE, f"Given {PUZZLE}, the answer is {SOLVED}.").correct


def test_without_an_attempt_the_entries_are_judged():
    assert ninefold.check({"puzzle": PUZZLE, "entries": "..1" + "." * 78}).cells == [R1C3]


def test_a_puzzle_without_entries_needs_an_attempt():
    with pytest.raises(ninefold.MalformedError, match="no attempt"):
        ninefold.check(PUZZLE)


def test_an_unreadable_attempt_is_an_error_with_its_place():
    with pytest.raises(ninefold.MalformedError, match=r"attempt is malformed.*column 3"):
        ninefold.check(PUZZLE, "".join(with_r1c3("z")))


def test_a_broken_rule_is_named():
    cage = {"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}
    killer = {"puzzle": ".2.4.4.221434321", "rules": [cage]}
    assert ninefold.check(killer, "3214143221434321").violations[0]["rule"] == "cage"


def test_marks_can_be_ignored():
    noted = {"puzzle": PUZZLE, "marks": [[], [], [1]] + [[]] * 78}
    assert ninefold.check(PUZZLE, noted).cell_verdicts[2] == "wrong-marks"
    assert ninefold.check(PUZZLE, noted, ignore_marks=True).verdict == "incomplete"
    assert ninefold.check_many([PUZZLE], [noted], ignore_marks=True).verdict[0] == "incomplete"


def test_a_check_turns_into_the_command_lines_json():
    record = json.loads(ninefold.check(PUZZLE, with_r1c3(".")).to_json())
    assert (record["verdict"], record["cells"], record["cells_right"]) == ("incomplete", [R1C3], 50)


def numbers(token):
    return with_r1c3(token, [int(digit) for digit in SOLVED])


DAMAGED = {
    "too large": lambda: np.array([numbers(10)]),
    "wraps to the right digit": lambda: np.array([numbers(260)]),
    "negative": lambda: np.array([numbers(-7)]),
    "fraction": lambda: np.array([numbers(4.5)]),
    "word in a list": lambda: [numbers("pad")],
    "letter": lambda: ["".join(with_r1c3("z"))],
    "sign": lambda: ["".join(with_r1c3("#"))],
    "space": lambda: ["".join(with_r1c3(" "))],
    "wide character": lambda: ["".join(with_r1c3("数"))],
    "bytes": lambda: ["".join(with_r1c3("z")).encode()],
    "rows": lambda: [in_rows(with_r1c3("z"), "")],
    "spaced rows": lambda: [in_rows(with_r1c3("12"), " ")],
    "tags": lambda: [f"Let me see. <answer>{''.join(with_r1c3('z'))}</answer>"],
    "prose": lambda: [f"Given {PUZZLE}, the answer is **{''.join(with_r1c3('#'))}**."],
}


@pytest.mark.parametrize("form", DAMAGED)
def test_a_bad_token_costs_only_its_cell(form):
    checks = ninefold.check_many([PUZZLE], DAMAGED[form]())
    assert (checks.verdict[0], checks.cells_right[0]) == ("malformed", BLANKS - 1)
    assert np.flatnonzero(checks.cell_verdicts == "malformed").tolist() == [2]


def test_a_bad_token_in_one_list_of_many_costs_only_its_cell():
    checks = ninefold.check_many([PUZZLE] * 3, [numbers(4), numbers("pad"), numbers(4)])
    assert checks.cells_right.tolist() == [BLANKS, BLANKS - 1, BLANKS]


@pytest.mark.parametrize("attempt", [SOLVED[1:], "no idea " * 10 + "4", None])
def test_an_attempt_whose_cells_have_no_places_scores_nothing(attempt):
    checks = ninefold.check_many([PUZZLE], [attempt])
    assert checks.cell_accuracy == 0
    assert checks.cell_verdicts[0, :3].tolist() == ["given", "given", "malformed"]


def test_a_board_of_pencil_marks_is_not_taken_for_bad_tokens():
    board = ninefold.Puzzle(SOLVED[:54] + "." * 27).to("marks")
    assert ninefold.check_many([PUZZLE], [board]).verdict.tolist() != ["malformed"]


def test_each_cell_has_a_verdict():
    attempt = "134278." + SOLVED[7:]
    expected = ["changed-given", "given", "correct", "wrong-entry", "given", "correct", "empty"]
    assert ninefold.check(PUZZLE, attempt).cell_verdicts[:7] == expected
    assert ninefold.check_many([PUZZLE], [attempt]).cell_verdicts[0, :7].tolist() == expected


def test_the_correct_cells_are_those_that_are_counted(puzzles):
    attempts = ninefold.solve_many(puzzles).solutions
    attempts[:, ::7] = np.arange(len(puzzles))[:, None] % 12
    checks = ninefold.check_many(puzzles.reshape(-1, 9, 9), attempts)
    assert checks.cell_correct.sum(axis=(1, 2)).tolist() == checks.cells_right.tolist()


def test_cells_with_nothing_to_judge_have_no_verdict():
    rows = [PUZZLE, "oops", "...31...2......4"]
    verdicts = ninefold.check_many(rows, [SOLVED, SOLVED, "4213134224313124"]).cell_verdicts
    assert (verdicts != "").sum(axis=1).tolist() == [81, 0, 16]


def test_thinking_scores_nothing_and_rows_and_moves_score_their_cells():
    thinking = f"<think>{''.join(with_r1c3('z'))} or {SOLVED}</think> I give up"
    eight_rows = in_rows(SOLVED[:72], " ")
    checks = ninefold.check_many([PUZZLE] * 3, [thinking, eight_rows, "r1c3=4, r1c4=6"])
    assert checks.verdict.tolist() == ["malformed", "incomplete", "incomplete"]
    assert checks.cells_right.tolist() == [0, 45, 2]
