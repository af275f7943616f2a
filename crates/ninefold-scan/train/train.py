"""Trains the three networks, each on one core, and writes their weights.

For the two that read digits, real pictures join only for a short last pass. That pass can be made
again without each fold of them in turn, which shows how well every picture is read by networks that
never saw it.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import details
import numpy as np
import real_cells
import torch
from drawn_cells import draw_cells
from glyphs import Glyphs
from lessons import LESSONS, Lesson
from network import save
from numpy.typing import NDArray
from pupil import REAL_IN_BATCH, Pupil
from real_cells import FOLDS, RealCells

WEIGHTS = Path(__file__).parent.parent / "src" / "weights"
DRAWN_CELLS = 500_000
STEPS_OF_LAST_PASS = 2000


def after_last_pass(pupil: Pupil, real: RealCells, shown: NDArray[np.bool_], seed: int) -> Pupil:
    torch.manual_seed(seed)
    weights = real.weights * shown
    if not pupil.lesson.reads_whole_cells:
        weights[real.labels[:, 0] == 0] = 0
    shape = (STEPS_OF_LAST_PASS, REAL_IN_BATCH)
    choices = np.random.default_rng(seed).choice(len(weights), shape, p=weights / weights.sum())
    twin = pupil.twin()
    twin.learn(real, choices, 5e-4)
    return twin


def teach(arguments: argparse.Namespace, real: RealCells, lesson: Lesson) -> None:
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    random = np.random.default_rng(arguments.seed)
    pupil = Pupil(lesson, draw_cells(Glyphs(arguments.mnist), DRAWN_CELLS, lesson.kinds, random))
    pupil.learn(real, np.zeros((lesson.steps, 0), np.int64), 4e-3)

    outputs = [(WEIGHTS, np.ones(len(real.folds), bool))]
    if arguments.folds:
        outputs += [(arguments.folds / str(fold), real.folds != fold) for fold in range(FOLDS)]
    for folder, shown in outputs:
        finished = after_last_pass(pupil, real, shown, arguments.seed)
        save(finished.network, folder / f"{lesson.name}.bin")


def teach_details(arguments: argparse.Namespace) -> None:
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    save(details.teach(Glyphs(arguments.mnist), arguments.seed), WEIGHTS / "details.bin")


def list_folds(photos: list[real_cells.Photo], folder: Path) -> None:
    for fold in range(FOLDS):
        own = folder / str(fold)
        own.mkdir(parents=True, exist_ok=True)
        files = [photo.file + "\n" for photo in photos if photo.fold() == fold]
        (own / "pictures.txt").write_text("".join(files))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with labels.tsv")
    parser.add_argument("mnist", type=Path, help="the folder with train-images-idx3-ubyte")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--folds",
        type=Path,
        help="a folder for each fold's pictures, and weights made without them",
    )
    arguments = parser.parse_args()

    photos = real_cells.read_labels(arguments.photos)
    if arguments.folds:
        list_folds(photos, arguments.folds)
    real = real_cells.cut(arguments.photos, photos)
    with ProcessPoolExecutor(len(LESSONS)) as pool:
        list(pool.map(partial(teach, arguments, real), LESSONS))
    teach_details(arguments)


if __name__ == "__main__":
    main()
