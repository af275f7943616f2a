"""What a picture has beside its puzzle: flaws and scribbles."""

import math

import cv2
import numpy as np

from . import labels
from .board import middle_of
from .canvas import BLACK, WHITE, hue, square
from .sheet import Sheet


def draw_flaws(sheet: Sheet) -> None:
    """Those of paper: print that shows through, creases and dust."""
    chance, canvas, side = sheet.chance, sheet.canvas, sheet.board.side
    if chance.of(0.3):
        font, height = sheet.fonts.font(chance), chance.size(0.3, 1.5)
        strength = chance.uniform(0.02, 0.08)
        for _ in range(round(12 / height)):
            ink = cv2.blur(font.inks[chance.pick("123456789aegs")][:, ::-1].copy(), (5, 5))
            place = (chance.uniform(0, side), chance.uniform(0, side))
            canvas.stamp(ink, place, (0.65 * height, height), BLACK, strength)
    for _ in range(chance.pick([0, 0, 0, 1, 3])):
        points = np.cumsum(chance.arrays.normal(0, 0.25, (8, 2)) + chance.arrays.normal(0, 1, 2), 0)
        start = chance.arrays.uniform(0, side, 2)
        colour = chance.pick([sheet.grey(chance.uniform(0.04, 0.2)), WHITE])
        canvas.path(list(points + start), chance.size(0.01, 0.05), colour)
    for _ in range(chance.pick([0, 0, 6, 30])):
        place = (chance.uniform(0, side), chance.uniform(0, side))
        canvas.circle(place, chance.size(0.008, 0.04), sheet.grey(chance.uniform(0.1, 0.8)))


def annotate(sheet: Sheet) -> None:
    """What a tutorial or a hint draws on a board."""
    chance, canvas, board = sheet.chance, sheet.canvas, sheet.board
    colour, width = hue(chance.random(), chance.uniform(0.5, 1), 0.9), chance.uniform(0.03, 0.08)
    kind = chance.pick(["ring", "frame", "cross", "loop"])
    for cell in chance.sample(board.cells, chance.randint(1, 2 if kind == "loop" else 8)):
        x, y = middle = middle_of(cell)
        if kind == "ring":
            canvas.circle(middle, chance.uniform(0.38, 0.48), colour, width)
        elif kind == "frame":
            canvas.frame(square(middle, 0.45), width, colour)
        elif kind == "loop":
            wide, high = chance.pick([(0.6, 0.6), (4, 0.6), (0.6, 4), (1.7, 1.7)])
            turns = np.linspace(0, 2 * math.pi, 24)
            loop = [(x + wide * math.cos(turn), y + high * math.sin(turn)) for turn in turns]
            canvas.path(loop, width, colour)
        elif sheet.labels[cell][labels.SYMBOL] == 0:
            for way in (-0.35, 0.35):
                canvas.path([(x - 0.35, y - way), (x + 0.35, y + way)], width, colour)
