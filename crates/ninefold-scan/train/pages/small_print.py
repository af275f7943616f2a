"""The sums of cages, and pencil marks."""

import math

import numpy as np

from . import labels
from .board import NONE, Cell
from .canvas import Box, Place, Type, hue, square
from .digits import Digits, Pen
from .sheet import Sheet

CORNERS = [(0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5)]


def draw_sums(sheet: Sheet, inset: float) -> float:
    """Gives how far down their cells they reach."""
    board, chance, canvas = sheet.board, sheet.chance, sheet.canvas
    height = chance.size(0.11, 0.27)
    type = Type(sheet.fonts.font(chance), height, chance.gauss(1, 0.06), chance.uniform(0.04, 0.24))
    ink = chance.pick([sheet.ink, sheet.accent, sheet.grey(chance.uniform(0.55, 1))], [7, 1, 2])
    start = chance.pick([inset * chance.uniform(0.2, 1), inset + 0.035, chance.uniform(0, 0.1)])
    left, top = (max(-0.01, start + chance.gauss(0, 0.018)) for _ in range(2))
    clearing = chance.uniform(0, 0.04) if chance.of(0.8) else None
    is_centred, is_on_right = chance.of(0.15), chance.of(0.02)
    by_columns = chance.of(0.1)
    # The cages of some variants have no sum.
    of_none = 0.3 if (board.cages == NONE).any() and chance.of(0.4) else 0
    for cage in set(np.unique(board.cages)) - {NONE}:
        cells = [(int(row), int(column)) for row, column in np.argwhere(board.cages == cage)]
        row, column = min(cells, key=lambda cell: cell[::-1] if by_columns else cell)
        if chance.of(of_none):
            continue
        total = sum(chance.randint(1, board.side) for _ in cells)
        total = min(99, chance.randint(1, 5 * board.side) if chance.of(0.35) else total)
        text = str(total)
        width = type.width_of(text)
        x = left + (type.width_of("88") if is_centred else width) / 2
        middle = (column + (1 - x if is_on_right else x), row + top + height / 2)
        if clearing is not None:
            near = column + max(0.02, middle[0] - column - width / 2 - clearing)
            far = middle[0] + width / 2 + clearing
            box = (near, row + max(0.02, top - clearing), far, row + top + height + clearing)
            canvas.fill(box, sheet.grounds[row, column])
        canvas.write(text, type, middle, ink)
        label = sheet.labels[row, column]
        label[labels.TENS] = total // 10 or labels.NO_DIGIT
        label[labels.UNITS] = total % 10
    sheet.finest = min(sheet.finest, height)
    return top + height


