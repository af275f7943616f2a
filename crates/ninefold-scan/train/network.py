"""The networks, and their files. `src/network.rs` runs the same ones."""

from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor, nn

INPUT_SIDE = 32
INPUT_EXTENT = 1.05


def new_network(widths: list[int]) -> nn.Sequential:
    """`widths` has the number of outputs of each of the seven layers."""

    def block(layer: int, kernel: int, stride: int, padding: int) -> list[nn.Module]:
        inputs = widths[layer - 1] if layer > 0 else 1
        convolution = nn.Conv2d(inputs, widths[layer], kernel, stride, padding, bias=False)
        return [convolution, nn.BatchNorm2d(widths[layer]), nn.ReLU(inplace=True)]

    return nn.Sequential(
        *block(0, 5, 2, 2),
        *block(1, 3, 1, 1),
        nn.MaxPool2d(2),
        *block(2, 3, 1, 1),
        *block(3, 3, 1, 1),
        nn.MaxPool2d(2),
        *block(4, 3, 1, 0),
        *block(5, 2, 1, 0),
        nn.Conv2d(widths[5], widths[6], 1),
        nn.Flatten(),
    )


def ground_and_contrast(greys: Tensor) -> tuple[Tensor, Tensor]:
    """The usual grey of a cell without its edges, and the most that a pixel there differs."""
    middle = greys[:, 0, 5:27, 5:27].flatten(1)
    ground = middle.median(1, keepdim=True).values
    contrast = (middle - ground).abs().amax(1, keepdim=True)
    return ground[..., None, None], contrast[..., None, None]


def normalised(greys: Tensor) -> Tensor:
    """The difference from the cell's ground, over that of its ink. Faint marks stay faint."""
    ground, contrast = ground_and_contrast(greys)
    return ((ground - greys) / torch.maximum(contrast, 0.1 * ground + 8)).clamp(-1.5, 1.5)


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
