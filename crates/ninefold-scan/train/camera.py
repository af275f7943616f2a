"""What lenses, light and screens do to a batch of pictures. They are never twice the same."""

import math

import torch
from torch import Tensor
from torch.nn import functional


class Dice:
    """Each throw has a number for each picture of a batch."""

    def __init__(self, pictures: Tensor) -> None:
        self.count = len(pictures)
        self.side = pictures.shape[-1]
        self.device = pictures.device
        self.across = torch.linspace(-1, 1, self.side, device=self.device)
        self.down = self.across[:, None]

    def between(self, low: float, high: float, channels: int = 1) -> Tensor:
        return torch.empty(self.count, channels, 1, 1, device=self.device).uniform_(low, high)

    def sometimes(self, chance: float) -> Tensor:
        return (self.between(0, 1) < chance).float()

    def normal(self, channels: int = 1, side: int = 1) -> Tensor:
        return torch.randn(self.count, channels, side, side, device=self.device)

    def waves(self, count: int, channels: int = 1) -> Tensor:
        """Noise that changes this many times across a picture."""
        return functional.interpolate(self.normal(channels, count), self.side, mode="bilinear")

    def slope(self) -> Tensor:
        angle = self.between(0, 2 * math.pi)
        return angle.cos() * self.across + angle.sin() * self.down


def shaken(pictures: Tensor, side: int, pitch: int) -> Tensor:
    """The middle `side` pixels of flat grids, as a mesh that is a little off would cut them."""
    dice = Dice(pictures[..., :side, :side])
    # In cells.
    error = 0.05 * dice.between(0, 1) ** 2 + 0.004
    shifts = error * (dice.waves(8, 2) + 0.6 * dice.normal(2))
    whole = pictures.shape[-1]
    places = torch.stack(torch.broadcast_tensors(dice.across, dice.down)) * (side - 1) / (whole - 1)
    places = (places + shifts * (2 * pitch / whole)).permute(0, 2, 3, 1)
    return functional.grid_sample(pictures, places, padding_mode="border", align_corners=True)


def blurred(pictures: Tensor, widths: Tensor, doubling: Tensor) -> Tensor:
    """`widths` has one for each axis. A camera that moved doubles the picture."""
    places = torch.arange(pictures.shape[-1], device=pictures.device)
    offsets = (places - places[:, None]).float()
    kernels = sum(
        torch.softmax(-0.5 * ((offsets + sign * doubling) / widths) ** 2, -1) for sign in (-1, 1)
    )
    down, across = (kernels / 2).to(pictures.dtype).split(1, 1)
    return down @ pictures @ across.mT


def photographed(pictures: Tensor, most_blur: Tensor) -> Tensor:
    """The pictures run from 0 to 255. Two in five stay nearly as they are, as screenshots do."""
    dice = Dice(pictures)
    harshness = dice.sometimes(0.6)
    blur = most_blur[:, None, None, None] * harshness * dice.between(0, 1) ** 1.5
    doubling = blur * dice.normal(2).clamp(-1.2, 1.2) * dice.sometimes(0.25)
    precision = torch.float16 if pictures.is_cuda else torch.float32
    sharp = pictures.to(precision)
    soft = blurred(sharp, 0.25 + blur * dice.between(0.6, 1, 2), doubling)
    # A phone's sharpening leaves halos.
    has_halo = dice.sometimes(0.12) * (blur > 0.5)
    pictures = soft + (sharp - soft) * (has_halo * dice.between(1.1, 1.7)).to(precision)

    edge = dice.slope() + 0.12 * dice.waves(5) + dice.between(-0.8, 0.8)
    shadow = torch.sigmoid(edge * dice.between(1, 4.5).exp())
    light = dice.between(0, 0.13) * dice.waves(4) + dice.between(0, 0.03) * dice.waves(40)
    light = light + shadow * dice.sometimes(0.3) * dice.between(0.1, 0.62)
    # The pixels of a screen beat with those of the camera.
    phase = (dice.slope() + 0.03 * dice.waves(3)) * dice.between(3, 6.3).exp()
    beats = torch.sin(phase + dice.between(0, 2.5, 3))
    light = light + beats * dice.sometimes(0.15) * dice.between(0.01, 0.14)
    exposure = dice.between(-0.1, 0.62) + dice.between(-0.09, 0.09, 3)
    pictures = pictures * (1 - harshness * light) * (1 - harshness * exposure)

    spot = (dice.across - dice.between(-1, 1)) ** 2 + (dice.down - dice.between(-1, 1)) ** 2
    glare = torch.exp(-spot * dice.between(2, 14)) * dice.sometimes(0.2) * dice.between(0, 0.6)
    haze = harshness * (glare + 0.3 * dice.between(0, 1) ** 2)
    pictures = pictures + haze * (235 - pictures)
    pictures = torch.lerp(pictures, pictures.mean(1, keepdim=True), 0.6 * dice.sometimes(0.1))
    grain = (
        dice.normal(1, dice.side) + dice.waves(dice.side // 3) + 0.6 * dice.waves(dice.side // 6, 3)
    )
    strength = (harshness + dice.sometimes(0.15)).clamp(max=1) * dice.between(0, 2.2) ** 2
    return (pictures + strength * grain).clamp(0, 255)
