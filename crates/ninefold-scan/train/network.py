"""The network, what it is shown, and its file. `src/network.rs` runs the same one."""

from itertools import pairwise
from pathlib import Path

import torch
from drawn_cells import EXTENT
from torch import Tensor, nn
from torch.nn import functional

INPUT_SIDE = 32
INPUT_EXTENT = 1.05
# Ten for the digit or none, four for the quarter turns, one for handwriting and one for a cage.
OUTPUTS = 16


def new_network() -> nn.Sequential:
    def block(inputs: int, outputs: int, kernel: int, stride: int, padding: int) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]

    return nn.Sequential(
        *block(1, 16, 5, 2, 2),
        *block(16, 32, 3, 1, 1),
        nn.MaxPool2d(2),
        *block(32, 48, 3, 1, 1),
        nn.MaxPool2d(2),
        *block(48, 96, 3, 1, 1),
        *block(96, 128, 4, 1, 0),
        nn.Conv2d(128, OUTPUTS, 1),
        nn.Flatten(),
    )


def normalised(greys: Tensor) -> Tensor:
    """The difference from the cell's ground, over that of its ink. Faint marks stay faint."""
    middle = greys[:, 0, 5:27, 5:27].flatten(1)
    ground = middle.median(1, keepdim=True).values
    contrast = torch.maximum((middle - ground).abs().amax(1, keepdim=True), 0.1 * ground + 8)
    return ((ground[..., None, None] - greys) / contrast[..., None, None]).clamp(-1.5, 1.5)


def between(low: float, high: float, *shape: int) -> Tensor:
    return low + (high - low) * torch.rand(shape)


def sometimes(chance: float, count: int) -> Tensor:
    return (torch.rand(count, 1, 1, 1) < chance).float()


def resampled(greys: Tensor, shake: float) -> Tensor:
    count = len(greys)
    transform = torch.eye(2, 3) * between(1 - 1.6 * shake, 1 + 1.6 * shake, count, 1, 1)
    transform = (
        (transform + shake * torch.randn(count, 2, 3) * torch.tensor([0.7, 0.7, 1.2]))
        * INPUT_EXTENT
        / EXTENT
    )
    places = functional.affine_grid(
        transform, [count, 1, INPUT_SIDE, INPUT_SIDE], align_corners=False
    )
    return functional.grid_sample(greys, places, padding_mode="border", align_corners=False)


def blurred(greys: Tensor, widths: Tensor) -> Tensor:
    offsets = torch.arange(INPUT_SIDE) - torch.arange(INPUT_SIDE)[:, None]
    down, across = (
        torch.softmax(-0.5 * (offsets / width[:, None, None, None]) ** 2, -1) for width in widths
    )
    return down @ greys @ across.mT


def photographed(greys: Tensor, is_drawn: Tensor) -> Tensor:
    """Cells as other cameras, lights and screens would give them. Real ones are changed less."""
    count = len(greys)
    harshness = (0.4 + 0.6 * is_drawn)[:, None, None, None] * sometimes(0.75, count)
    greys = resampled(greys, 0.05)
    widths = 0.2 + 1.3 * harshness.flatten() * torch.rand(count) ** 2 * between(0.7, 1.3, 2, count)
    greys = blurred(greys, widths)

    axis = torch.linspace(-1, 1, INPUT_SIDE)
    slope = torch.randn(count, 1, 1, 1) * axis + torch.randn(count, 1, 1, 1) * axis[:, None]
    shadow = torch.sigmoid(between(1, 9, count, 1, 1, 1) * (slope + torch.randn(count, 1, 1, 1)))
    light = 1 - harshness * (
        0.03 * slope + shadow * sometimes(0.15, count) * between(0.1, 0.6, count, 1, 1, 1)
    )
    greys = greys * light * (1 - harshness * between(0, 0.65, count, 1, 1, 1))
    mottle = functional.interpolate(torch.randn(count, 1, 11, 11), INPUT_SIDE, mode="bilinear")
    greys = greys + harshness * (torch.randn_like(greys) + mottle) * between(0, 4, count, 1, 1, 1)
    return torch.lerp(greys, 255 - 0.85 * greys, sometimes(0.12, count)).clamp(0, 255)


def save(network: nn.Sequential, path: Path) -> None:
    """For each layer: each output's scale, each output's bias, and then the weights as bytes, by
    row, column, input and output."""
    parts = []
    for layer, following in pairwise(network):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, following)
        assert layer.bias is not None
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)) / 127
        parts += [scales, layer.bias.detach(), (weights / scales).round().to(torch.int8)]
    path.write_bytes(b"".join(part.contiguous().numpy().tobytes() for part in parts))
