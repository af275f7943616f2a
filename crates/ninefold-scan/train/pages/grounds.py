"""The colours of cells: those that show a rule, and those that are decoration or a highlight."""

import numpy as np

from .board import NONE, Cell, Groups
from .canvas import Colour, hue, mixed
from .sheet import Sheet


def tint_groups(sheet: Sheet, groups: Groups) -> None:
    """No two groups that touch get one colour."""
    board, chance = sheet.board, sheet.chance
    count = chance.randint(5, 9)
    first, strength = chance.random(), chance.size(0.14, 0.55)
    palette = [hue(first + index / count, 1, chance.uniform(0.75, 1)) for index in range(count)]
    touching: dict[int, set[int]] = {int(group): set() for group in np.unique(groups)}
    for one, other, _, _ in board.sides():
        touching[groups[one]].add(groups[other])
        touching[groups[other]].add(groups[one])
    colours: dict[int, Colour] = {NONE: sheet.paper}
    for group in touching.keys() - {NONE}:
        taken = [colours.get(other) for other in touching[group]]
        free = [mixed(sheet.paper, colour, strength) for colour in palette]
        colours[group] = chance.pick([own for own in free if own not in taken] or [sheet.grey(0.2)])
    for cell in board.cells:
        sheet.shade(cell, colours[groups[cell]])


def chequer_boxes(sheet: Sheet) -> None:
    rows, columns = sheet.board.box
    colour, parity = sheet.tint(0.06, 0.3), sheet.chance.randint(0, 1)
    for row, column in sheet.board.cells:
        if (row // rows + column // columns) % 2 == parity:
            sheet.shade((row, column), colour)


def shade_a_rule(sheet: Sheet) -> None:
    board, chance = sheet.board, sheet.chance
    kind = chance.pick(["diagonals", "windows", "scattered", "groups"], [10, 5, 4, 1])
    colour = sheet.tint(0.1, 0.42)
    share = chance.uniform(0.05, 0.4)
    rows, columns = board.box
    for row, column in board.cells:
        if kind == "diagonals":
            is_shaded = row in (column, board.side - 1 - column)
        elif kind == "windows":
            is_shaded = row % (rows + 1) > 0 and column % (columns + 1) > 0
        elif kind == "scattered":
            is_shaded = chance.of(share)
        else:
            turn = (row % rows * columns + column % columns) * 4 / board.side
            is_shaded, colour = True, mixed(sheet.paper, hue(turn, 1, 0.9), 0.3)
        if is_shaded:
            sheet.shade((row, column), colour)


def highlight(sheet: Sheet, cells: list[Cell], least: float, most: float) -> None:
    colour = sheet.chance.pick([sheet.accent, sheet.ink, hue(sheet.chance.random(), 1, 0.95)])
    strength = sheet.chance.uniform(least, most)
    for cell in cells:
        sheet.shade(cell, mixed(sheet.grounds[cell], colour, strength))


def select(sheet: Sheet) -> Cell:
    """An app marks the cell that was tapped, and often all that it sees."""
    board, chance = sheet.board, sheet.chance
    selected = chance.pick(board.cells)
    with_region = chance.of(0.7)
    if chance.of(0.7):
        seen = [
            cell
            for cell in board.cells
            if cell[0] == selected[0]
            or cell[1] == selected[1]
            or (with_region and board.regions[cell] == board.regions[selected])
        ]
        highlight(sheet, seen, 0.05, 0.22)
    highlight(sheet, [selected], 0.1, 0.45)
    return selected
