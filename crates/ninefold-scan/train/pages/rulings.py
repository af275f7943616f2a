"""What parts the cells, the regions and the cages: lines, or the gaps between tiles."""

from functools import partial

import numpy as np

from . import labels
from .board import NONE, STEPS, middle_of
from .canvas import Place, any_colour, dashed, mixed
from .sheet import Sheet


def draw_lines(sheet: Sheet, needs_walls: bool) -> bool:
    """Says whether the regions' walls stand out."""
    board, chance, canvas = sheet.board, sheet.chance, sheet.canvas
    thin = chance.size(0.009, 0.04)
    strength = 1 if chance.of(0.3) else chance.size(0.08 if sheet.is_dark else 0.13, 0.9)
    colour = sheet.accent if chance.of(0.1) else sheet.ink
    # A line that is thinner than a pixel is a paler one.
    thin_colour = mixed(sheet.paper, colour, strength * min(1, thin * canvas.pitch))
    wall_strength = chance.pick([1, strength, chance.uniform(strength, 1)], [6, 2, 2])
    least = max(1, 1.8 * strength / wall_strength) * canvas.length(thin) / canvas.pitch
    thick = chance.size(least, max(0.09, 1.2 * least))
    wall_colour = mixed(sheet.paper, sheet.accent if chance.of(0.08) else colour, wall_strength)
    has_walls = needs_walls or chance.of(0.92)

    gap = chance.uniform(0.06, 0.2) if chance.of(0.06) else 0
    period = chance.uniform(0.08, 0.2) if chance.of(0.04) and not board.is_killer else 0
    # Tints need no lines between them, and some killers have none within a cage.
    cages_are_open = board.is_killer and chance.of(0.03)
    draw_thin = partial(canvas.rule, width=thin, colour=thin_colour)
    for one, other, (left, top), (right, bottom) in board.sides():
        across, down = gap * (right - left), gap * (bottom - top)
        ends = (left + across, top + down), (right - across, bottom - down)
        if cages_are_open and board.cages[one] == board.cages[other] != NONE:
            canvas.rule(*ends, thin, mixed(sheet.grounds[one], thin_colour, 0.4))
        elif period:
            dashed(draw_thin, *ends, period, 0.4)
        else:
            draw_thin(*ends)
    for one, other, start, end in board.sides():
        if has_walls and board.regions[one] != board.regions[other]:
            canvas.rule(start, end, thick, wall_colour)
    border = chance.pick([thick, chance.uniform(thick, 0.14), thin, 0], [60, 18, 8, 14])
    if border:
        out = (border - thick) / 2 if border > thick else 0
        canvas.frame((-out, -out, board.side + out, board.side + out), border, wall_colour)
    return has_walls


def draw_tiles(sheet: Sheet, needs_walls: bool) -> bool:
    """Says whether the regions stand further apart than their cells."""
    board, chance, canvas = sheet.board, sheet.chance, sheet.canvas
    gap = chance.size(0.012, 0.075)
    has_walls = needs_walls or chance.of(0.8)
    wide = gap * chance.uniform(1.9, 3) + 0.01 if has_walls else gap
    wide = min(wide, gap + 0.07)
    rounding = chance.pick(
        [0, chance.uniform(0.04, 0.25), 0.5], [4, 5, 0 if board.is_killer else 1]
    )
    other_way = (0, 0, 0) if sheet.is_dark else (255, 255, 255)
    behind = chance.pick([sheet.grey(chance.size(0.05, 0.5)), any_colour(chance), other_way])
    if sum(abs(a - b) for a, b in zip(behind, sheet.paper, strict=True)) < 24:
        behind = sheet.grey(chance.size(0.05, 0.3))
    out = chance.pick([wide, chance.uniform(0.1, 0.4), 9])
    canvas.fill((-out, -out, board.side + out, board.side + out), behind)
    outline = sheet.grey(chance.uniform(0.1, 0.7)) if chance.of(0.25) else None
    is_raised = chance.of(0.4)
    for cell in board.cells:
        insets = []
        for down, across in STEPS:
            other = (cell[0] + down, cell[1] + across)
            is_inner = board.has(other) and board.regions[other] == board.regions[cell]
            insets.append(gap if is_inner else wide)
        right, bottom, left, top = insets
        row, column = cell
        box = (column + left, row + top, column + 1 - right, row + 1 - bottom)
        if outline:
            canvas.fill(box, outline, rounding)
            rim = 0 if is_raised else 0.02
            box = (box[0] + rim, box[1] + rim, box[2] - 0.02, box[3] - 0.03)
        canvas.fill(box, sheet.grounds[cell], rounding)
    return has_walls


