"""The third network, which reads cages, sums, walls, pencil marks, and the symbols of large grids.
`src/details.rs` runs the same one."""

import numpy as np
import torch
from glyphs import Glyphs
from pages import crops, labels
from pages.chance import Chance
from pages.fonts import Fonts
from torch import Tensor, nn
from torch.nn import functional

INPUT_SIDE = 72
# The input starts this many pixels into a crop, give or take as many.
START = 5
STEPS = 20_000
BATCH = 64
# The first cells of a batch are turned or mirrored.
POSED_IN_BATCH = 4
# Drawing is slow, so boards are added as it goes: some at the start, and then some in each round.
FIRST_BOARDS = 400
ROUNDS = 100
BOARDS_OF_A_ROUND = 55
TUTORS_SAY = 150
# Each cell is chosen in proportion to its last loss, within these bounds.
LEAST_NEED = 0.12
MOST_NEED = 1.5


def block(inputs: int, outputs: int, kernel: int, stride: int, padding: int) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


class Details(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            *block(3, 16, 4, 2, 1),
            *block(16, 32, 3, 2, 1),
            *block(32, 56, 3, 2, 1),
            *block(56, 56, 3, 1, 1),
        )
        # A pencil mark or a sum is the same wherever in its cell it lies.
        self.small = nn.Sequential(*block(56, 128, 1, 1, 0))
        self.whole = nn.Sequential(*block(56, 64, 3, 3, 0), *block(64, 96, 3, 3, 0))
        self.last = nn.Sequential(*block(224, 192, 1, 1, 0), nn.Conv2d(192, 72, 1), nn.Flatten())
        # It says where each small digit is, which teaches far faster than a whole cell's labels do.
        # It is not saved.
        self.tutor = nn.Conv2d(128, 10, 1)
        nn.init.constant_(self.tutor.bias, -4)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        maps = self.trunk(normalised(pixels))
        small = self.small(maps[..., 2:, 2:])
        joined = torch.cat([functional.max_pool2d(small, 7), self.whole(maps)], 1)
        return self.last(joined), self.tutor(small)

    def layers(self) -> nn.Sequential:
        return nn.Sequential(*self.trunk, *self.small, *self.whole, *self.last)


def normalised(pixels: Tensor) -> Tensor:
    """Each colour's difference from its mean, over the spread. Ink is positive, whether it is dark
    or light: it is the rarer, and so lies further from the mean."""
    pixels = pixels - pixels.mean((2, 3), keepdim=True)
    grey = pixels[:, 1:2]
    spread = grey.square().mean((2, 3), keepdim=True).sqrt()
    sign = torch.where(grey.pow(3).sum((2, 3), keepdim=True) > 0, 1, -1)
    return pixels * (sign / (spread + 4))


def posed(answers: Tensor) -> Tensor:
    """A cell that is not upright has no legible sum or symbol, and that tells the pose."""
    result = torch.full_like(answers, labels.UNKNOWN)
    result[[labels.TENS, labels.UNITS]] = labels.NO_DIGIT
    result[labels.CAGED] = answers[labels.CAGED]
    result[labels.SYMBOL] = labels.SYMBOLS.index("other") if answers[labels.SYMBOL] > 0 else 0
    return result


def spots_of(digits: Tensor) -> Tensor:
    """For each digit, how near one is to each place that the tutor answers for."""
    middles = 16.5 + 8 * torch.arange(7)
    across, down = ((-(((digits[..., axis, None] - middles) / 4.5) ** 4)).exp() for axis in (0, 1))
    is_digit = (digits[..., 2, None] == torch.arange(10)).float()
    return torch.einsum("bnd,bny,bnx->bdyx", is_digit, down, across).clamp(max=1)


