"""The two networks, and their files. `src/finder` and `src/reader.rs` run the same ones."""

from pathlib import Path

import labels
import torch
from torch import Tensor, nn
from torch.nn import functional

# A layer's outputs are a multiple of this, which suits vector instructions.
LANES = 8


class Layer(nn.Module):
    """A convolution. Its batch normalisation is folded into it when it is saved."""

    def __init__(
        self, inputs: int, outputs: int, kernel: int, stride: int = 1, dilation: int = 1
    ) -> None:
        super().__init__()
        padding = dilation * ((kernel - 1) // 2)
        self.convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, maps: Tensor) -> Tensor:
        return self.norm(self.convolution(maps))


class Finder(nn.Module):
    """For each square of 8 pixels: whether it is in a cell, and the place and shape of that."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList([Layer(3, 16, 4, 2), Layer(16, 24, 3, 2), Layer(24, 48, 3, 2)])
        self.wide = nn.ModuleList(Layer(48, 48, 3, 1, dilation) for dilation in (1, 2, 4, 8, 1))
        self.last = nn.Linear(48, 8)

    def forward(self, pictures: Tensor) -> Tensor:
        ground = pictures.mean((2, 3), keepdim=True)
        spread = (pictures - ground).square().mean((1, 2, 3), keepdim=True).sqrt()
        maps = (pictures - ground) / (spread + 8)
        maps = maps.contiguous(memory_format=torch.channels_last)
        for layer in self.down:
            maps = layer(maps).relu()
        for layer in self.wide:
            maps = (maps + layer(maps)).relu()
        with torch.autocast(maps.device.type, enabled=False):
            return self.last(maps.float().permute(0, 2, 3, 1))


class Conference(nn.Module):
    """Lets each cell see the others: a block of a transformer. One player's pencil marks are as
    large as another's digits, and a wall is heavy only beside the lines of its own grid."""

    HEADS = 4

    def __init__(self, width: int) -> None:
        super().__init__()
        self.queries, self.keys, self.values = (nn.Linear(width, 64) for _ in range(3))
        self.heard = nn.Linear(64, width)
        self.inner = nn.Linear(width, width)
        self.outer = nn.Linear(width, width)

    def forward(self, cells: Tensor, exists: Tensor) -> Tensor:
        said = functional.rms_norm(cells, cells.shape[-1:], eps=1e-5)
        parts = [
            layer(said).unflatten(2, (self.HEADS, -1)).transpose(1, 2)
            for layer in (self.queries, self.keys, self.values)
        ]
        heard = functional.scaled_dot_product_attention(*parts, exists[:, None, None, :])
        cells = cells + self.heard(heard.transpose(1, 2).flatten(2))
        said = functional.rms_norm(cells, cells.shape[-1:], eps=1e-5)
        return cells + self.outer(self.inner(said).relu())


def normalised(grids: Tensor, is_inside: Tensor) -> Tensor:
    """Each colour's difference from its mean in the cells, over the spread. Ink is positive."""
    count = is_inside.sum((2, 3), keepdim=True)
    grids = grids - (grids * is_inside).sum((2, 3), keepdim=True) / count
    grey = grids.mean(1, keepdim=True) * is_inside
    spread = (grey.square().sum((2, 3), keepdim=True) / count).sqrt()
    # Ink is the rarer part of a small square, and so lies furthest from its mean.
    detail = grey - functional.interpolate(functional.avg_pool2d(grey, 32), scale_factor=32)
    sign = torch.where(detail.pow(3).sum((2, 3), keepdim=True) > 0, 1, -1)
    return grids * (sign / (spread + 4))


class Reader(nn.Module):
    """For each cell of a flat grid with half a cell of margin: all that `labels.py` lists."""

    WIDTH = 128

    def __init__(self) -> None:
        super().__init__()
        self.first = Layer(3, 16, 4, 2)
        self.second, self.second_again = Layer(16, 32, 3, 2), Layer(32, 32, 3)
        self.third = Layer(32, 64, 3, 2)
        self.third_again = nn.ModuleList(Layer(64, 64, 3) for _ in range(2))
        self.small = Layer(64, 96, 1)
        self.of_small = nn.Linear(96, self.WIDTH)
        self.fourth, self.fifth = Layer(64, 80, 3, 2), Layer(80, 96, 3, 2)
        self.of_whole = Layer(96, self.WIDTH, 2, 2)
        self.conferences = nn.ModuleList(Conference(self.WIDTH) for _ in range(2))
        self.last = nn.Linear(self.WIDTH, -(-labels.OUTPUTS // LANES) * LANES)

    def forward(self, grids: Tensor, exists: Tensor) -> Tensor:
        """`exists` says which cells, by row and column, a grid has."""
        is_inside = functional.interpolate(exists[:, None].float(), scale_factor=64)
        maps = normalised(grids, functional.pad(is_inside, [32] * 4))
        maps = self.first(maps.contiguous(memory_format=torch.channels_last)).relu()
        maps = self.second(maps).relu()
        maps = (maps + self.second_again(maps)).relu()
        maps = self.third(maps).relu()
        for layer in self.third_again:
            maps = (maps + layer(maps)).relu()
        # A pencil mark or a sum is the same wherever in its cell it lies.
        small = functional.max_pool2d(self.small(maps[..., 4:-4, 4:-4]).relu(), 8)
        maps = self.fifth(self.fourth(maps).relu()).relu()
        whole = self.of_whole(maps[..., 1:-1, 1:-1])
        cells = (whole.flatten(2).mT + self.of_small(small.flatten(2).mT)).relu().float()
        for conference in self.conferences:
            cells = conference(cells, exists.flatten(1))
        with torch.autocast(cells.device.type, enabled=False):
            return self.last(cells)


def save(network: nn.Module, path: Path) -> None:
    """For each layer: each output's scale, each output's bias, and then the weights as bytes, by
    row, column, input and output."""
    parts = []
    for layer in network.eval().modules():
        if isinstance(layer, Layer):
            layer = nn.utils.fuse_conv_bn_eval(layer.convolution, layer.norm)
            weights = layer.weight.detach().permute(2, 3, 1, 0).flatten(0, 2)
        elif isinstance(layer, nn.Linear):
            weights = layer.weight.detach().T
        else:
            continue
        scales = weights.abs().amax(0).clamp(min=1e-12) / 127
        parts += [scales, layer.bias.detach(), (weights / scales).round().to(torch.int8)]
    path.write_bytes(b"".join(part.contiguous().cpu().numpy().tobytes() for part in parts))
