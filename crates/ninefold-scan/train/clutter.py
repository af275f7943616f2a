"""What a picture has beside its puzzle: flaws, scribbles, text, buttons and other games."""

import math

import cv2
import labels
import numpy as np
from board import middle_of
from canvas import BLACK, WHITE, Box, Canvas, Colour, Type, any_colour, hue, square
from chance import Chance
from glyphs import Glyphs
from sheet import Sheet

LETTERS = "aeghlmnorstu" * 4 + " " * 9 + "0123456789ABCDEHMNPST"


def draw_flaws(sheet: Sheet) -> None:
    """Those of paper: print that shows through, creases and dust."""
    chance, canvas, side = sheet.chance, sheet.canvas, sheet.board.side
    if chance.of(0.3):
        font, height = sheet.glyphs.font(chance), chance.size(0.3, 1.5)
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
    """What a tutorial or a hint draws on a board. Whether that is a variant's mark is left open."""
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
            sheet.labels[..., labels.LINE] = labels.UNKNOWN
        elif sheet.labels[cell][labels.SYMBOL] == 0:
            for way in (-0.35, 0.35):
                canvas.path([(x - 0.35, y - way), (x + 0.35, y + way)], width, colour)
        sheet.labels[cell][labels.SHADED] = labels.UNKNOWN


def draw_text(canvas: Canvas, box: Box, glyphs: Glyphs, chance: Chance, ink: Colour) -> None:
    left, top, right, bottom = box
    type = Type(glyphs.font(chance), min(bottom - top, chance.size(0.2, 0.9)))
    leading = type.height * chance.uniform(1.4, 2)
    # One line is set, and shifted for each of the others, since stamping is slow.
    line = Canvas((0, 0, 12 * type.height, type.height), canvas.pitch, BLACK)
    line.write(
        "".join(chance.choices(LETTERS, k=17)), type, (6 * type.height, type.height / 2), WHITE
    )
    width = right - left
    repeats = math.ceil(width / (12 * type.height)) + 1
    ribbon = np.tile(line.pixels[..., 0], repeats)
    for row in range(max(1, int((bottom - top) / leading))):
        share = chance.pick([1, chance.uniform(0.15, 1)])
        ink_of_row = ribbon[:, chance.randrange(line.pixels.shape[1]) :]
        ink_of_row = ink_of_row[:, : canvas.length(share * width)]
        x = chance.pick([left + share * width / 2, right - share * width / 2])
        middle = (x, top + type.height / 2 + row * leading)
        canvas.stamp(ink_of_row, middle, (share * width, type.height), ink)


def draw_keys(canvas: Canvas, box: Box, glyphs: Glyphs, chance: Chance, ink: Colour) -> None:
    """The digits that an app offers, in a row or a block."""
    left, top, right, bottom = box
    columns = chance.pick([3, 5, 9, 10])
    width = (right - left) / columns
    height = min(width * chance.uniform(0.6, 1.4), bottom - top)
    type = Type(glyphs.font(chance), min(width, height) * chance.uniform(0.3, 0.6))
    gap, rounding = chance.size(0.02, 0.15) * width, chance.pick([0, 0.12, 5])
    face = any_colour(chance) if chance.of(0.75) else None
    for index in range(10 if columns % 5 == 0 else 9):
        x, y = left + index % columns * width, top + index // columns * height
        if y + height > bottom + 0.01:
            return
        if face:
            canvas.fill((x + gap, y + gap, x + width - gap, y + height - gap), face, rounding)
        canvas.write("123456789X"[index], type, (x + width / 2, y + height / 2), ink)


def draw_crossword(canvas: Canvas, box: Box, glyphs: Glyphs, chance: Chance, ink: Colour) -> None:
    """With no black squares, it is a table or a calendar."""
    left, top, right, bottom = box
    width = chance.size(0.5, 1.6)
    of_black = chance.pick([0, chance.uniform(0.12, 0.35)], [1, 3])
    height = width if of_black else width * chance.uniform(0.25, 0.45)
    type = Type(glyphs.font(chance), 0.2 * width)
    for row in range(min(14, int((bottom - top) / height))):
        for column in range(min(14, int((right - left) / width))):
            x, y = left + column * width, top + row * height
            canvas.frame((x, y, x + width, y + height), 0.025, ink)
            if chance.of(of_black):
                canvas.fill((x, y, x + width, y + height), ink)
            elif chance.of(0.25):
                canvas.write(
                    str(chance.randint(1, 40)), type, (x + 0.22 * width, y + 0.17 * width), ink
                )


def draw_shapes(canvas: Canvas, box: Box, _: Glyphs, chance: Chance, ink: Colour) -> None:
    left, top, right, bottom = box
    for _ in range(chance.randint(1, 5)):
        near, far = sorted(chance.uniform(left, right) for _ in range(2))
        upper, lower = sorted(chance.uniform(top, bottom) for _ in range(2))
        if chance.of(0.5):
            canvas.fill((near, upper, far, lower), any_colour(chance), chance.pick([0, 0.2, 5]))
        else:
            canvas.frame((near, upper, far, lower), chance.size(0.02, 0.1), ink)


def fill_with_anything(canvas: Canvas, box: Box, glyphs: Glyphs, chance: Chance) -> None:
    left, top, right, bottom = box
    if min(right - left, bottom - top) < 0.15:
        return
    if chance.of(0.2):
        canvas.fill(box, any_colour(chance))
    x = min(max((left + right) / 2, canvas.box[0]), canvas.box[2] - 0.2)
    y = min(max((top + bottom) / 2, canvas.box[1]), canvas.box[3] - 0.2)
    is_light = sum(canvas.colour_at((x, y))) > 380
    ink = hue(chance.random(), 0.4 * chance.random(), abs(is_light - chance.uniform(0.6, 1)))
    draw = chance.pick([draw_text, draw_keys, draw_crossword, draw_shapes], [10, 4, 3, 3])
    draw(canvas, box, glyphs, chance, ink)


def surround(canvas: Canvas, inner: Box, glyphs: Glyphs, chance: Chance) -> None:
    """Fills some of what lies on each hand of `inner`."""
    left, top, right, bottom = canvas.box
    gaps = [chance.size(0.08, 1.2) for _ in range(4)]
    strips = [
        (left, top, inner[0] - gaps[0], bottom),
        (inner[2] + gaps[1], top, right, bottom),
        (
            inner[0],
            max(top, inner[1] - gaps[2] - chance.size(0.3, 6)),
            inner[2],
            inner[1] - gaps[2],
        ),
        (inner[0], inner[3] + gaps[3], inner[2], bottom),
    ]
    for strip, share in zip(strips, [0.3, 0.35, 0.6, 0.65], strict=True):
        if chance.of(share):
            fill_with_anything(canvas, strip, glyphs, chance)
