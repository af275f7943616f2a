"""Every call on a variant: it honours the rules, or says that it cannot."""

import json
import pickle

import ninefold
import ninefold.dask
import numpy as np
import pandas as pd
import pytest

# It has two solutions as a classic puzzle, and the cage leaves the first.
GIVENS = ".2.4.4.221434321"
RIGHT = "1234341221434321"
WRONG = "3214143221434321"
CAGE = {"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}
KILLER = {"puzzle": GIVENS, "rules": [CAGE]}
PROSE = {"rule": "unapplied", "prose": "Mind the fog."}
ISS = ninefold.Puzzle(KILLER).to("iss")

FORMS = [KILLER, json.dumps(KILLER), ISS, ninefold.Puzzle(KILLER).to("fpuzzles")]


def as_array(line):
    return np.array([0 if symbol == "." else int(symbol) for symbol in line])


@pytest.mark.parametrize("form", FORMS)
def test_a_variant_in_any_form_is_solved_by_its_rules(form):
    assert ninefold.solve(form) == RIGHT
    assert ninefold.count(form) == 1
    assert ninefold.candidates(form)[0] == [1]
    assert ninefold.solve_many([form]).solutions == [RIGHT]
    assert ninefold.solve_many([form], box="2x2").solutions == [RIGHT]


def test_a_variant_as_long_as_a_line_is_not_taken_for_one():
    text = json.dumps({"puzzle": "." * 16, "rules": ["diagonal"]}).ljust(81)
    assert ninefold.count_many([text]).counts.tolist() == [48]


@pytest.mark.parametrize("rules", [CAGE, [CAGE], [{**CAGE, "sum": np.int64(3)}]])
def test_rules_are_added_and_the_answer_keeps_its_form(rules):
    assert ninefold.solve(as_array(GIVENS), rules=rules).tolist() == as_array(RIGHT).tolist()


@pytest.mark.parametrize("rules", ["diagonal", ["diagonal"], "no-boxes, diagonal"])
def test_rules_may_be_names(rules):
    assert ninefold.count("." * 16, rules=rules) == 48


def test_rules_apply_to_every_row_of_an_array():
    puzzles = np.zeros((2, 81), dtype=np.uint8)
    solutions = ninefold.solve_many(puzzles, rules="diagonal", first=True).solutions
    assert all(len(set(solution[::10])) == 9 for solution in solutions)
    assert ninefold.count_many(puzzles[:, :16], rules="diagonal").counts.tolist() == [48, 48]


def test_a_bad_rule_is_an_error_that_names_it():
    with pytest.raises(ninefold.UnsupportedError, match="fog"):
        ninefold.solve_many([GIVENS], rules="fog")
    with pytest.raises(ninefold.MalformedError, match="r9c9"):
        ninefold.solve(GIVENS, rules={"rule": "odd", "cell": "r9c9"})


def test_givens_that_break_a_rule_are_invalid():
    with pytest.raises(ninefold.InvalidError, match="cage of 3"):
        ninefold.solve(WRONG, rules=CAGE)
    assert ninefold.count(WRONG, rules=CAGE) == 0


def test_exact_candidates_go_by_the_rules():
    assert ninefold.candidates("." * 16, rules=CAGE, exact=True)[:3] == [[1, 2], [1, 2], [3, 4]]


def test_a_check_goes_by_the_rules():
    checks = ninefold.check_many([KILLER, KILLER], [RIGHT, WRONG])
    assert checks.verdict.tolist() == ["correct", "broken-rule"]


def test_a_puzzle_and_its_solution_keep_their_rules():
    puzzle = ninefold.Puzzle(GIVENS, rules=CAGE)
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle != ninefold.Puzzle(GIVENS)
    assert ninefold.solve(puzzle) == ninefold.Puzzle(RIGHT, rules=puzzle.rules)
    assert ninefold.Puzzle(ninefold.to_strings([GIVENS], rules=CAGE)[0]) == puzzle


def test_a_classic_call_refuses_a_variant():
    with pytest.raises(ninefold.UnsupportedError, match="'cage'"):
        ninefold.canonical(GIVENS, rules=CAGE)


def test_logic_goes_by_the_rules():
    assert "cage" in str(ninefold.hint(GIVENS, rules=CAGE, level="digit"))
    assert "cage" in ninefold.explain(GIVENS, rules=CAGE)[0].text
    assert "cage" in ninefold.steps(GIVENS, rules=CAGE)[0].text
    rating = ninefold.rate(GIVENS, rules=CAGE)
    assert rating.level == "easy" and np.isnan(rating.er)


def test_a_classic_batch_call_refuses_only_the_variant():
    rows = [KILLER, ninefold.to_strings(ninefold.generate(seed=1))[0]]
    assert ninefold.rate_many(rows).status.tolist() == ["unique", "unique"]
    assert ninefold.canonical_many(rows).status.tolist() == ["unsupported", "ok"]
    shuffled = ninefold.shuffle_many(rows, seed=1, copies=2)
    assert shuffled.status.tolist() == ["unsupported", "unsupported", "ok", "ok"]
    assert shuffled.puzzles[:2] == [None, None]


def test_a_variant_is_not_generated_under_a_rule_with_a_sum():
    with pytest.raises(ninefold.UnsupportedError, match="cage"):
        ninefold.generate(rules=CAGE)


@pytest.mark.parametrize("format", ["iss", "fpuzzles", "sudokupad"])
def test_a_variant_is_written_for_other_programs(format):
    assert ninefold.solve(ninefold.Puzzle(KILLER).to(format)) == RIGHT


def test_a_format_without_a_place_for_rules_refuses_a_variant():
    with pytest.raises(ninefold.UnsupportedError, match="'cage'"):
        ninefold.Puzzle(KILLER).to("sdk")


def test_a_notebook_draws_a_variants_rules():
    assert "cage" in ninefold.Puzzle(KILLER)._repr_svg_()


@pytest.mark.parametrize("call", ["solve", "count", "candidates", "rate"])
def test_a_puzzle_that_needs_its_prose_is_unsupported(call):
    with pytest.warns(match="not applied"), pytest.raises(ninefold.UnsupportedError, match="prose"):
        getattr(ninefold, call)(GIVENS, rules=PROSE)


def test_a_batch_warns_of_prose():
    rows = [{"puzzle": GIVENS, "rules": rules} for rules in ([PROSE], [PROSE, CAGE])]
    with pytest.warns(match="not applied"):
        assert ninefold.solve_many(rows).status.tolist() == ["unsupported", "unique"]


def test_an_array_from_a_file_never_holds_a_variants_givens_alone(tmp_path):
    (tmp_path / "killers.txt").write_text(f"{ISS}\n")
    with pytest.warns(match="'cage'.*read_strings"):
        assert (ninefold.read(tmp_path / "killers.txt") == 255).all()


def test_strings_from_a_file_keep_their_rules(tmp_path):
    records = [KILLER, {"puzzle": "oops"}, {"puzzle": RIGHT}]
    (tmp_path / "mixed.json").write_text("\n".join(map(json.dumps, records)))
    with pytest.warns(match="line 2"):
        strings = ninefold.read_strings(tmp_path / "mixed.json")
    assert ninefold.solve_many(strings).solutions == [RIGHT, None, RIGHT]


def test_dask_reads_a_column_of_rules(tmp_path):
    rules = ninefold.Puzzle(GIVENS, rules=[CAGE, "no-boxes"]).rules
    table = pd.DataFrame({"puzzle": [GIVENS] * 2, "rules": [rules, None]})
    table.to_parquet(tmp_path / "puzzles.parquet")
    frame = ninefold.dask.read(str(tmp_path / "puzzles.parquet"))
    statuses = ninefold.dask.solve(frame).compute(scheduler="sync")["status"]
    assert statuses.tolist() == ["unique", "multiple"]


def test_cells_in_any_column_of_a_parquet_file_are_applied_or_refused(tmp_path):
    import pandas as pd

    empty = "." * 16
    regions = [[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]]
    path = tmp_path / "set.parquet"
    rows = [{"puzzle": empty}] * 40
    rows += [{"puzzle": empty, "layout": regions}, {"puzzle": empty, "snakes": [[0, 0], [0, 1]]}]
    pd.DataFrame(rows).to_parquet(path)
    with pytest.warns(UserWarning, match="'snakes' could be a rule"):
        strings = ninefold.read_strings(path)
    assert strings[0] == empty and "jigsaw" in strings[40] and strings[41] is None
