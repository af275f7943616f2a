"""What each of the two networks is shown, and how its answers are marked."""

from collections.abc import Callable
from dataclasses import dataclass

import flats
import labels
import numpy as np
import scenes
import torch
from camera import photographed, shaken
from chance import Chance
from materials import Materials
from networks import Finder, Reader
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

# A picture, its labels, and the most blur that it can bear.
Example = tuple[flats.Pixels, NDArray[np.generic], float]


@dataclass
class Lesson:
    name: str
    network: Callable[[], nn.Module]
    example: Callable[[Materials, Chance], Example]
    # The mean loss of each kind, from a network and the three parts of a batch of examples.
    losses: Callable[[nn.Module, Tensor, Tensor, Tensor], Tensor]
    steps: int
    batch: int
    # Drawing is slower than learning, so each step adds this many examples to those that are kept.
    fresh: int


def answers_of(network: nn.Module, *inputs: Tensor) -> Tensor:
    with torch.autocast("cuda", torch.bfloat16, enabled=inputs[0].is_cuda):
        return network(*inputs)


def finder_losses(finder: nn.Module, pictures: Tensor, answers: Tensor, blur: Tensor) -> Tensor:
    outputs = answers_of(finder, photographed(pictures, blur))
    is_cell = answers[..., 0]
    to_middle, across, down = (
        torch.complex(answers[..., x], answers[..., x + 1]) for x in (1, 3, 5)
    )
    size = (across.abs() * down.abs()).sqrt().clamp(min=1)
    # Any side of a cell could be its top. The sum and the product of these squares are the same
    # whichever is, and the two ways are their roots.
    first, second = (across / size) ** 2, (down / size) ** 2
    shape = torch.view_as_real(torch.stack([to_middle / size, first + second, first * second], -1))
    wanted = torch.cat([(size / 32).log()[..., None], shape.flatten(3)], -1)
    errors = functional.smooth_l1_loss(outputs[..., 1:], wanted, reduction="none", beta=0.02)

    # Near a side, a square could as well be in the next cell.
    area = (across.conj() * down).imag.abs().clamp(min=1)
    off_centre = (
        torch.maximum(*((way.conj() * to_middle).imag.abs() for way in (across, down))) / area
    )
    weights = is_cell * ((0.5 - off_centre) / 0.15).clamp(0, 1) * (32 / size).clamp(max=2)
    errors = (errors * weights[..., None]).sum((0, 1, 2)) / weights.sum().clamp(min=1)
    of_cell = functional.binary_cross_entropy_with_logits(outputs[..., 0], is_cell)
    return torch.stack([4 * of_cell, errors[0], 3 * errors[1:3].sum(), 0.25 * errors[3:].sum()])


def flat_example(materials: Materials, chance: Chance) -> Example:
    if chance.of(0.07):
        return flats.cut(chance.pick(materials.photos, [own.weight for own in materials.photos]))
    return flats.drawn(materials, chance)


def reader_losses(reader: nn.Module, pictures: Tensor, answers: Tensor, blur: Tensor) -> Tensor:
    pictures = shaken(pictures, (flats.CELLS + 1) * flats.PITCH, flats.PITCH)
    answers = answers.long()
    exists = answers[..., labels.SYMBOL] != labels.UNKNOWN
    # One picture is shown in each other pose, and all that is asked of it is that pose.
    for pose in range(1, 8):
        for maps in (pictures, exists):
            own = maps[pose].flip(-1) if pose >= 4 else maps[pose]
            maps[pose] = own.rot90(-pose, (-2, -1)).clone()
        answers[pose] = labels.UNKNOWN
        answers[pose, ..., labels.POSE] = torch.where(exists[pose], pose, labels.UNKNOWN)
    outputs = answers_of(reader, photographed(pictures, blur), exists).flatten(0, 1)
    answers = answers.flatten(0, 2)

    *choices, flags = outputs[:, : labels.OUTPUTS].split([*labels.CHOICES, labels.COUNT - 4], 1)
    of_choices = [
        functional.cross_entropy(scores, answers[:, kind], ignore_index=labels.UNKNOWN)
        for kind, scores in enumerate(choices)
    ]
    wanted = answers[:, len(choices) :]
    of_flags = functional.binary_cross_entropy_with_logits(flags, wanted.float(), reduction="none")
    of_flags = (of_flags * (wanted != labels.UNKNOWN)).mean(0)
    first_note = labels.FIRST_NOTE - len(choices)
    symbol, tens, units, pose = of_choices
    losses = [2.5 * symbol, tens, 1.5 * units, 0.15 * pose, 0.6 * of_flags[first_note:].sum()]
    return torch.cat([torch.stack(losses), of_flags[:first_note]])


LESSONS = [
    Lesson("finder", Finder, scenes.scene, finder_losses, steps=12_000, batch=48, fresh=4),
    Lesson("reader", Reader, flat_example, reader_losses, steps=40_000, batch=40, fresh=3),
]
