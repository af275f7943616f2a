"""Drawing in colour, with lengths measured in cells."""

import colorsys
import math
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from .chance import Chance
from .fonts import Font, Ink

Colour = tuple[float, float, float]
Place = tuple[float, float]
# Left, top, right and bottom.
Box = tuple[float, float, float, float]

# Sums and pencil marks are lower than this.
SMALL = 0.3
WHITE = (255.0, 255.0, 255.0)
BLACK = (0.0, 0.0, 0.0)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def hue(turn: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(turn % 1, saturation, value)
    return 255 * red, 255 * green, 255 * blue


def any_colour(chance: Chance) -> Colour:
    return hue(chance.random(), chance.random() ** 2, chance.uniform(0.05, 1))


def square(middle: Place, reach: float) -> Box:
    x, y = middle
    return x - reach, y - reach, x + reach, y + reach


class Canvas:
    """`box` is what it shows, and `pitch` the pixels of one cell."""

    def __init__(self, box: Box, pitch: int, ground: Colour) -> None:
        self.box = box
        self.pitch = pitch
        width, height = self.pixel(box[2:])
        self.pixels = np.empty((height, width, 3), np.uint8)
        self.fill(box, ground)
        # The place and the value of each small digit that has been written.
        self.small_digits: list[tuple[float, float, int]] = []

    def pixel(self, place: Sequence[float]) -> tuple[int, int]:
        x, y = place
        return round((x - self.box[0]) * self.pitch), round((y - self.box[1]) * self.pitch)

    def length(self, cells: float) -> int:
        return max(1, round(cells * self.pitch))

    def colour_at(self, place: Place) -> Colour:
        x, y = self.pixel(place)
        return tuple(self.pixels[y, x].tolist())

    def fill(self, box: Box, colour: Colour, rounding: float = 0) -> None:
        left, top = self.pixel(box[:2])
        right, bottom = self.pixel(box[2:])
        right, bottom = max(left, right - 1), max(top, bottom - 1)
        radius = min(round(rounding * self.pitch), (right - left) // 2, (bottom - top) // 2)
        cv2.rectangle(self.pixels, (left + radius, top), (right - radius, bottom), colour, -1)
        if radius > 0:
            cv2.rectangle(self.pixels, (left, top + radius), (right, bottom - radius), colour, -1)
            for x in (left + radius, right - radius):
                for y in (top + radius, bottom - radius):
                    cv2.circle(self.pixels, (x, y), radius, colour, -1, cv2.LINE_AA)

    def rule(self, start: Place, end: Place, width: float, colour: Colour) -> None:
        """A line that is level or upright, with square ends."""
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        half = self.length(width) / self.pitch / 2
        self.fill((left - half, top - half, right + half, bottom + half), colour)

    def path(self, places: Sequence[Place], width: float, colour: Colour) -> None:
        points = np.array([self.pixel(place) for place in places], np.int32)
        cv2.polylines(self.pixels, [points], False, colour, self.length(width), cv2.LINE_AA)

    def frame(self, box: Box, width: float, colour: Colour) -> None:
        left, top, right, bottom = box
        for y in (top, bottom):
            self.rule((left, y), (right, y), width, colour)
        for x in (left, right):
            self.rule((x, top), (x, bottom), width, colour)

    def circle(self, middle: Place, radius: float, colour: Colour, width: float = 0) -> None:
        """With no width, it is filled."""
        thickness = self.length(width) if width else -1
        centre = self.pixel(middle)
        cv2.circle(self.pixels, centre, self.length(radius), colour, thickness, cv2.LINE_AA)

    def stamp(
        self, ink: Ink, middle: Place, size: Place, colour: Colour, strength: float = 1
    ) -> None:
        width, height = map(self.length, size)
        ink = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA)
        left, top = self.pixel((middle[0] - size[0] / 2, middle[1] - size[1] / 2))
        rows, columns = slice(max(top, 0), top + height), slice(max(left, 0), left + width)
        if min(rows.stop, columns.stop) <= 0:
            return
        under = self.pixels[rows, columns]
        ink = ink[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1], None]
        under[:] = under + (np.float32(colour) - under) * (ink * np.float32(strength / 255))

    def write(self, text: str, type: "Type", middle: Place, colour: Colour) -> None:
        x = middle[0] - type.width_of(text) / 2
        for character in text:
            width, height = type.size_of(character)
            if character != " ":
                ink = type.font.inks[character]
                self.stamp(ink, (x + width / 2, middle[1]), (width, height), colour)
            if character.isdigit() and type.height < SMALL:
                self.small_digits.append((x + width / 2, middle[1], int(character)))
            x += width + type.gap * type.height


class Type:
    """A font at a size. The gap between characters is a share of their height."""

    def __init__(self, font: Font, height: float, stretch: float = 1, gap: float = 0.14) -> None:
        self.font = font
        self.height = height
        self.stretch = stretch
        self.gap = gap

    def size_of(self, character: str) -> Place:
        rows, columns = self.font.inks.get(character, self.font.inks["r"]).shape
        scale = self.height / self.font.height
        return columns * scale * self.stretch, rows * scale

    def width_of(self, text: str) -> float:
        gaps = (len(text) - 1) * self.gap * self.height
        return gaps + sum(self.size_of(character)[0] for character in text)

    def fitted(self, text: str, width: float) -> "Type":
        scale = min(1, width / self.width_of(text))
        return Type(self.font, scale * self.height, self.stretch, self.gap)


def dashed(
    draw: Callable[[Place, Place], None], start: Place, end: Place, period: float, share: float
) -> None:
    """Calls `draw` for each dash, which takes `share` of its period."""
    (x, y), length = start, math.dist(start, end)
    across, down = (end[0] - x) / length, (end[1] - y) / length
    for dash in range(math.ceil(length / period)):
        near, far = dash * period, min(length, (dash + share) * period)
        draw((x + across * near, y + down * near), (x + across * far, y + down * far))