class Notes:
    def __init__(self, sheet: Sheet, digits: Digits, below: float) -> None:
        """`below` is how much of a cell's height the sums take."""
        self.sheet = sheet
        self.digits = digits
        board, chance = sheet.board, sheet.chance
        edge = chance.uniform(0.1, 0.18) if board.is_killer else chance.uniform(0, 0.12)
        self.room: Box = (edge, max(edge, below + 0.01), 1 - edge, 1 - edge)
        self.columns = math.ceil(math.sqrt(board.side))
        self.rows = math.ceil(board.side / self.columns)
        if board.side < 9 and chance.of(0.3):
            self.columns = self.rows = 3
        row_height = (self.room[3] - self.room[1]) / self.rows
        height = min(row_height * chance.uniform(0.45, 0.88), 0.62 * digits.of_givens.height)
        font = digits.of_entries.font if chance.of(0.5) else sheet.fonts.font(chance)
        self.type = Type(font, max(height, 0.095), gap=chance.uniform(0.08, 0.4))
        self.ink = chance.pick([sheet.ink, sheet.accent, sheet.grey(chance.uniform(0.35, 0.8))])
        self.layout = chance.pick(
            ["places", "centre", "corners", "both", "lines"], [60, 12, 6, 10, 12]
        )
        self.marked = chance.randrange(board.side) if chance.of(0.2) else None
        self.marker = sheet.tint(0.25, 0.6)
        self.marker_rounding = chance.pick([0, 0.5])

    def draw(self) -> None:
        sheet, chance, board = self.sheet, self.sheet.chance, self.sheet.board
        share = chance.pick([1, chance.random(), chance.uniform(0, 0.15)])
        pen = self.digits.pen
        counts = chance.pick([[1, 2, 2, 2, 3], [1, 2, 2, 3, 3, 4, 4, 5, 6], [2, 4, 5, 6, 7, 8, 9]])
        written_height = chance.uniform(0.17, min(0.44, 0.62 * pen.height)) if pen else 0
        for cell in board.cells:
            has_digit = cell in self.digits.givens or cell in self.digits.entries
            # On paper, the marks stay when the digit is written.
            is_left_over = pen is not None and cell in self.digits.entries and chance.of(0.15)
            if (has_digit and not is_left_over) or not chance.of(share):
                continue
            count = min(board.side, chance.pick([1, 2, 2, 2, 3, 3, 4] if pen else counts))
            values = sorted(chance.sample(range(board.side), 1 if has_digit else count))
            if pen:
                self.write(
                    pen, cell, values, min(0.24, written_height) if has_digit else written_height
                )
            else:
                self.type_in(cell, values)
            if not has_digit:
                self.label(cell, values)
                sheet.finest = min(sheet.finest, written_height or self.type.height)

    def label(self, cell: Cell, values: list[int]) -> None:
        notes = self.sheet.labels[cell][labels.FIRST_NOTE :]
        for value in values:
            symbol = self.sheet.board.alphabet[value]
            if symbol in set("123456789"):
                notes[int(symbol) - 1] = 1

    def place(self, cell: Cell, across: float, down: float, size: Place) -> Place:
        """The middle of something of this size, from 0 to 1 each way within the room."""
        left, top, right, bottom = self.room
        x = left + size[0] / 2 + across * (right - left - size[0])
        y = top + size[1] / 2 + down * (bottom - top - size[1])
        return cell[1] + x, cell[0] + y

    def type_in(self, cell: Cell, values: list[int]) -> None:
        chance, canvas = self.sheet.chance, self.sheet.canvas
        left, top, right, bottom = self.room
        slot = ((right - left) / self.columns, (bottom - top) / self.rows)
        layout = self.layout if self.sheet.board.side <= 9 else "places"
        if layout == "both":
            layout = chance.pick(["centre", "corners"])
        if layout == "corners" and len(values) > len(CORNERS):
            layout = "places"
        texts = [self.sheet.board.alphabet[value] for value in values]
        if layout == "centre":
            text = "".join(texts)
            type = self.type.fitted(text, right - left)
            canvas.write(text, type, self.place(cell, 0.5, 0.5, slot), self.ink)
            return
        for index, (value, text) in enumerate(zip(values, texts, strict=True)):
            row, column = divmod(index if layout == "lines" else value, self.columns)
            shares = (column / (self.columns - 1), row / (self.rows - 1))
            middle = self.place(cell, *(CORNERS[index] if layout == "corners" else shares), slot)
            ink = self.ink
            if value == self.marked or chance.of(0.004):
                canvas.fill(square(middle, 0.48 * min(slot)), self.marker, self.marker_rounding)
                ink = chance.pick([ink, self.sheet.ink])
            elif chance.of(0.004):
                ink = hue(0, 0.8, 0.9)
            canvas.write(text, self.type.fitted(text, 0.95 * slot[0]), middle, ink)

    def write(self, pen: Pen, cell: Cell, values: list[int], height: float) -> None:
        chance = self.sheet.chance
        texts = [self.sheet.board.alphabet[value] for value in values]
        size = (0.7 * height, height)
        if self.layout in ("corners", "both") and height < 0.32:
            for text, shares in zip(texts, chance.sample(CORNERS[:4], len(texts)), strict=True):
                pen.write(text, self.place(cell, *shares, size), height, 0.35)
        elif len(texts) == 1:
            shares = (chance.pick([0, 0, 1]), chance.pick([0, 0, 0, 1]))
            pen.write(texts[0], self.place(cell, *shares, size), height, 0.35)
        else:
            size = (min(0.8, 0.75 * height * len(texts)), height)
            place = self.place(cell, chance.random(), chance.uniform(0, 0.75) ** 2, size)
            pen.write("".join(texts), place, height, size[0])
