"""Draws a made-up board in a made-up style, from its ground up."""

from . import grounds, rulings, variants
from .board import Board, middle_of
from .canvas import any_colour, square
from .clutter import annotate, draw_flaws
from .digits import Digits
from .fonts import Fonts
from .sheet import Sheet
from .small_print import Notes, draw_sums


def draw(board: Board, fonts: Fonts, pitch: int, margin: float) -> Sheet:
    sheet = Sheet(board, fonts, pitch, margin)
    chance, canvas = sheet.chance, sheet.canvas
    digits = Digits(sheet)

    has_tinted_cages = board.is_killer and chance.of(0.14)
    has_tinted_regions = not has_tinted_cages and chance.of(0.35 if board.is_jigsaw else 0.015)
    # Tints alone could be either cages or regions.
    needs_walls = board.is_jigsaw and (not has_tinted_regions or board.is_killer)
    has_chequers = not (has_tinted_cages or has_tinted_regions or board.is_jigsaw) and chance.of(
        0.14
    )
    if has_tinted_cages or has_tinted_regions:
        grounds.tint_groups(sheet, board.cages if has_tinted_cages else board.regions)
    elif has_chequers:
        grounds.chequer_boxes(sheet)
    elif chance.of(0.08):
        grounds.shade_a_rule(sheet)
    selected = grounds.select(sheet) if chance.of(0.04 if sheet.is_paper else 0.6) else None
    digits.shade_cells(selected is not None)

    if chance.of(0.3):
        out = chance.pick([0, chance.uniform(0, 0.4)])
        canvas.fill(canvas.box, any_colour(chance))
        canvas.fill((-out, -out, board.side + out, board.side + out), sheet.paper)
    has_tiles = chance.of(0.03 if sheet.is_paper else 0.25)
    if has_tiles:
        has_walls = rulings.draw_tiles(sheet, needs_walls)
    else:
        sheet.paint_grounds()
    if sheet.is_paper:
        draw_flaws(sheet)
    for draw_marks, share in [
        (variants.draw_diagonals, 0.07),
        (variants.draw_lines, 0.06),
        (variants.draw_shapes, 0.015),
    ]:
        if chance.of(share):
            draw_marks(sheet)
    if not has_tiles:
        has_walls = rulings.draw_lines(sheet, needs_walls)
    rulings.label_groups(sheet, has_walls or has_tinted_regions or has_chequers)
    if selected and chance.of(0.3):
        canvas.frame(square(middle_of(selected), 0.47), chance.uniform(0.03, 0.08), sheet.accent)

    inset = chance.uniform(0.03, 0.1)
    if board.is_killer and chance.of(0.03):
        rulings.border_cages(sheet)
    elif board.is_killer and (not has_tinted_cages or chance.of(0.4)):
        inset = rulings.outline_cages(sheet)
    digits.draw()
    below_sums = draw_sums(sheet, inset) if board.is_killer else 0
    if chance.of(0.3 if sheet.is_paper or board.is_killer else 0.8):
        Notes(sheet, digits, below_sums).draw()
    if chance.of(0.05):
        variants.draw_signs(sheet)
    if chance.of(0.04):
        annotate(sheet)
    return sheet
