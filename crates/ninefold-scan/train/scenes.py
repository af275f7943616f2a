"""The finder's lessons: pages and screens with their grids, seen from anywhere."""

import math

import cv2
import numpy as np
from board import Board
from canvas import BEYOND, Canvas, any_colour
from chance import Chance
from clutter import fill_with_anything, surround
from drawing import draw
from flats import Pixels, saved_again
from materials import Materials, Photo
from numpy.typing import NDArray

Points = NDArray[np.float32]

SIDE = 384
# The finder answers for squares of this many pixels.
STRIDE = 8
# The pixels of a cell in the scene.
SMALLEST_CELL = 9
LARGEST_CELL = 100


class Page:
    def __init__(self, pixels: Pixels, corners: Points) -> None:
        self.pixels = pixels
        # For each cell, its four corners with the clock, as x and y.
        self.corners = corners


def corners_of(mesh: Points) -> Points:
    return np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, 1:], mesh[1:, :-1]], 2).reshape(
        -1, 4, 2
    )


def grid_of(
    materials: Materials, chance: Chance, pitch: int, side: int | None
) -> tuple[Canvas, Points]:
    """A grid with a narrow margin, and its cells. Wide walls may push its boxes apart."""
    board = Board(chance, side)
    canvas = draw(board, materials.glyphs, pitch, chance.size(0.06, 0.9)).canvas
    wall = round(pitch * chance.size(0.03, 0.22)) if chance.of(0.2) and not board.is_jigsaw else 0
    starts = []
    for axis, span in enumerate(board.box):
        lines = np.array([canvas.pixel((line, line))[0] for line in range(board.side)])
        repeats = np.ones(canvas.pixels.shape[axis], int)
        repeats[lines[span::span]] += wall
        canvas.pixels = canvas.pixels.repeat(repeats, axis) if wall else canvas.pixels
        starts.append(lines + wall * (np.arange(board.side) // span) - 0.5)
    first = np.stack(np.meshgrid(starts[1], starts[0]), -1).reshape(-1, 1, 2)
    return canvas, np.float32(first + pitch * np.array([[0, 0], [1, 0], [1, 1], [0, 1]]))


def drawn_page(materials: Materials, chance: Chance) -> Page:
    rows, columns = (1, 1) if chance.of(0.75) else (chance.randint(1, 3), chance.randint(2, 3))
    pitch = 44 if columns == 1 else 26
    first, cells = grid_of(
        materials, chance, pitch, None if columns == 1 else chance.pick([9, 9, 6])
    )
    size = max(first.pixels.shape[:2]) / pitch
    inner = float(np.ptp(cells[..., 0])) / pitch
    gap = chance.pick([0, chance.size(0.1, 2.5), max(0, 1 - size + inner)], [1, 4, 2])
    width, height = ((size + gap) * count - gap for count in (columns, rows))
    margins = [chance.size(0.1, 9) for _ in range(4)] if chance.of(0.85) else [0.0] * 4
    box = (-margins[0], -margins[1], width + margins[2], height + margins[3])
    paper = tuple(first.pixels[0, 0].tolist())
    page = Canvas(box, pitch, paper if chance.of(0.85) else any_colour(chance))
    surround(page, (0, 0, width, height), materials.glyphs, chance)

    corners = []
    for row in range(rows):
        for column in range(columns):
            left, top = column * (size + gap), row * (size + gap)
            if chance.of(0.04 if columns == 1 else 0.15):
                fill_with_anything(
                    page, (left, top, left + size, top + size), materials.glyphs, chance
                )
                continue
            x, y = page.pixel((left, top))
            under = page.pixels[y : y + first.pixels.shape[0], x : x + first.pixels.shape[1]]
            under[:] = first.pixels[: under.shape[0], : under.shape[1]]
            corners.append(cells + np.float32([x, y]))
    return Page(page.pixels, np.concatenate(corners) if corners else cells[:0])


def backdrop(materials: Materials, chance: Chance) -> Pixels:
    """What lies round a page: nothing, a colour, stripes such as a table's grain, or blotches."""
    kind = chance.pick(["beyond", "plain", "mottled"], [3, 2, 4])
    colour = np.float32(BEYOND if kind == "beyond" else any_colour(chance))
    shape = [round(chance.size(2, 120)) for _ in range(2)]
    noise = chance.arrays.normal(0, chance.size(3, 50) * (kind == "mottled"), (*shape, 1))
    return cv2.resize((colour + noise).clip(0, 255).astype(np.uint8), (SIDE, SIDE))


class Camera:
    """Where the points of a page lie in a scene."""

    def __init__(self, page: Page, chance: Chance) -> None:
        height, width = page.pixels.shape[:2]
        whole = np.float32([[[0, 0], [width, 0], [width, height], [0, height]]])
        cells = page.corners if len(page.corners) else whole
        pitch = float(np.linalg.norm(cells[0, 1] - cells[0, 0])) if len(page.corners) else 40
        extent = float(np.ptp(cells.reshape(-1, 2), axis=0).max())
        share = chance.pick([chance.size(0.2, 1.1), chance.uniform(0.75, 1.3)])
        self.scale = np.clip(share * SIDE / extent, SMALLEST_CELL / pitch, LARGEST_CELL / pitch)
        self.is_photo = chance.of(0.62)
        slant = chance.pick([0.3, 1.0]) * self.is_photo
        turn = chance.pick([chance.gauss(0, 0.08), chance.uniform(-math.pi, math.pi)], [3, 2])
        # The page leans away by this angle, towards that direction.
        lean, towards = slant * chance.uniform(0, 1.08), chance.uniform(0, 2 * math.pi)
        squash = np.diag([1, math.cos(lean), 1.0])
        squash[2, 1] = math.sin(lean) / (extent * chance.uniform(1.1, 3))
        stretch = np.diag([self.scale * chance.gauss(1, 0.05), self.scale, 1])
        room = max(8, (SIDE - self.scale * extent) / 2 + 8)
        middle = [SIDE / 2 + chance.uniform(-room, room) for _ in range(2)]
        self.forwards = (
            shifted(*middle)
            @ stretch
            @ turned(turn * self.is_photo - towards)
            @ squash
            @ turned(towards)
            @ shifted(*-cells.mean((0, 1)))
        )
        self.waves = chance.arrays.normal(0, 2.2 / (self.scale * extent), (3, 2))
        self.phases = chance.arrays.uniform(0, 2 * math.pi, 3)
        bend = self.scale * extent * chance.size(0.002, 0.022) * self.is_photo
        self.bends = chance.arrays.normal(0, bend, (3, 2))

    def bend_at(self, places: Points) -> Points:
        return np.float32(np.sin(places @ self.waves.T + self.phases) @ self.bends)

    def on_page(self, places: Points) -> Points:
        return cv2.perspectiveTransform(places + self.bend_at(places), np.linalg.inv(self.forwards))

    def in_scene(self, places: Points) -> Points:
        flat = bent = cv2.perspectiveTransform(places, self.forwards)
        for _ in range(4):
            bent = flat - self.bend_at(bent)
        return bent


def shifted(x: float, y: float) -> NDArray[np.float64]:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def turned(angle: float) -> NDArray[np.float64]:
    sine, cosine = math.sin(angle), math.cos(angle)
    return np.array([[cosine, -sine, 0], [sine, cosine, 0], [0, 0, 1]])


def middles(count: int) -> Points:
    """Those of the scene's squares, if it has this many each way."""
    places = (np.arange(count) + 0.5) * SIDE / count - 0.5
    return np.float32(np.stack(np.meshgrid(places, places), -1))


def scene(materials: Materials, chance: Chance) -> tuple[Pixels, Points, float]:
    """Its pixels, its labels, and the most blur that it can bear. A square's labels are whether it
    is in a cell, the way to the middle of that, and the ways across and down the cell."""
    if chance.of(0.12):
        photo: Photo = chance.pick(materials.photos, [own.weight for own in materials.photos])
        page = Page(photo.pixels(), corners_of(photo.mesh))
    else:
        page = drawn_page(materials, chance)
    camera = Camera(page, chance)

    # The page is shrunk first, so that thin lines fade and do not break up.
    shrink = min(1, camera.scale * chance.uniform(1, 1.7))
    small = cv2.resize(page.pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    bends = cv2.resize(camera.bend_at(middles(SIDE // 4)), (SIDE, SIDE))
    places = cv2.perspectiveTransform(middles(SIDE) + bends, np.linalg.inv(camera.forwards))
    pixels = backdrop(materials, chance)
    places = np.float32((places + 0.5) * shrink - 0.5).clip(-9999, 9999)
    cv2.remap(small, places, None, cv2.INTER_LINEAR, pixels, cv2.BORDER_TRANSPARENT)
    if chance.of(0.2):
        pixels = saved_again(pixels, chance)

    squares = middles(SIDE // STRIDE)
    answers = np.zeros((*squares.shape[:2], 7), np.float32)
    if len(page.corners) == 0:
        return pixels, answers, 2.0
    numbers = np.zeros(page.pixels.shape[:2], np.uint16)
    for number, corners in enumerate(page.corners.round().astype(np.int32), 1):
        cv2.fillConvexPoly(numbers, corners, number)
    numbers = cv2.remap(numbers, camera.on_page(squares).clip(-9999, 9999), None, cv2.INTER_NEAREST)
    seen = camera.in_scene(page.corners)
    across = (seen[:, 1] + seen[:, 2] - seen[:, 0] - seen[:, 3]) / 2
    down = (seen[:, 2] + seen[:, 3] - seen[:, 0] - seen[:, 1]) / 2
    is_cell = numbers > 0
    cells = numbers[is_cell].astype(int) - 1
    to_middle = seen.mean(1)[cells] - squares[is_cell]
    answers[is_cell] = np.column_stack([np.ones(len(cells)), to_middle, across[cells], down[cells]])
    pitch = min(float(np.linalg.norm(way, axis=1).mean()) for way in (across, down))
    return pixels, answers, min(2.5, pitch / 16)
