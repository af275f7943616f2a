import os
import signal

import dask.dataframe as dd
import ninefold
import ninefold.dask
import pandas as pd
import pytest
from distributed import Client, LocalCluster


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, processes=True, **options) as cluster, Client(cluster) as client:
        yield client


def test_csv_in_and_parquet_out(client, puzzles, tmp_path):
    lines = [line.replace(".", "0") for line in ninefold.to_strings(puzzles)] + ["oops"]
    pd.DataFrame({"quizzes": lines, "solution": "old"}).to_csv(tmp_path / "in.csv", index=False)
    frame = ninefold.dask.read(str(tmp_path / "in.csv"), blocksize=4000)
    assert frame.npartitions > 3
    ninefold.dask.solve(frame, "quizzes").to_parquet(tmp_path / "solved")

    rated = ninefold.dask.rate(ninefold.dask.read(str(tmp_path / "solved")), "quizzes").compute()
    assert rated["quizzes"].tolist() == lines
    assert rated["ninefold_solution"].tolist()[:-1] == ninefold.solve_many(lines).solutions[:-1]
    assert rated["er"].tolist()[:-1] == ninefold.rate_many(puzzles).er.tolist()
    assert rated["status"].tolist()[-2:] == ["unique", "malformed"]


def test_new_puzzles_join_an_ordinary_frame(client, puzzles, tmp_path):
    own = dd.from_pandas(pd.DataFrame({"puzzle": ninefold.to_strings(puzzles[:3])}), 1)
    dd.concat([ninefold.dask.generate(10, seed=1), own]).to_parquet(tmp_path / "joined")
    assert len(ninefold.read(tmp_path / "joined")) == 13


def test_a_killed_worker_changes_nothing(client, tmp_path):
    marker = tmp_path / "killed"

    def die_once_half_way(rows):
        if 100 in rows.index and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return rows

    made = ninefold.dask.generate(200, seed=3, partition_size=10, difficulty="hard")
    made = made.map_partitions(die_once_half_way, meta=made._meta)
    ninefold.dask.rate(made).to_parquet(tmp_path / "out")

    result, expected = (
        pd.read_parquet(tmp_path / "out").sort_index(),
        ninefold.generate(200, seed=3, difficulty="hard"),
    )
    assert marker.exists()
    assert result["puzzle"].tolist() == ninefold.to_strings(expected)
    assert result["er"].tolist() == ninefold.rate_many(expected).er.tolist()


def test_a_column_of_lists_gets_lines(client, puzzles, tmp_path):
    pd.DataFrame({"puzzle": [puzzles[0], None]}).to_parquet(tmp_path / "lists.csv.parquet")
    solved = ninefold.dask.solve(ninefold.dask.read(str(tmp_path / "lists.csv.parquet"))).compute()
    assert solved["solution"].dropna().tolist() == [ninefold.solve(ninefold.to_strings(puzzles)[0])]


def test_a_timeout_leaves_no_holes(client):
    with pytest.raises(ninefold.LimitError):
        ninefold.dask.generate(2, seed=1, clues=17, timeout=0.01).compute()
