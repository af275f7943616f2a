"""What each of the two networks learns."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from drawn_cells import UNKNOWN
from torch import Tensor
from torch.nn import functional
from views import close_up, whole_cell


@dataclass
class Lesson:
    name: str
    widths: list[int]
    # How often a made-up cell is empty, or has pencil marks, a printed digit or a written one.
    kinds: list[float]
    # If not, it is shown only upright digits.
    reads_whole_cells: bool
    view: Callable[[Tensor], Tensor]
    # From the outputs, the labels and the quarter turns.
    loss: Callable[[Tensor, Tensor, Tensor], Tensor]


def first_loss(outputs: Tensor, labels: Tensor, turns: Tensor) -> Tensor:
    """Ten outputs are for the digit or none, four for turns, and then handwriting and a cage."""
    digits, hands, cages = labels.T
    is_upright = turns == 0
    knows_hand = is_upright & (hands != UNKNOWN)
    binary = functional.binary_cross_entropy_with_logits
    has_digit = torch.stack([outputs[:, 0], outputs[:, 1:10].logsumexp(1)], 1)
    return (
        0.5 * functional.cross_entropy(outputs[is_upright, :10], digits[is_upright])
        # The closer look can put a digit right, but not whether there is one.
        + functional.cross_entropy(has_digit[is_upright], (digits[is_upright] > 0).long())
        + 0.3 * functional.cross_entropy(outputs[digits > 0, 10:14], turns[digits > 0])
        + 0.5 * binary(outputs[knows_hand, 14], hands[knows_hand].float())
        + 0.3 * binary(outputs[:, 15], cages.float())
    )


def first_view(greys: Tensor) -> Tensor:
    return whole_cell(greys, 0.05)


def closer_loss(outputs: Tensor, labels: Tensor, _turns: Tensor) -> Tensor:
    return functional.cross_entropy(outputs, labels[:, 0] - 1)


def closer_view(greys: Tensor) -> Tensor:
    return close_up(greys, 0.06)


LESSONS = [
    Lesson(
        "first",
        [16, 32, 40, 48, 96, 128, 16],
        [0.14, 0.17, 0.27, 0.42],
        True,
        first_view,
        first_loss,
    ),
    Lesson(
        "closer", [24, 48, 64, 64, 72, 112, 9], [0, 0, 0.12, 0.88], False, closer_view, closer_loss
    ),
]
