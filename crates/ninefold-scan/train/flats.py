"""The reader's lessons: grids that lie flat, as the crate cuts them out."""

import cv2
import labels
import numpy as np
from board import Board
from canvas import BEYOND
from chance import Chance
from clutter import surround
from drawing import draw
from materials import Materials, Photo
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

# The pixels of a cell as the reader sees it, and as it is drawn.
PITCH = 64
DRAWN_PITCH = 96
# A lesson has this many cells each way. A larger board is cut, and a smaller one leaves a blank.
CELLS = 9
# The reader sees half a cell of margin. The rest is room to shake the picture.
MARGIN = 0.75
SIDE = round((CELLS + 2 * MARGIN) * PITCH)
# Text with fewer pixels in its height can hardly be read.
FEWEST_PIXELS = 5.5


def saved_again(pixels: Pixels, chance: Chance) -> Pixels:
    quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 95)]
    return cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_COLOR)


def drawn(materials: Materials, chance: Chance) -> tuple[Pixels, labels.Labels, float]:
    """Also gives the most blur that its text can bear, in pixels."""
    board = Board(chance)
    side = board.side
    sheet = draw(board, materials.glyphs, DRAWN_PITCH, MARGIN + max(0, CELLS - side))
    canvas = sheet.canvas
    if not sheet.labels[..., labels.OUTSIDE_CLUE].any():
        surround(canvas, (0, 0, side, side), materials.glyphs, chance)
    if chance.of(0.2):
        # The picture ends close to the grid.
        left, top, right, bottom = canvas.box
        near, far = -chance.size(0.01, 0.3), side + chance.size(0.01, 0.3)
        beyond = [(left, top, near, bottom), (far, top, right, bottom)]
        beyond += [(left, top, right, near), (left, far, right, bottom)]
        for box in beyond[: chance.pick([2, 4])]:
            canvas.fill(box, BEYOND)
        sheet.labels[..., labels.OUTSIDE_CLUE][sheet.labels[..., labels.OUTSIDE_CLUE] > 0] = -1

    top, left = (chance.randint(0, max(0, side - CELLS)) for _ in range(2))
    x, y = canvas.pixel((left - MARGIN, top - MARGIN))
    length = canvas.length(CELLS + 2 * MARGIN)
    pixels = canvas.pixels[y : y + length, x : x + length]
    shown = np.full((CELLS, CELLS, labels.COUNT), labels.UNKNOWN, np.int8)
    shown[:side, :side] = sheet.labels[top : top + CELLS, left : left + CELLS]

    least = max(17, FEWEST_PIXELS / sheet.finest * chance.pick([1, 0.75], [19, 1]))
    pitch = chance.size(least, 2 * DRAWN_PITCH)
    if pitch < DRAWN_PITCH:
        length = round(length * pitch / DRAWN_PITCH)
        is_jagged = pitch > 45 and chance.of(0.15)
        method = cv2.INTER_LINEAR if is_jagged else cv2.INTER_AREA
        pixels = cv2.resize(pixels, (length, length), interpolation=method)
    if chance.of(0.3):
        pixels = saved_again(pixels, chance)
    method = cv2.INTER_AREA if len(pixels) > 1.3 * SIDE else cv2.INTER_LINEAR
    pixels = cv2.resize(pixels, (SIDE, SIDE), interpolation=method)
    blur = PITCH * sheet.finest / 6.5
    return pixels, shown, blur * min(1, pitch / least / 1.6)


def cut(photo: Photo) -> tuple[Pixels, labels.Labels, float]:
    places = (np.arange(SIDE) + 0.5) / PITCH - MARGIN
    cells = np.clip(np.floor(places), 0, CELLS - 1).astype(int)
    # How much each line of the mesh counts for each pixel.
    shares = np.zeros((SIDE, CELLS + 1), np.float32)
    shares[np.arange(SIDE), cells] = 1 - (places - cells)
    shares[np.arange(SIDE), cells + 1] = places - cells
    across, down = (shares @ photo.mesh[..., axis] @ shares.T for axis in (0, 1))
    pixels = cv2.remap(photo.pixels(), across, down, cv2.INTER_LINEAR, borderValue=BEYOND)
    return pixels, photo.labels, 1.8
