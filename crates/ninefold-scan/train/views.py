"""What a network is shown of a cell: all of it or just its digit, and never twice the same."""

import torch
from drawn_cells import EXTENT
from network import INPUT_EXTENT, INPUT_SIDE, ground_and_contrast
from torch import Tensor
from torch.nn import functional


def between(low: float, high: float, *shape: int) -> Tensor:
    return low + (high - low) * torch.rand(shape)


def sometimes(chance: float, count: int) -> Tensor:
    return (torch.rand(count, 1, 1, 1) < chance).float()


def shaken_places(count: int, shake: float) -> Tensor:
    """Where each pixel of a view lies, with the cell from -1 to 1 each way."""
    transform = torch.eye(2, 3) * between(1 - 1.6 * shake, 1 + 1.6 * shake, count, 1, 1)
    transform = transform + shake * torch.randn(count, 2, 3) * torch.tensor([0.7, 0.7, 1.2])
    size = [count, 1, INPUT_SIDE, INPUT_SIDE]
    return functional.affine_grid(transform * INPUT_EXTENT, size, align_corners=False)


def sampled(greys: Tensor, places: Tensor) -> Tensor:
    return functional.grid_sample(
        greys, places / EXTENT, padding_mode="border", align_corners=False
    )


def whole_cell(greys: Tensor, shake: float) -> Tensor:
    return sampled(greys, shaken_places(len(greys), shake))


def ink_of(greys: Tensor) -> tuple[Tensor, Tensor]:
    """The middle of each digit, and its height as a share of the cell, as in `src/closer.rs`."""
    cells = whole_cell(greys, 0.0)
    ground, contrast = ground_and_contrast(cells)
    is_ink = ((cells - ground).abs() > 0.5 * contrast)[:, 0, 4:-4, 4:-4, None]
    shares = is_ink / is_ink.sum((1, 2), keepdim=True).clamp(min=1)
    places = shaken_places(1, 0.0)[:, 4:-4, 4:-4]
    middle = (shares * places).sum((1, 2), keepdim=True)
    variance = (shares * (places - middle) ** 2).sum((1, 2), keepdim=True)[..., 1:]
    return middle, 1.8 * variance.sqrt()


def close_up(greys: Tensor, shake: float) -> Tensor:
    """The digit, centred and enlarged, and bent a little as another hand might write it."""
    count = len(greys)
    middle, height = ink_of(greys)
    size = (height / 0.6).clamp(0.45, 1.1)
    bends = functional.interpolate(torch.randn(count, 2, 7, 7), INPUT_SIDE, mode="bilinear")
    bends = bends.permute(0, 2, 3, 1) * between(0, shake, count, 1, 1, 1)
    return sampled(greys, middle + size * (shaken_places(count, shake) + bends))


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
