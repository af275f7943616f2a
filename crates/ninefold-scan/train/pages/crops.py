"""The cells of a made-up board with their surroundings, as a screen or a camera gives them."""

import cv2
import numpy as np
from numpy.typing import NDArray

from . import labels
from .board import Board
from .chance import Chance
from .drawing import draw
from .fonts import Fonts

Pixels = NDArray[np.uint8]

# The pixels of a cell as it is drawn, and as the network sees it.
DRAWN_PITCH = 80
PITCH = 50
# A crop has this much round its cell, which leaves room to shift it.
MARGIN = 20
SIDE = PITCH + 2 * MARGIN
# Text with fewer pixels in its height can hardly be read.
FEWEST_PIXELS = 6.5
# Many cells of one board teach less than as many of several.
MOST_CROPS = 48
MOST_SMALL_DIGITS = 20


def waves(count: int, side: int, chance: Chance) -> NDArray[np.float32]:
    """Noise that changes this many times across a picture."""
    return cv2.resize(chance.arrays.standard_normal((count, count), np.float32), (side, side))


def photographed(pixels: Pixels, most_blur: float, chance: Chance) -> Pixels:
    side = len(pixels)
    widths = [0.3 + most_blur * chance.random() ** 1.5 for _ in range(2)]
    pixels = cv2.GaussianBlur(pixels, (0, 0), widths[0], sigmaY=widths[1])
    edge = waves(3, side, chance) * chance.size(3, 60)
    shadow = edge.clip(0, 1) * chance.pick([0, 0, chance.uniform(0.1, 0.5)])
    light = (1 - shadow - chance.uniform(0, 0.1) * waves(5, side, chance)) * chance.uniform(0.45, 1)
    grain = chance.uniform(0, 1.9) ** 2 * waves(side // 2, side, chance) + chance.uniform(0, 40)
    return (pixels * light[..., None] + grain[..., None]).clip(0, 255).astype(np.uint8)


def misplaced(pixels: Pixels, chance: Chance) -> Pixels:
    """As a mesh that is a little off would cut it. A cage's outline draws the mesh aside."""
    side = len(pixels)
    error = PITCH * chance.uniform(0, 0.045)
    places = np.arange(side, dtype=np.float32)
    across, down = (error * waves(side // PITCH + 1, side, chance) for _ in range(2))
    return cv2.remap(
        pixels,
        across + places,
        down + places[:, None],
        cv2.INTER_LINEAR,
        None,
        cv2.BORDER_REPLICATE,
    )


def cut(pixels: Pixels, cells: list[tuple[int, int]]) -> Pixels:
    """`pixels` has the margin of a crop round its cells."""
    return np.stack(
        [pixels[row * PITCH :, column * PITCH :][:SIDE, :SIDE] for row, column in cells]
    )


def small_digits_in(cell: tuple[int, int], digits: NDArray[np.float64]) -> NDArray[np.int8]:
    """The x, the y and the value of those in a cell's crop, and then -1 for no more."""
    places = (digits[:, :2] - cell[::-1]) * PITCH + MARGIN
    is_inside = ((places >= 0) & (places < SIDE)).all(1)
    inside = np.column_stack([places, digits[:, 2]])[is_inside][:MOST_SMALL_DIGITS]
    return np.pad(
        inside, ((0, MOST_SMALL_DIGITS - len(inside)), (0, 0)), constant_values=-1
    ).astype(np.int8)


def made_up(fonts: Fonts, chance: Chance) -> tuple[Pixels, labels.Labels, NDArray[np.int8]]:
    """The crops of one board, their labels and their small digits."""
    board = Board(chance)
    sheet = draw(board, fonts, DRAWN_PITCH, MARGIN / PITCH)
    pixels = sheet.canvas.pixels
    least = max(20, FEWEST_PIXELS / sheet.finest)
    pitch = chance.size(least, 2 * DRAWN_PITCH)
    if pitch < DRAWN_PITCH:
        scale = pitch / DRAWN_PITCH
        method = cv2.INTER_LINEAR if pitch > 45 and chance.of(0.2) else cv2.INTER_AREA
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=method)
    if chance.of(0.25):
        quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 95)]
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_COLOR)
    side = board.side * PITCH + 2 * MARGIN
    method = cv2.INTER_AREA if len(pixels) > 1.2 * side else cv2.INTER_LINEAR
    pixels = misplaced(cv2.resize(pixels, (side, side), interpolation=method), chance)
    if chance.of(0.8 if sheet.is_paper else 0.15):
        pixels = photographed(pixels, PITCH * sheet.finest / 8, chance)

    def dullness(cell: tuple[int, int]) -> float:
        own = sheet.labels[cell]
        has_small_print = own[labels.UNITS] != labels.NO_DIGIT or own[labels.FIRST_NOTE :].any()
        return chance.random() - 0.6 * has_small_print

    cells = sorted(board.cells, key=dullness)[: MOST_CROPS * (2 if board.side > 9 else 1)]
    digits = np.array(sheet.canvas.small_digits).reshape(-1, 3)
    answers = np.stack([sheet.labels[cell] for cell in cells])
    return cut(pixels, cells), answers, np.stack([small_digits_in(cell, digits) for cell in cells])
