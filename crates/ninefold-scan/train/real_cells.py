"""The cells of labelled photos and screenshots."""

import csv
import hashlib
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from drawn_cells import SIDE, UNKNOWN, Cells
from numpy.typing import NDArray

# The puzzles are dealt into this many parts, each with all its pictures.
FOLDS = 4


@dataclass
class Photo:
    file: str
    grid: str
    kind: str
    # The printed digits, where they are known.
    givens: str | None

    def fold(self) -> int:
        return hashlib.sha256((self.givens or self.grid).encode()).digest()[0] % FOLDS

    def hand(self, cell: int) -> int:
        if self.grid[cell] == ".":
            return UNKNOWN
        if self.givens is not None:
            return int(self.givens[cell] == ".")
        # The puzzles of this source are symmetric.
        return 1 if self.file.startswith("kubiesa/") and self.grid[80 - cell] == "." else UNKNOWN

    def weight(self, cell: int) -> float:
        """Real handwriting and screenshots are scarce, and empty cells are easy."""
        if self.file.startswith(("wicht/", "wicht-mixed/")):
            return 0.3 if self.grid[cell] == "." else 1.0
        return 2.5 if self.grid[cell] == "." else 5.0


@dataclass
class RealCells(Cells):
    # For each: how often it should be shown, and the fold of its picture.
    weights: NDArray[np.float64]
    folds: NDArray[np.int64]


def read_labels(folder: Path) -> list[Photo]:
    with (folder / "labels.tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    unsolved = sorted({row["grid"] for row in rows if row["kind"] != "mixed-handwritten"})

    def givens_of(grid: str) -> str | None:
        return next(
            (own for own in unsolved if all(a in (".", b) for a, b in zip(own, grid, strict=True))),
            None,
        )

    return [Photo(row["file"], row["grid"], row["kind"], givens_of(row["grid"])) for row in rows]


def cut(folder: Path, photos: list[Photo]) -> RealCells:
    """Cuts the cells as the crate does."""
    greys, labels, weights, folds = [], [], [], []
    with tempfile.TemporaryDirectory() as output:
        command = ["cargo", "run", "--quiet", "--release", "--example", "cut_cells", "--", output]
        files = [str(folder.resolve() / photo.file) for photo in photos]
        subprocess.run(command + files, cwd=Path(__file__).parent, check=True)
        for index, photo in enumerate(photos):
            path = Path(output, str(index))
            if path.exists():
                greys.append(np.fromfile(path, np.uint8).reshape(81, SIDE, SIDE))
                labels += [
                    [int(photo.grid[cell].replace(".", "0")), photo.hand(cell), 0]
                    for cell in range(81)
                ]
                weights += [photo.weight(cell) for cell in range(81)]
                folds += [photo.fold()] * 81
    return RealCells(np.concatenate(greys), np.array(labels), np.array(weights), np.array(folds))