def outline_cages(sheet: Sheet) -> float:
    """Gives how far the outlines lie within their cells."""
    board, chance, canvas = sheet.board, sheet.chance, sheet.canvas
    inset = chance.size(0.045, 0.15)
    width = chance.size(0.009, 0.032)
    colour = mixed(
        sheet.paper, sheet.accent if chance.of(0.15) else sheet.ink, chance.uniform(0.4, 1.3)
    )
    draw = partial(canvas.rule, width=width, colour=colour)
    period = chance.size(max(0.045, 2.6 * width), 0.24) if chance.of(0.82) else 0
    share = chance.uniform(0.4, 0.78) - width / period if period else 1
    # Some draw each cell's part alone, which leaves gaps at the lines.
    joins = chance.of(0.8)
    cut_corner = chance.uniform(0.03, 0.1) if chance.of(0.15) else 0

    def is_with(cell: tuple[int, int], down: int, across: int) -> bool:
        other = (cell[0] + down, cell[1] + across)
        return board.has(other) and board.cages[other] == board.cages[cell]

    def end_of(cell: tuple[int, int], out: tuple[int, int], along: tuple[int, int]) -> Place:
        x, y = middle_of(cell)
        x, y = x + out[1] * (0.5 - inset), y + out[0] * (0.5 - inset)
        if not is_with(cell, *along):
            reach = 0.5 - inset - cut_corner
            end = (x + along[1] * reach, y + along[0] * reach)
            if cut_corner:
                step = [0.5 * cut_corner * (along[axis] - out[axis]) for axis in (1, 0)]
                canvas.path([end, (end[0] + step[0], end[1] + step[1])], width, colour)
            return end
        turns_inwards = is_with(cell, out[0] + along[0], out[1] + along[1])
        reach = 0.5 - inset if not joins else 0.5 + inset if turns_inwards else 0.5
        return x + along[1] * reach, y + along[0] * reach

    for cell in board.cells:
        for down, across in STEPS:
            if board.cages[cell] == NONE or is_with(cell, down, across):
                continue
            ways = [(-abs(across), -abs(down)), (abs(across), abs(down))]
            start, end = (end_of(cell, (down, across), way) for way in ways)
            if period:
                dashed(draw, start, end, period, max(share, 0))
            else:
                draw(start, end)
    return inset


def border_cages(sheet: Sheet) -> None:
    """Borders on the grid's own lines, which dashes or a colour tell from walls."""
    board, chance = sheet.board, sheet.chance
    is_dashed = chance.of(0.5)
    colour = sheet.ink if is_dashed else sheet.accent
    draw = partial(sheet.canvas.rule, width=chance.uniform(0.04, 0.07), colour=colour)
    period = chance.uniform(0.17, 0.3)
    for one, other, start, end in board.sides():
        if board.cages[one] != board.cages[other]:
            dashed(draw, start, end, period, 0.25 if is_dashed else 1)


def label_groups(sheet: Sheet, shows_regions: bool) -> None:
    board = sheet.board
    regions = board.regions if shows_regions else np.zeros_like(board.regions)
    labels.set_borders(sheet.labels, labels.WALL_LEFT, regions)
    labels.set_borders(sheet.labels, labels.CAGE_LEFT, board.cages)
    sheet.labels[..., labels.CAGED] = board.cages != NONE
