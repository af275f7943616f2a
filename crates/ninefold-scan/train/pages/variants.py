"""The marks of variants. They are not read, and must not pass for cages, walls or pencil marks."""

import math
from functools import partial

from .board import STEPS, Cell, middle_of
from .canvas import Place, Type, dashed, hue, mixed, square
from .sheet import Sheet


def draw_diagonals(sheet: Sheet) -> None:
    chance, side = sheet.chance, sheet.board.side
    colour = chance.pick([sheet.ink, sheet.accent, hue(chance.random(), 0.9, 0.9)])
    colour = mixed(sheet.paper, colour, chance.uniform(0.3, 1))
    width = chance.size(0.012, 0.06)
    if chance.of(0.1):
        width, colour = chance.uniform(0.08, 0.25), sheet.tint(0.15, 0.35)
    period = chance.uniform(0.12, 0.4) if chance.of(0.25) else 1

    def draw(start: Place, end: Place) -> None:
        sheet.canvas.path([start, end], width, colour)

    both = [(0, side), (side, 0)]
    for top, bottom in both if chance.of(0.75) else [chance.pick(both)]:
        dashed(draw, (top, 0), (bottom, side), period, 1 if period == 1 else 0.5)


def walk(sheet: Sheet) -> list[Cell]:
    board, chance = sheet.board, sheet.chance
    steps = STEPS + ([(1, 1), (1, -1), (-1, 1), (-1, -1)] if chance.of(0.5) else [])
    cells, step = [chance.pick(board.cells)], chance.pick(steps)
    for _ in range(chance.randint(2, 7)):
        step = step if chance.of(0.5) else chance.pick(steps)
        cell = (cells[-1][0] + step[0], cells[-1][1] + step[1])
        if board.has(cell) and cell not in cells:
            cells.append(cell)
    return cells


def draw_lines(sheet: Sheet) -> None:
    chance, canvas = sheet.chance, sheet.canvas
    kind = chance.pick(["thermometer", "arrow", "line", "between"], [3, 3, 3, 1])
    is_thin = kind in ("arrow", "between") or (kind == "line" and chance.of(0.3))
    width = chance.uniform(0.02, 0.08) if is_thin else chance.uniform(0.1, 0.34)
    grey = sheet.grey(chance.uniform(0.3, 0.9) if is_thin else chance.uniform(0.14, 0.45))
    colour = sheet.tint(0.3, 0.8) if kind == "line" else grey
    radius = chance.uniform(0.3, 0.43)
    for _ in range(chance.randint(1, 12)):
        cells = walk(sheet)
        if len(cells) < 2:
            continue
        places = [middle_of(cell) for cell in cells]
        canvas.path(places, width, colour)
        if kind == "thermometer":
            canvas.circle(places[0], radius, colour)
        for end in {"arrow": [0], "between": [0, -1]}.get(kind, []):
            canvas.circle(places[end], radius, sheet.grounds[cells[end]])
            canvas.circle(places[end], radius, colour, width)
        if kind == "arrow":
            draw_head(
                sheet, places[-2], places[-1], partial(canvas.path, width=width, colour=colour)
            )


def draw_head(sheet: Sheet, before: Place, tip: Place, draw: partial[None]) -> None:
    angle = math.atan2(before[1] - tip[1], before[0] - tip[0])
    length = sheet.chance.uniform(0.14, 0.26)
    left, right = (
        (tip[0] + length * math.cos(angle + turn), tip[1] + length * math.sin(angle + turn))
        for turn in (-0.7, 0.7)
    )
    draw([left, tip, right])


def draw_shapes(sheet: Sheet) -> None:
    """Circles and squares that fill a cell, as for odd and even digits."""
    chance, canvas = sheet.chance, sheet.canvas
    colour, reach = sheet.grey(chance.uniform(0.12, 0.35)), chance.uniform(0.33, 0.43)
    is_hollow = chance.of(0.3)
    for cell in chance.sample(sheet.board.cells, chance.randint(2, sheet.board.side * 2)):
        if is_hollow:
            canvas.circle(middle_of(cell), reach, sheet.grey(0.7), 0.025)
        else:
            canvas.fill(square(middle_of(cell), reach), colour, chance.pick([0, 0.5]))


def draw_signs(sheet: Sheet) -> None:
    board, chance, canvas = sheet.board, sheet.chance, sheet.canvas
    kind = chance.pick(["dot", "letter", "greater", "bar", "corner"], [4, 3, 3, 1, 2])
    share = 0.9 if kind == "greater" and chance.of(0.6) else chance.size(0.015, 0.35)
    radius = chance.uniform(0.08, 0.16)
    type = Type(sheet.fonts.font(chance), chance.uniform(0.17, 0.3))
    for one, other, start, end in board.sides():
        if not chance.of(share / 4 if kind == "corner" else share):
            continue
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        if kind == "dot":
            canvas.circle(middle, radius, chance.pick([sheet.paper, sheet.ink]))
            canvas.circle(middle, radius, sheet.ink, 0.02)
        elif kind == "letter":
            canvas.circle(middle, radius, sheet.paper)
            canvas.write(chance.pick("XV"), type, middle, sheet.ink)
        elif kind == "greater":
            before = middle_of(chance.pick([one, other]))
            tip = (1.15 * middle[0] - 0.15 * before[0], 1.15 * middle[1] - 0.15 * before[1])
            if radius > 0.12:
                canvas.circle(middle, radius, sheet.paper)
            draw_head(sheet, before, tip, partial(canvas.path, width=0.025, colour=sheet.ink))
        elif kind == "bar":
            near = [
                ((place[0] + middle[0]) / 2, (place[1] + middle[1]) / 2) for place in (start, end)
            ]
            canvas.rule(*near, 0.17, sheet.grey(0.55))
        elif 0 not in start:
            canvas.circle(start, 2 * radius + 0.06, sheet.paper)
            canvas.circle(start, 2 * radius + 0.06, sheet.ink, 0.02)
            canvas.write(str(chance.randint(1, 99)), type, start, sheet.ink)
