"""Trains the network, and writes its weights.

Some pictures join only for a short last pass. The weights from before it show how well it reads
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
from network import new_network, normalised, photographed, resampled, save
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

CRATE = Path(__file__).parent.parent
STEPS = 40_000
DRAWN_CELLS = 400_000
DRAWN_IN_BATCH = 100
REAL_IN_BATCH = 28
# The last of a batch's drawn cells are turned.
TURNED_IN_BATCH = 12
# With 16-bit floats a step is quicker, on a CPU that has them.
HAS_FAST_HALVES = torch.cpu._is_avx512_bf16_supported()


def drawn(mnist: Path, seed: int) -> Cells:
    cv2.setNumThreads(0)
    with ProcessPoolExecutor(2) as pool:
        halves = list(
            pool.map(partial(draw_cells, Glyphs(mnist), DRAWN_CELLS // 2), [2 * seed, 2 * seed + 1])
        )
    return Cells(
        np.concatenate([half.greys for half in halves]),
        np.concatenate([half.labels for half in halves]),
    )


def loss_of(outputs: Tensor, labels: Tensor, turns: Tensor) -> Tensor:
    digits, hands, cages = labels.T
    is_upright = turns == 0
    knows_hand = is_upright & (hands != UNKNOWN)
    binary = functional.binary_cross_entropy_with_logits
    return (
        functional.cross_entropy(outputs[is_upright, :10], digits[is_upright])
        + 0.3 * functional.cross_entropy(outputs[digits > 0, 10:14], turns[digits > 0])
        + 0.5 * binary(outputs[knows_hand, 14], hands[knows_hand].float())
        + 0.3 * binary(outputs[:, 15], cages.float())
    )


def label_hands(network: nn.Module, cells: Cells) -> None:
    """The labels do not say which real digits are printed. Where the network is sure, it does."""
    unknown = np.flatnonzero((cells.labels[:, 1] == UNKNOWN) & (cells.labels[:, 0] > 0))
    network.eval()
    with torch.no_grad():
        greys = torch.from_numpy(cells.greys[unknown, None]).float()
        chances = network(normalised(resampled(greys, 0.0)))[:, 14].sigmoid().numpy()
    network.train()
    is_sure = np.abs(chances - 0.5) > 0.4
    cells.labels[unknown[is_sure], 1] = chances[is_sure] > 0.5


def train(
    network: nn.Module, made_up: Cells, real: Cells, choices: NDArray[np.int64], rate: float
) -> None:
    """`choices` has the real cells of each step."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(choices), pct_start=0.1)
    is_drawn = (torch.arange(DRAWN_IN_BATCH + REAL_IN_BATCH) < DRAWN_IN_BATCH).float()
    turns = torch.zeros(len(is_drawn), dtype=torch.int64)
    turns[DRAWN_IN_BATCH - TURNED_IN_BATCH : DRAWN_IN_BATCH] = torch.arange(TURNED_IN_BATCH) % 3 + 1
    network.train()
    for step, of_real in enumerate(choices):
        of_drawn = torch.randint(DRAWN_CELLS, (DRAWN_IN_BATCH,)).numpy()
        greys = torch.from_numpy(
            np.concatenate([made_up.greys[of_drawn], real.greys[of_real]])[:, None]
        ).float()
        labels = torch.from_numpy(np.concatenate([made_up.labels[of_drawn], real.labels[of_real]]))
        for turn in (1, 2, 3):
            greys[turns == turn] = greys[turns == turn].rot90(-turn, (2, 3))
        inputs = normalised(photographed(greys, is_drawn))
        with torch.autocast("cpu", enabled=HAS_FAST_HALVES):
            outputs = network(inputs)
        loss = loss_of(outputs.float(), labels, turns)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step == len(choices) // 2:
            label_hands(network, real)
        if step % 500 == 0:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with labels.tsv")
    parser.add_argument("mnist", type=Path, help="the folder with train-images-idx3-ubyte")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument(
        "--held-out", type=Path, help="also write the weights from before the last pass here"
    )
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    torch.manual_seed(arguments.seed)

    photos = real_cells.read_labels(arguments.photos)
    (CRATE / "train" / "held-out.txt").write_text(
        "".join(p.file + "\n" for p in photos if p.is_held_out())
    )
    made_up = drawn(arguments.mnist, arguments.seed)
    network = new_network()
    network.to(memory_format=torch.channels_last)

    real, weights = real_cells.cut(
        arguments.photos, [photo for photo in photos if not photo.is_held_out()]
    )
    train(
        network,
        made_up,
        real,
        random.choice(len(weights), (arguments.steps, REAL_IN_BATCH), p=weights),
        4e-3,
    )
    if arguments.held_out:
        save(network, arguments.held_out)

    real, weights = real_cells.cut(arguments.photos, photos)
    label_hands(network, real)
    train(
        network,
        made_up,
        real,
        random.choice(len(weights), (arguments.steps // 8, REAL_IN_BATCH), p=weights),
        1e-3,
    )
    save(network, CRATE / "src" / "weights.bin")


if __name__ == "__main__":
    main()
