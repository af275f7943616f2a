"""Trains the two networks, each on one core, and writes their weights.

Some pictures join only for a short last pass. The weights from before it show how well they read
new ones.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import real_cells
import torch
from drawn_cells import UNKNOWN, Cells, draw_cells
from glyphs import Glyphs
from lessons import LESSONS, Lesson
from network import new_network, normalised, save
from numpy.typing import NDArray
from torch import nn
from views import photographed, whole_cell

CRATE = Path(__file__).parent.parent
STEPS = 36_000
DRAWN_CELLS = 500_000
DRAWN_IN_BATCH = 104
REAL_IN_BATCH = 24
# The last of a batch's drawn cells are turned.
TURNED_IN_BATCH = 12
# With 16-bit floats a step is quicker, on a CPU that has them.
HAS_FAST_HALVES = torch.cpu._is_avx512_bf16_supported()


def label_hands(network: nn.Module, cells: Cells) -> None:
    """The labels do not say which real digits are printed. Where the network is sure, it does."""
    unknown = np.flatnonzero((cells.labels[:, 1] == UNKNOWN) & (cells.labels[:, 0] > 0))
    network.eval()
    with torch.no_grad():
        greys = torch.from_numpy(cells.greys[unknown, None]).float()
        chances = network(normalised(whole_cell(greys, 0.0)))[:, 14].sigmoid().numpy()
    network.train()
    is_sure = np.abs(chances - 0.5) > 0.4
    cells.labels[unknown[is_sure], 1] = chances[is_sure] > 0.5


def train(
    network: nn.Module,
    lesson: Lesson,
    made_up: Cells,
    real: Cells,
    choices: NDArray[np.int64],
    rate: float,
) -> None:
    """`choices` has the real cells of each step."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(choices), pct_start=0.1)
    is_drawn = (torch.arange(DRAWN_IN_BATCH + REAL_IN_BATCH) < DRAWN_IN_BATCH).float()
    turns = torch.zeros(len(is_drawn), dtype=torch.int64)
    if lesson.reads_whole_cells:
        turned = slice(DRAWN_IN_BATCH - TURNED_IN_BATCH, DRAWN_IN_BATCH)
        turns[turned] = torch.arange(TURNED_IN_BATCH) % 3 + 1
    network.train()
    for step, of_real in enumerate(choices):
        of_drawn = torch.randint(DRAWN_CELLS, (DRAWN_IN_BATCH,)).numpy()
        greys = torch.from_numpy(
            np.concatenate([made_up.greys[of_drawn], real.greys[of_real]])[:, None]
        ).float()
        labels = torch.from_numpy(np.concatenate([made_up.labels[of_drawn], real.labels[of_real]]))
        for turn in (1, 2, 3):
            greys[turns == turn] = greys[turns == turn].rot90(-turn, (2, 3))
        inputs = normalised(photographed(lesson.view(greys), is_drawn))
        with torch.autocast("cpu", enabled=HAS_FAST_HALVES):
            outputs = network(inputs)
        loss = lesson.loss(outputs.float(), labels, turns)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if lesson.reads_whole_cells and step == len(choices) // 2:
            label_hands(network, real)
        if step % 500 == 0:
            print(f"{lesson.name}, step {step}: loss {loss.item():.3f}", flush=True)
    network.eval()


def teach(arguments: argparse.Namespace, lesson: Lesson) -> None:
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    random = np.random.default_rng(arguments.seed)
    made_up = draw_cells(Glyphs(arguments.mnist), DRAWN_CELLS, lesson.kinds, random)
    network = new_network(lesson.widths)
    network.to(memory_format=torch.channels_last)

    def real_batches(photos: list[real_cells.Photo], steps: int) -> tuple[Cells, NDArray[np.int64]]:
        real, weights = real_cells.cut(arguments.photos, photos)
        if not lesson.reads_whole_cells:
            weights[real.labels[:, 0] == 0] = 0
        return real, random.choice(len(weights), (steps, REAL_IN_BATCH), p=weights / weights.sum())

    photos = real_cells.read_labels(arguments.photos)
    real, choices = real_batches([p for p in photos if not p.is_held_out()], arguments.steps)
    train(network, lesson, made_up, real, choices, 4e-3)
    if arguments.held_out:
        save(network, arguments.held_out / f"{lesson.name}.bin")

    real, choices = real_batches(photos, arguments.steps // 10)
    if lesson.reads_whole_cells:
        label_hands(network, real)
    train(network, lesson, made_up, real, choices, 4e-4)
    save(network, CRATE / "src" / "weights" / f"{lesson.name}.bin")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with labels.tsv")
    parser.add_argument("mnist", type=Path, help="the folder with train-images-idx3-ubyte")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument(
        "--held-out", type=Path, help="a folder for the weights from before the last pass"
    )
    arguments = parser.parse_args()

    photos = real_cells.read_labels(arguments.photos)
    (CRATE / "train" / "held-out.txt").write_text(
        "".join(p.file + "\n" for p in photos if p.is_held_out())
    )
    with ProcessPoolExecutor(len(LESSONS)) as pool:
        list(pool.map(partial(teach, arguments), LESSONS))


if __name__ == "__main__":
    main()