def batch_of(
    pixels: crops.Pixels, answers: labels.Labels, digits: Tensor, chance: Chance
) -> tuple[Tensor, Tensor, Tensor]:
    """The inputs, their labels and their spots."""
    starts = []
    wanted = torch.from_numpy(answers).long()
    views = np.empty((len(pixels), INPUT_SIDE, INPUT_SIDE, 3), np.uint8)
    for index, crop in enumerate(pixels):
        if index < POSED_IN_BATCH:
            pose = chance.randint(1, 7)
            crop = np.rot90(crop[:, ::-1] if pose >= 4 else crop, pose)
            wanted[index] = posed(wanted[index])
        top, left = (round(chance.triangular(0, 2 * START)) for _ in range(2))
        starts.append([[left, top, 0]])
        views[index] = crop[
            top : top + INPUT_SIDE, left : left + INPUT_SIDE, :: chance.pick([1, -1])
        ]
    spots = spots_of(digits - torch.tensor(starts))
    spots[:POSED_IN_BATCH] = 0
    return torch.from_numpy(views).float().permute(0, 3, 1, 2), wanted, spots


def losses_of(outputs: Tensor, wanted: Tensor) -> Tensor:
    """For each cell, those of its symbol, its sum's two digits, its sides and its pencil marks."""
    kinds = len(labels.CHOICES)
    *choices, flags = outputs[:, : labels.OUTPUTS].split([*labels.CHOICES, labels.COUNT - kinds], 1)
    symbol, tens, units = (
        functional.cross_entropy(scores, wanted[:, kind], reduction="none")
        for kind, scores in enumerate(choices)
    )
    wanted = wanted[:, kinds:]
    flags = functional.binary_cross_entropy_with_logits(flags, wanted.float(), reduction="none")
    flags = flags * (wanted != labels.UNKNOWN)
    sides, notes = flags.split([labels.FIRST_NOTE - kinds, labels.MOST_NOTES], 1)
    return torch.stack([0.5 * symbol, tens, units, 0.5 * sides.sum(1), 0.6 * notes.sum(1)], 1)


def teach(glyphs: Glyphs, seed: int) -> nn.Sequential:
    fonts, chance = Fonts(glyphs), Chance(str(seed))
    torch.manual_seed(seed)
    network = Details().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, STEPS, pct_start=0.05)
    room = 2 * crops.MOST_CROPS * (FIRST_BOARDS + ROUNDS * BOARDS_OF_A_ROUND)
    pixels = np.empty((room, crops.SIDE, crops.SIDE, 3), np.uint8)
    answers = np.empty((room, labels.COUNT), np.int8)
    digits = np.empty((room, crops.MOST_SMALL_DIGITS, 3), np.int8)
    needs = torch.full((room,), MOST_NEED / 2)
    count = 0
    for number in range(ROUNDS):
        for _ in range(BOARDS_OF_A_ROUND if number > 0 else FIRST_BOARDS):
            parts = crops.made_up(fonts, chance)
            for old, new in zip((pixels, answers, digits), parts, strict=True):
                old[count : count + len(new)] = new
            count += len(parts[0])
        means = []
        chosen = torch.multinomial(needs[:count], STEPS // ROUNDS * BATCH, replacement=True)
        for cells in chosen.reshape(-1, BATCH):
            own_digits = torch.from_numpy(digits[cells]).long()
            inputs, wanted, spots = batch_of(pixels[cells], answers[cells], own_digits, chance)
            outputs, of_tutor = network(inputs)
            losses = losses_of(outputs, wanted)
            of_spots = functional.binary_cross_entropy_with_logits(of_tutor, spots)
            optimiser.zero_grad()
            (losses.sum(1).mean() + TUTORS_SAY * of_spots).backward()
            optimiser.step()
            schedule.step()
            needs[cells] = losses.detach().sum(1).clamp(LEAST_NEED, MOST_NEED)
            means.append(losses.detach().mean(0))
        print(
            f"details, round {number}:",
            *(f"{own:.3f}" for own in torch.stack(means).mean(0)),
            flush=True,
        )
    return network.eval().layers()
