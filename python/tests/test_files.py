"""Parquet and `.npy` in `read`, and every kind of file in `ninefold.dask.read`."""

import bz2
import gzip
import json
import os
import subprocess
import sys

import dask
import dask.dataframe as dd
import ninefold
import ninefold.dask
import numpy as np
import pandas as pd
import pytest

CAGE = {"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}


@pytest.fixture(autouse=True)
def on_this_thread():
    with dask.config.set(scheduler="sync"):
        yield


@pytest.fixture
def table(lines):
    solutions = ninefold.solve_many(lines).solutions
    zeros = [line.replace(".", "0") for line in lines]
    return pd.DataFrame({"id": range(len(lines)), "solutions": solutions, "quizzes": zeros})


def text_of(lines):
    return "".join(f"{line}\n" for line in lines)


def puzzles_in(path, name="puzzle", **options):
    return tuple(ninefold.to_strings(ninefold.dask.read(path, **options).compute()[name]))


@pytest.mark.parametrize(
    "form", [np.asarray, lambda rows: rows.reshape(-1, 9, 9).astype(float), ninefold.to_strings]
)
def test_read_takes_npy(puzzles, tmp_path, form):
    np.save(tmp_path / "set.npy", form(puzzles))
    assert np.array_equal(ninefold.read(tmp_path / "set.npy"), puzzles)


@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_npy_may_be_one_puzzle(puzzles, lines, tmp_path, shape):
    np.save(tmp_path / "one.npy", puzzles[0].reshape(shape))
    assert ninefold.read_strings(tmp_path / "one.npy") == [lines[0]]


def test_sixteen_small_puzzles_are_not_one_large_one(tmp_path):
    np.save(tmp_path / "small.npy", ninefold.generate(16, seed=1, box="2x2"))
    assert ninefold.read(tmp_path / "small.npy").shape == (16, 16)


def test_a_bad_row_of_an_npy_is_named(puzzles, tmp_path):
    rows = puzzles[:3].copy()
    rows[1, 2] = 77
    np.save(tmp_path / "set.npy", rows)
    with pytest.warns(match="set.npy: row 1: r1c3 is neither"):
        assert (ninefold.read(tmp_path / "set.npy")[1] == 255).all()


def test_an_npy_is_never_unpickled(tmp_path):
    np.save(tmp_path / "objects.npy", np.array([{}], dtype=object))
    with pytest.raises(ninefold.MalformedError, match=r"objects\.npy.*pickle"):
        ninefold.read(tmp_path / "objects.npy")


@pytest.mark.parametrize("names", [{}, {"quizzes": "b", "solutions": "a"}])
def test_read_finds_the_puzzles_in_parquet(puzzles, table, tmp_path, names):
    table.rename(columns=names).to_parquet(tmp_path / "set")
    assert np.array_equal(ninefold.read(tmp_path / "set"), puzzles[:20])


@pytest.mark.parametrize("column", ["solutions", "SOLUTIONS", "2"])
def test_a_column_of_parquet_can_be_named(table, tmp_path, column):
    table.to_parquet(tmp_path / "set")
    assert ninefold.read_strings(tmp_path / "set", column=column) == table["solutions"].tolist()


def test_a_missing_column_of_parquet_is_named(table, tmp_path):
    table.to_parquet(tmp_path / "set")
    with pytest.raises(ninefold.MalformedError, match=r"no column 'grid'.*id, solutions, quizzes"):
        ninefold.read(tmp_path / "set", column="grid")


@pytest.mark.parametrize(
    "columns",
    [
        lambda rows: {"id": 1, "grid": rows.tolist()},
        lambda rows: {"id": 1, "grid": rows.reshape(-1, 9, 9).tolist()},
        lambda rows: {f"cell{cell}": rows[:, cell] for cell in range(81)},
    ],
    ids=["lists", "rows", "cells"],
)
def test_parquet_may_hold_numbers(puzzles, tmp_path, columns):
    pd.DataFrame(columns(puzzles[:5])).to_parquet(tmp_path / "set")
    assert np.array_equal(ninefold.read(tmp_path / "set"), puzzles[:5])


def test_a_missing_value_in_parquet_keeps_its_row(lines, tmp_path):
    pd.DataFrame({"id": [1, 2], "puzzle": [None, lines[0]]}).to_parquet(tmp_path / "set")
    with pytest.warns(match="row 0: there is no puzzle"):
        assert ninefold.read_strings(tmp_path / "set") == [None, lines[0]]


@pytest.mark.parametrize(("name", "value"), [("rules", [CAGE]), ("variant", "diagonal")])
def test_the_rules_beside_a_puzzle_in_parquet_are_kept(tmp_path, name, value):
    pd.DataFrame({"puzzle": ["." * 16] * 2, name: [value, None]}).to_parquet(tmp_path / "set")
    strings = ninefold.read_strings(tmp_path / "set")
    assert [len(ninefold.Puzzle(text).rules) for text in strings] == [1, 0]


def test_a_folder_of_parquet_is_read_in_the_order_of_its_parts(lines, table, tmp_path):
    dd.from_pandas(table, npartitions=12).to_parquet(tmp_path / "parts", write_metadata_file=True)
    assert tuple(ninefold.read_strings(tmp_path / "parts")) == lines


def test_no_file_of_a_folder_is_passed_over(table, tmp_path):
    table.to_parquet(tmp_path / "a.parquet")
    table.to_csv(tmp_path / "b.csv")
    with pytest.raises(IsADirectoryError, match="only Parquet"):
        ninefold.read(tmp_path)


def test_an_array_of_no_puzzles_is_named(tmp_path):
    np.save(tmp_path / "set.npy", np.ones((3, 80), dtype=int))
    with pytest.raises(ninefold.MalformedError, match=r"set\.npy: rows of 80 cells"):
        ninefold.read(tmp_path / "set.npy")


def test_damaged_parquet_is_named(tmp_path):
    (tmp_path / "cut.parquet").write_bytes(b"PAR1 and no more")
    with pytest.raises(ninefold.MalformedError, match=r"cut\.parquet"):
        ninefold.read(tmp_path / "cut.parquet")


def test_parquet_without_pyarrow_says_what_to_install(table, tmp_path, monkeypatch):
    table.to_parquet(tmp_path / "set")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(ImportError, match=r"ninefold\[parquet\]"):
        ninefold.read(tmp_path / "set")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_looking_for_parquet_takes_nothing_from_a_pipe(lines, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    write = f"open({str(tmp_path / 'pipe')!r}, 'w').write({text_of(lines)!r})"
    with subprocess.Popen([sys.executable, "-c", write]):
        assert tuple(ninefold.read_strings(tmp_path / "pipe")) == lines


FILES = {
    "lines.txt": lambda lines: text_of(lines).encode(),
    "lines.csv": lambda lines: text_of(f"{line},{ninefold.solve(line)}" for line in lines).encode(),
    "lines.txt.gz": lambda lines: gzip.compress(text_of(lines).encode()),
    "lines.txt.bz2": lambda lines: bz2.compress(text_of(lines).encode()),
    "titled.txt": lambda lines: text_of(["Some puzzles", *lines]).encode(),
    "rows.sdm": lambda lines: text_of(
        ninefold.Puzzle(one).to("rows") + "\n" for one in lines
    ).encode(),
    "records.jsonl": lambda lines: text_of(json.dumps({"quiz": one}) for one in lines).encode(),
    "utf16.csv": lambda lines: text_of(["id,quiz", *(f"1,{one}" for one in lines)]).encode(
        "utf-16"
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_dask_reads_every_puzzle_of_a_file(lines, tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name](lines))
    assert puzzles_in(tmp_path / name) == lines


def test_dask_reads_a_list_of_binary_formats(puzzles, lines, table, tmp_path):
    table.to_excel(tmp_path / "set.xlsx")
    np.save(tmp_path / "set.npy", puzzles[:20])
    table.to_parquet(tmp_path / "set.pq")
    assert puzzles_in([tmp_path / f"set.{kind}" for kind in ("pq", "xlsx", "npy")]) == lines * 3


@pytest.mark.parametrize("blocksize", [50, 82, 500])
def test_dask_cuts_a_file_of_lines_into_blocks(lines, tmp_path, blocksize):
    (tmp_path / "lines.txt").write_text(text_of(lines))
    assert ninefold.dask.read(tmp_path / "lines.txt", blocksize=blocksize).npartitions > 3
    assert puzzles_in(tmp_path / "lines.txt", blocksize=blocksize) == lines


def test_a_bad_line_keeps_its_row_in_a_block(lines, tmp_path):
    (tmp_path / "lines.txt").write_text(text_of([*lines[:2], "oops", lines[2]]))
    with pytest.warns(match=r"lines\.txt, from byte"):
        assert puzzles_in(tmp_path / "lines.txt", blocksize=82) == (*lines[:2], None, lines[2])


def test_dask_takes_no_damaged_puzzle_for_a_header(lines, tmp_path):
    (tmp_path / "lines.csv").write_text(text_of([lines[0][1:], lines[1]]))
    with pytest.warns(match="line 1"):
        assert puzzles_in(tmp_path / "lines.csv") == (None, lines[1])


def test_dask_never_cuts_a_grid_of_rows(lines, tmp_path):
    (tmp_path / "rows.txt").write_bytes(FILES["rows.sdm"](lines))
    assert puzzles_in(tmp_path / "rows.txt", blocksize=100) == lines


@pytest.mark.parametrize(
    "path", [["2.csv", "10.csv"], "*.csv", "."], ids=["list", "glob", "folder"]
)
def test_dask_reads_several_tables_with_all_their_columns(table, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    table[:7].to_csv("2.csv", index=False)
    table[7:].to_csv("10.csv", index=False)
    assert ninefold.dask.read(path).compute().to_dict("list") == table.astype(str).to_dict("list")


def test_dask_reads_tables_that_differ_in_their_columns(lines, table, tmp_path):
    table[:7].to_csv(tmp_path / "a.csv")
    table[7:].rename(columns={"quizzes": "grid"}).to_csv(tmp_path / "b.csv")
    assert puzzles_in(tmp_path / "*.csv") == lines


@pytest.mark.parametrize("index", [True, False])
def test_dask_reads_its_own_csv(lines, table, tmp_path, index):
    frame = dd.from_pandas(table, npartitions=12)
    frame[frame["id"] > 2].to_csv(tmp_path / "out", index=index)
    assert puzzles_in(tmp_path / "out", "quizzes") == lines[3:]


@pytest.mark.parametrize(("name", "sep"), [("a.txt", ","), ("a.tsv.gz", "\t"), ("a.csv", ";")])
def test_dask_keeps_the_header_of_a_table(lines, table, tmp_path, name, sep):
    table.to_csv(tmp_path / name, sep=sep, index=False)
    assert puzzles_in(tmp_path / name, "quizzes") == lines


@pytest.mark.parametrize(("name", "header"), [("a.txt", "Puzzle"), ("a.csv", "mine")])
def test_dask_keeps_the_header_of_a_lone_column(lines, tmp_path, name, header):
    (tmp_path / name).write_text(text_of([header, *lines]))
    assert puzzles_in(tmp_path / name, header) == lines


def test_dasks_own_options_still_reach_its_reader(lines, tmp_path):
    (tmp_path / "lines.txt").write_text(text_of(lines))
    assert puzzles_in(str(tmp_path / "lines.txt"), "mine", header=None, names=["mine"]) == lines


def test_dask_takes_the_options_of_read(table, tmp_path):
    table.to_parquet(tmp_path / "set")
    assert puzzles_in(tmp_path / "set", column="solutions") == tuple(table["solutions"])


def test_dask_solves_the_variants_of_a_file(tmp_path):
    made = ninefold.generate(3, seed=1, box="2x3", variant="killer")
    (tmp_path / "killers.txt").write_text(text_of(ninefold.Puzzle(one).to("iss") for one in made))
    solved = ninefold.dask.solve(ninefold.dask.read(tmp_path / "killers.txt")).compute()
    assert solved["solution"].tolist() == ninefold.solve_many(made).solutions


def test_dask_names_a_path_that_has_no_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"\*\.txt"):
        ninefold.dask.read(tmp_path / "*.txt")


def test_dask_generates_the_variants_and_levels_of_one_machine():
    options = {"seed": 1, "box": "2x3", "variant": "killer", "difficulty": ["medium", "easy"]}
    made = ninefold.dask.generate(3, partition_size=2, **options).compute()
    assert made["puzzle"].tolist() == ninefold.generate(3, **options)
