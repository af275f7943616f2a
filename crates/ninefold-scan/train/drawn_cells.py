"""Cells that are made up: paper or a screen, lines, and a digit, pencil marks or nothing."""

from dataclasses import dataclass

import cv2
import numpy as np
from glyphs import Glyphs
from numpy.random import Generator
from numpy.typing import NDArray
from strokes import Ink

# As the example `cut_cells` cuts them.
SIDE = 48
EXTENT = 1.3
# They are drawn twice as large.
CANVAS = 2 * SIDE
CELL = CANVAS / EXTENT
UNKNOWN = -1


@dataclass
class Cells:
    greys: NDArray[np.uint8]
    # For each: its digit or 0, whether that is handwritten, and whether there is a cage.
    labels: NDArray[np.int64]


def pixel(share: float) -> int:
    """A place along the cell, from 0 to 1, on the canvas."""
    return round((CANVAS - CELL) / 2 + share * CELL)


class Drawing:
    def __init__(self, glyphs: Glyphs, random: Generator) -> None:
        self.glyphs = glyphs
        self.random = random
        self.uniform = random.uniform
        self.paper = np.ones((CANVAS, CANVAS), np.float32)
        self.strength = self.uniform(0.3, 1.0)

    def happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def digit(self) -> int:
        return int(self.random.integers(1, 10))

    def stamp(
        self,
        ink: Ink,
        middle: tuple[float, float],
        height: float,
        strength: float,
        stretch: float = 1,
    ) -> None:
        rows = max(3, round(height * CELL))
        columns = max(
            2, min(round(stretch * rows * ink.shape[1] / ink.shape[0]), round(0.9 * CELL))
        )
        ink = np.asarray(cv2.resize(ink, (columns, rows), interpolation=cv2.INTER_AREA), np.float32)
        left, top = pixel(middle[0]) - columns // 2, pixel(middle[1]) - rows // 2
        ink = ink[max(0, -top) : max(0, CANVAS - top), max(0, -left) : max(0, CANVAS - left)]
        left, top = max(0, left), max(0, top)
        self.paper[top : top + ink.shape[0], left : left + ink.shape[1]] *= 1 - strength * ink

    def shading(self) -> None:
        shade = self.uniform(0.65, 1.0)
        inset = self.uniform(0.03, 0.12) * self.happens(0.5)
        if self.happens(0.4):
            cv2.circle(self.paper, (SIDE, SIDE), round(CELL * (0.5 - inset)), shade, -1)
        else:
            cv2.rectangle(self.paper, (pixel(inset),) * 2, (pixel(1 - inset),) * 2, shade, -1)

    def ghost(self) -> None:
        """What shows through from the back of the page, or is left by a rubber."""
        ink = self.glyphs.font(self.random)[self.digit()][:, ::-1].copy()
        if self.happens(0.4):
            ink = self.glyphs.written(self.digit(), self.random)
        middle = (self.uniform(0.1, 0.9), self.uniform(0.1, 0.9))
        soft = np.asarray(cv2.blur(ink, (7, 7)), np.float32)
        self.stamp(soft, middle, self.uniform(0.3, 0.8), self.uniform(0.02, 0.08))

    def blemish(self) -> None:
        """A crease, which is lighter on one side, or a smudge."""
        stain = np.zeros((CANVAS, CANVAS), np.float32)
        if self.happens(0.5):
            ends = self.random.integers(0, CANVAS, (2, 2))
            middle = ends.mean(0) + self.random.normal(0, 5, 2)
            points = np.array([ends[0], middle, ends[1]], np.int32)
            cv2.polylines(stain, [points], False, 1.0, int(self.random.integers(2, 7)))
            stain -= self.uniform(0, 1) * np.roll(stain, self.random.integers(-5, 6, 2), (0, 1))
        else:
            middle = self.random.integers(0, CANVAS, 2)
            for _ in range(self.random.integers(1, 5)):
                place = (middle + self.random.normal(0, 7, 2)).astype(int).tolist()
                axes = self.random.integers(2, 12, 2).tolist()
                cv2.ellipse(stain, place, axes, self.uniform(0, 180), 0, 360, 1.0, -1)
        soft = cv2.GaussianBlur(stain, (0, 0), self.uniform(1, 3.5))
        self.paper *= 1 - self.uniform(0.03, 0.22) * soft

    def specks(self) -> None:
        """Dust, flaws of the paper, or where a pen came to rest."""
        stain = np.zeros((CANVAS, CANVAS), np.uint8)
        for _ in range(self.random.integers(1, 5)):
            place = self.random.integers(pixel(0.05), pixel(0.95), 2).tolist()
            axes = [int(self.random.integers(0, 5)), int(self.random.integers(0, 3))]
            cv2.ellipse(stain, place, axes, self.uniform(0, 180), 0, 360, 255, -1, cv2.LINE_AA)
        self.paper *= 1 - self.uniform(0.15, 0.9) * stain / 255

    def neighbour(self) -> None:
        """The head or the tail of the digit in the next row, which crosses the line."""
        height = self.uniform(0.5, 0.9)
        outside = height / 2 - self.uniform(0, 0.14)
        middle = (self.uniform(0.3, 0.7), -outside if self.happens(0.6) else 1 + outside)
        self.stamp(self.glyphs.written(self.digit(), self.random), middle, height, self.strength)

    def shake(self) -> None:
        """A camera that moved smears the picture along a short path, and most where it lingered."""
        reach = 6
        angle = self.uniform(0, np.pi)
        end = self.uniform(1.5, 4.5) * np.array([np.cos(angle), np.sin(angle)])
        bend = self.random.normal(0, 1, 2)
        smear = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
        times = np.linspace(-1, 1, 9)
        for time, stay in zip(times, self.random.dirichlet(np.full(9, 0.6)), strict=True):
            place = (time * end + (1 - time**2) * bend).round().clip(-reach, reach)
            smear[tuple(place.astype(int) + reach)] += stay
        self.paper = np.asarray(cv2.filter2D(self.paper, -1, smear), np.float32)

    def lines(self) -> None:
        thin = int(self.random.integers(1, 4))
        grey = self.uniform(0.05, 0.9)
        gap = 0.15 if self.happens(0.08) else -0.2
        for paper in (self.paper, self.paper.T):
            for edge in (0, 1):
                is_thick = self.happens(0.33)
                width = int(self.random.integers(thin, 9)) if is_thick else thin
                start = max(0, pixel(edge) - width // 2)
                if self.happens(0.94):
                    along = slice(max(0, pixel(gap)), pixel(1 - gap))
                    paper[start : start + width, along] *= grey**2 if is_thick else grey
                if self.happens(0.04):
                    paper[slice(start, None) if edge else slice(0, start)] *= self.uniform(0.1, 0.9)

    def cage(self) -> None:
        inset = self.uniform(0.06, 0.14)
        period = int(self.random.integers(4, 14))
        dashes = np.where(np.arange(CANVAS) % period < 0.55 * period, self.uniform(0, 0.6), 1.0)
        width = int(self.random.integers(1, 3))
        for side in self.random.permutation(4)[: self.random.integers(2, 4)]:
            paper = self.paper.T if side % 2 else self.paper
            for place in (inset, -inset) if side < 2 else (1 - inset, 1 + inset):
                along = slice(pixel(inset), pixel(1 - inset))
                paper[pixel(place) : pixel(place) + width, along] *= dashes[along]
        if self.happens(0.4):
            self.row_of_marks(
                int(self.random.integers(1, 3)), (0.24, 0.2), self.uniform(0.15, 0.24), False
            )

    def row_of_marks(
        self, count: int, middle: tuple[float, float], height: float, is_written: bool
    ) -> None:
        font = self.glyphs.font(self.random)
        pitch = min(self.uniform(0.65, 0.85) * height, 0.85 / count)
        strength = self.strength * self.uniform(0.5, 1)
        for place in range(count):
            ink = (
                self.glyphs.written(self.digit(), self.random) if is_written else font[self.digit()]
            )
            stretch = min(1.0, pitch * ink.shape[0] / (height * ink.shape[1]))
            across = middle[0] + (place - (count - 1) / 2) * pitch
            self.stamp(
                ink,
                (across, middle[1] + self.uniform(-0.03, 0.03) * is_written),
                height,
                strength,
                stretch,
            )

    def corner_mark(self, largest: float) -> None:
        middle = (self.random.choice([0.18, 0.82]), self.random.choice([0.2, 0.2, 0.8]))
        self.row_of_marks(1, middle, self.uniform(0.16, largest), True)

    def marks(self) -> None:
        style = self.random.random()
        if style < 0.45:
            self.marks_in_places()
        elif style < 0.85:
            count = int(self.random.integers(2, 5))
            is_written = self.happens(0.7)
            height = self.uniform(0.18, 0.52 if is_written and count < 4 else 0.36)
            self.row_of_marks(
                count,
                (self.uniform(0.42, 0.58), self.uniform(0.1 + height / 2, 0.58)),
                height,
                is_written,
            )
            if self.happens(0.15) and height < 0.35:
                self.row_of_marks(2, (0.45, 0.78), height, is_written)
        else:
            for _ in range(self.random.integers(1, 4)):
                self.corner_mark(0.36)

    def marks_in_places(self) -> None:
        font = self.glyphs.font(self.random)
        digits = self.random.permutation(9)[: self.random.choice([1, 2, 2, 3, 3, 4, 5, 6, 9])]
        # A lone 5 in the middle is told from a digit only by its size.
        height = self.uniform(0.11, 0.19 if list(digits) == [4] else 0.28)
        pitch = self.uniform(0.25, 0.34)
        strength = self.strength * self.uniform(0.4, 1)
        for index in digits:
            middle = (0.5 + (index % 3 - 1) * pitch, 0.5 + (index // 3 - 1) * pitch)
            if self.happens(0.08):
                cv2.circle(
                    self.paper,
                    (pixel(middle[0]), pixel(middle[1])),
                    round(CELL / 6.5),
                    self.uniform(0.4, 0.9),
                    -1,
                )
            self.stamp(font[int(index) + 1], middle, height, strength)

    def highlight(self, has_digit: bool) -> None:
        """What an app or a tutorial draws on a cell."""
        grey = self.uniform(0.5, 0.85)
        width = int(self.random.integers(2, 7))
        near, far = pixel(0.1), pixel(0.9)
        figures = [[(near, near), (far, near), (far, far), (near, far)]]
        if not has_digit:
            figures += [
                [(near, near), (far, far), (SIDE, SIDE), (far, near), (near, far), (SIDE, SIDE)]
            ]
            figures += [[(SIDE, near), (far, far), (near, far)]]
        if self.happens(0.5):
            cv2.circle(
                self.paper, (SIDE, SIDE), round(CELL * self.uniform(0.38, 0.47)), grey, width
            )
        else:
            cv2.polylines(
                self.paper,
                [np.array(figures[self.random.integers(len(figures))])],
                True,
                grey,
                width,
            )

    def printed(self, digit: int) -> None:
        height = self.uniform(0.23, 0.45) if self.happens(0.22) else self.uniform(0.42, 0.8)
        middle = (self.random.normal(0.5, 0.02), self.random.normal(0.5, 0.035))
        self.stamp(
            self.glyphs.font(self.random)[digit],
            middle,
            height,
            self.strength,
            self.uniform(0.85, 1.15),
        )

    def written(self, digit: int) -> None:
        height = self.uniform(0.3, 0.52) if self.happens(0.5) else self.uniform(0.45, 0.88)
        # A small digit has more room to stray.
        stray = 0.08 if height < 0.52 else 0.05
        across, down = 0.5 + self.random.normal(0, stray, 2).clip(-0.2, 0.2)
        middle = (across, down + 0.02)
        stretch = self.uniform(1.1, 1.5) if self.happens(0.12) else 1.0
        self.stamp(self.glyphs.written(digit, self.random), middle, height, self.strength, stretch)
        if self.happens(0.12):
            self.corner_mark(0.26)

    def fill(self, kind: str) -> list[int]:
        """Draws a cell, and gives its labels."""
        digit = self.digit() if kind in ("printed", "written") else 0
        has_cage = self.happens(0.25 if kind == "empty" else 0.04)
        # Most shading and highlights are those of screens, where nobody writes.
        of_screens = 0.3 if kind == "written" else 1.0
        if self.happens(0.3 * of_screens):
            self.shading()
        if self.happens(0.15):
            self.ghost()
        if self.happens(0.35 if kind == "empty" else 0.05):
            self.blemish()
        if self.happens(0.3 if kind == "empty" else 0.06):
            self.specks()
        if self.happens(0.05):
            self.neighbour()
        if self.happens(0.05 * of_screens):
            self.highlight(digit > 0)
        self.lines()
        if has_cage:
            self.cage()
        if kind == "marks":
            self.marks()
        elif kind == "printed":
            self.printed(digit)
        elif kind == "written":
            self.written(digit)
        if self.happens(0.25 if kind == "printed" else 0.08):
            self.shake()
        return [digit, int(kind == "written") if digit else UNKNOWN, int(has_cage)]


def draw_cells(glyphs: Glyphs, count: int, shares: list[float], random: Generator) -> Cells:
    cells = Cells(np.zeros((count, SIDE, SIDE), np.uint8), np.zeros((count, 3), np.int64))
    kinds = random.choice(["empty", "marks", "printed", "written"], count, p=shares)
    for index, kind in enumerate(kinds):
        drawing = Drawing(glyphs, random)
        cells.labels[index] = drawing.fill(kind)
        greys = cv2.resize(drawing.paper, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        cells.greys[index] = (255 * greys).clip(0, 255)
    return cells
