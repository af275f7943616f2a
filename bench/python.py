"""Times solve_many beside the Rust batch call and rustoku's Python package, on one thread.

Run bench/run once first, and `pip install . rustoku`. Then: python bench/python.py CORPORA_FOLDER
"""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import ninefold
import numpy as np
import rustoku

ROUNDS = 60
ROWS = {"easy": 200_000, "17-clue": 50_000, "hard-11plus": 5_000}
RUST = Path(__file__).parent / "target/release/batch"


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def measure(path: Path, rows: int) -> list[float]:
    """Microseconds a puzzle, the best of alternating runs."""
    puzzles = np.resize(ninefold.read(path), (rows, 81))
    sample = [str(line).replace(".", "0") for line in ninefold.to_strings(puzzles[:100])]
    assert [rustoku.solve(line) for line in sample] == ninefold.solve_many(sample).solutions
    runs = [
        (
            seconds(lambda: ninefold.solve_many(puzzles, threads=1)) / rows,
            float(
                subprocess.run(
                    [RUST], input=puzzles.tobytes(), capture_output=True, check=True
                ).stdout
            )
            / rows,
            seconds(lambda: [rustoku.solve(line) for line in sample]) / len(sample),
        )
        for _ in range(ROUNDS)
    ]
    return [1e6 * min(times) for times in zip(*runs, strict=True)]


if __name__ == "__main__":
    print("| Corpus | `solve_many` | Rust batch call | rustoku |\n|---|--:|--:|--:|")
    for name, rows in ROWS.items():
        cells = " | ".join(
            f"{float(f'{each:.3g}'):g} µs"
            for each in measure(Path(sys.argv[1]) / f"{name}.txt", rows)
        )
        print(f"| {name} | {cells} |")
