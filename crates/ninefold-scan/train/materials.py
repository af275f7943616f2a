"""All that training reads from outside: fonts, MNIST and the labelled pictures."""

import csv
import hashlib
import subprocess
from dataclasses import dataclass
from pathlib import Path

import cv2
import labels
import numpy as np
from glyphs import Glyphs
from numpy.typing import NDArray

# Pictures are shrunk until a cell has no more pixels than this.
LARGEST_CELL = 64


@dataclass
class Photo:
    jpeg: bytes
    # The corners of its cells as x and y, by row and column.
    mesh: NDArray[np.float32]
    labels: labels.Labels
    # How often it is shown.
    weight: float

    def pixels(self) -> NDArray[np.uint8]:
        pixels = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        return cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)


@dataclass
class Materials:
    glyphs: Glyphs
    photos: list[Photo]


def is_held_out(puzzle: str) -> bool:
    """One puzzle in four is never shown, in any picture, so that the reading can be measured."""
    return hashlib.sha256(puzzle.encode()).digest()[0] % 4 == 0


def labels_of(row: dict[str, str], givens: str | None, written: list[float]) -> labels.Labels:
    """`written` is the crate's own view of each cell, which counts where no label tells."""
    result = labels.blank(9)
    rows, columns = np.indices((9, 9))
    labels.set_borders(result, labels.WALL_LEFT, rows // 3 * 3 + columns // 3)
    if row["kind"] != "photo":
        result[..., labels.FIRST_NOTE : labels.FIRST_NOTE + 9] = labels.UNKNOWN
    result[..., [labels.SHADED, labels.OUTSIDE_CLUE]] = labels.UNKNOWN
    for cell, digit in enumerate(row["grid"]):
        label = result[divmod(cell, 9)]
        if digit == ".":
            continue
        label[labels.SYMBOL] = int(digit)
        if row["kind"] == "screenshot":
            label[labels.WRITTEN] = 0
        elif givens is not None:
            label[[labels.OF_PLAYER, labels.WRITTEN]] = givens[cell] == "."
        elif abs(written[cell] - 0.5) > 0.45:
            label[[labels.OF_PLAYER, labels.WRITTEN]] = written[cell] > 0.5
    return result


def scanned(files: list[Path]) -> list[str]:
    """For each picture, the line that the example `mesh` prints."""
    command = ["cargo", "run", "--quiet", "--release", "--example", "mesh", "--", *files]
    output = subprocess.check_output(command, cwd=Path(__file__).parent, text=True)
    return output.splitlines()


def gather(folder: Path, mnist: Path) -> tuple[Materials, list[str]]:
    """Also gives the names of the pictures that are held out."""
    with (folder / "labels.tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    unsolved = sorted({row["grid"] for row in rows if row["kind"] != "mixed-handwritten"})
    files = [folder.resolve() / row["file"] for row in rows]
    photos, held_out = [], []
    for row, path, line in zip(rows, files, scanned(files), strict=True):
        is_within = (
            all(a in (".", b) for a, b in zip(own, row["grid"], strict=True)) for own in unsolved
        )
        givens = next((own for own, fits in zip(unsolved, is_within, strict=True) if fits), None)
        if is_held_out(givens or row["grid"]):
            held_out.append(row["file"])
            continue
        if not line:
            continue
        corners, written = ([float(word) for word in part.split()] for part in line.split("\t"))
        mesh = np.array(corners, np.float32).reshape(10, 10, 2)
        pixels = cv2.imread(str(path), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        scale = min(1, LARGEST_CELL / float(np.linalg.norm(mesh[5, 5] - mesh[5, 4])))
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
        # Real handwriting and screenshots are scarce.
        weight = 1 if row["file"].startswith("wicht/") else 2 if givens else 5
        photos.append(
            Photo(jpeg, (mesh + 0.5) * scale - 0.5, labels_of(row, givens, written), weight)
        )
    return Materials(Glyphs(mnist), photos), held_out
