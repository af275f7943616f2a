"""What each of the two networks learns."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from drawn_cells import UNKNOWN
from torch import Tensor
from torch.nn import functional
from views import close_up, whole_cell


@dataclass
class Lesson:
    name: str
    widths: list[int]
    # How long it learns from made-up cells alone.
    steps: int
    # How often a made-up cell is empty, or has pencil marks, a printed digit or a written one.
    kinds: list[float]
    # If not, it is shown only upright digits.
    reads_whole_cells: bool
    view: Callable[[Tensor], Tensor]
    # For each cell, from the outputs, the labels and the quarter turns.
    loss: Callable[[Tensor, Tensor, Tensor], Tensor]


def first_loss(outputs: Tensor, labels: Tensor, turns: Tensor) -> Tensor:
    """Ten outputs are for the digit or none, four for turns, and then handwriting and a cage."""
    digits, hands, cages = labels.T
    is_upright = turns == 0
    knows_hand = is_upright & (hands != UNKNOWN)
    choice = partial(functional.cross_entropy, reduction="none")
    binary = partial(functional.binary_cross_entropy_with_logits, reduction="none")
    has_digit = torch.stack([outputs[:, 0], outputs[:, 1:10].logsumexp(1)], 1)
    return (
        0.5 * is_upright * choice(outputs[:, :10], digits)
        # The closer look can put a digit right, but not whether there is one.
        + is_upright * choice(has_digit, (digits > 0).long())
        + 0.3 * (digits > 0) * choice(outputs[:, 10:14], turns)
        + 0.6 * knows_hand * binary(outputs[:, 14], hands.float())
        + 0.3 * binary(outputs[:, 15], cages.float())
    )


def first_view(greys: Tensor) -> Tensor:
    return whole_cell(greys, 0.05)


def closer_loss(outputs: Tensor, labels: Tensor, _turns: Tensor) -> Tensor:
    return functional.cross_entropy(outputs, labels[:, 0] - 1, reduction="none")


def closer_view(greys: Tensor) -> Tensor:
    return close_up(greys, 0.06)


LESSONS = [
    Lesson(
        name="first",
        widths=[16, 32, 40, 48, 96, 128, 16],
        steps=48_000,
        kinds=[0.16, 0.17, 0.29, 0.38],
        reads_whole_cells=True,
        view=first_view,
        loss=first_loss,
    ),
    Lesson(
        name="closer",
        widths=[24, 48, 64, 64, 72, 112, 9],
        steps=38_000,
        kinds=[0, 0, 0.16, 0.84],
        reads_whole_cells=False,
        view=closer_view,
        loss=closer_loss,
    ),
]
