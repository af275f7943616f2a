"""The large digits of a board: givens, and a player's entries, typed or written."""

import numpy as np

from . import labels
from .board import Cell, middle_of
from .canvas import BLACK, SMALL, WHITE, Colour, Place, Type, hue, mixed, square
from .fonts import Font
from .grounds import highlight
from .sheet import Sheet


class Pen:
    """A person with a pen or a pencil."""

    def __init__(self, sheet: Sheet) -> None:
        chance = sheet.chance
        self.sheet = sheet
        blue, other = hue(chance.gauss(0.65, 0.03), 0.8, chance.uniform(0.35, 0.8)), sheet.accent
        self.is_pencil = chance.of(0.4)
        self.colour = BLACK if self.is_pencil else chance.pick([BLACK, blue, other], [2, 5, 2])
        self.strength = chance.size(0.13, 0.7) if self.is_pencil else chance.uniform(0.6, 1)
        self.height = chance.uniform(0.34, 0.8)
        self.stray = chance.uniform(0.02, 0.05) + 0.09 * (0.8 - self.height)

    def write(self, text: str, middle: Place, height: float, widest: float = 0.85) -> None:
        chance = self.sheet.chance
        inks = [self.sheet.fonts.write(character, chance) for character in text]
        widths = [height * ink.shape[1] / ink.shape[0] * chance.uniform(0.85, 1.2) for ink in inks]
        gap = height * chance.uniform(0.02, 0.2)
        whole = sum(widths) + gap * (len(text) - 1)
        squeeze = min(1, widest / whole)
        x = middle[0] - squeeze * whole / 2
        for character, ink, width in zip(text, inks, widths, strict=True):
            if self.is_pencil:
                ink = (ink * chance.arrays.uniform(0.5, 1, ink.shape)).astype(np.uint8)
            place = (x + squeeze * width / 2, middle[1] + chance.gauss(0, 0.05) * height)
            size = (squeeze * width, height * chance.uniform(0.9, 1.1))
            strength = min(1, self.strength * chance.uniform(0.8, 1.4))
            self.sheet.canvas.stamp(ink, place, size, self.colour, strength)
            if character.isdigit() and height < SMALL:
                self.sheet.canvas.small_digits.append((*place, int(character)))
            x += squeeze * (width + gap)

    def enter(self, text: str, cell: Cell) -> None:
        chance = self.sheet.chance
        x, y = (own + np.clip(chance.gauss(0, self.stray), -0.2, 0.2) for own in middle_of(cell))
        height = min(0.92, self.height * chance.uniform(0.85, 1.18))
        if chance.of(0.04):
            self.rub_out(cell)
        self.write(text, (x, y + 0.02), height)

    def rub_out(self, cell: Cell) -> None:
        """What a rubber leaves of a digit."""
        ink = self.sheet.fonts.write(str(self.sheet.chance.randint(1, 9)), self.sheet.chance)
        strength = self.strength * self.sheet.chance.uniform(0.04, 0.18)
        size = (0.6 * self.height, self.height)
        self.sheet.canvas.stamp(ink, middle_of(cell), size, self.colour, strength)


class Digits:
    """Chooses them and their look first, since an app may shade their cells."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        board, chance = sheet.board, sheet.chance
        of_givens = chance.uniform(0.2, 0.55) if chance.of(0.95) else 1
        if board.is_killer or chance.of(0.05):
            of_givens = chance.pick([0, chance.uniform(0, 0.45)])
        of_entries = chance.pick([0, chance.uniform(0, 0.15), chance.random(), 1], [55, 20, 22, 3])
        self.givens = {cell: self.any() for cell in board.cells if chance.of(of_givens)}
        empty = [cell for cell in board.cells if cell not in self.givens]
        self.entries = {cell: self.any() for cell in empty if chance.of(of_entries)}
        self.pen = Pen(sheet) if sheet.is_paper and chance.of(0.9) else None
        self.is_copied_by_hand = self.pen is not None and chance.of(0.04)

        family = sheet.fonts.family(chance)
        height = chance.uniform(0.23, 0.36) if chance.of(0.15) else chance.uniform(0.36, 0.72)
        stretch = chance.gauss(1, 0.06)
        self.of_givens = self.of_entries = Type(chance.pick(family), height, stretch)
        self.given_ink = self.entry_ink = sheet.ink
        self.givens_are_shaded = not sheet.is_paper and chance.of(0.17)
        self.has_discs = self.givens_are_shaded and not board.is_killer and chance.of(0.3)
        self.set_entries_apart(sorted(family, key=lambda font: font.weight))
        lowered = chance.uniform(0, 0.08) if board.is_killer else 0
        self.shift = (chance.gauss(0, 0.015), chance.gauss(0, 0.028) + lowered)
        self.selected: list[Cell] = []

    def any(self) -> str:
        return self.sheet.chance.pick(self.sheet.board.alphabet)

    def set_entries_apart(self, by_weight: list[Font]) -> None:
        sheet, chance = self.sheet, self.sheet.chance
        height, stretch = self.of_givens.height, self.of_givens.stretch
        pairs = [(a, b) for a in by_weight for b in by_weight if a.weight > 1.3 * b.weight]
        differ_in_weight = bool(pairs) and chance.of(0.4)
        if differ_in_weight:
            self.of_givens, self.of_entries = (
                Type(font, height, stretch) for font in chance.pick(pairs)
            )
        elif chance.of(0.1):
            font = chance.pick(chance.pick(sheet.fonts.script))
            self.of_entries = Type(font, height * chance.uniform(0.9, 1.15))
        differ_otherwise = self.givens_are_shaded or differ_in_weight
        if not differ_otherwise or chance.of(0.55):
            self.entry_ink = chance.pick(
                [sheet.accent, sheet.grey(chance.uniform(0.4, 0.6))], [5, 1]
            )
        elif chance.of(0.1):
            self.given_ink = sheet.accent
        if not self.entries and chance.of(0.08) and not sheet.board.is_killer:
            self.given_ink = sheet.accent

    def shade_cells(self, has_selection: bool) -> None:
        sheet, chance = self.sheet, self.sheet.chance
        if self.givens_are_shaded and not self.has_discs:
            highlight(sheet, list(self.givens), 0.07, 0.25)
        if has_selection and chance.of(0.6):
            digit = self.any()
            self.selected = [
                cell for cell, own in (self.givens | self.entries).items() if own == digit
            ]

    def draw(self) -> None:
        sheet, chance = self.sheet, self.sheet.chance
        disc = sheet.tint(0.07, 0.25)
        look = chance.pick(["ground", "inverse", "ink"], [6, 3, 1])
        reach, rounding = chance.uniform(0.38, 0.49), chance.pick([0, 0, 0.12, 0.5])
        ground = sheet.tint(0.2, 0.5) if look == "ground" else sheet.accent
        wrong = hue(0, 0.6 if sheet.is_dark else 0.85, 0.9)
        for cell, text in (self.givens | self.entries).items():
            is_entry = cell in self.entries
            is_written = self.is_copied_by_hand or (is_entry and self.pen is not None)
            label = sheet.labels[cell]
            label[labels.SYMBOL] = labels.SYMBOLS.index(text if text in labels.SYMBOLS else "other")
            if self.pen and is_written:
                self.pen.enter(text, cell)
                continue
            ink = self.entry_ink if is_entry else self.given_ink
            if is_entry and chance.of(0.015):
                ink = wrong
            if self.has_discs and not is_entry:
                sheet.canvas.circle(middle_of(cell), reach - 0.02, disc)
            if cell in self.selected:
                if look != "ink" and not sheet.board.is_killer:
                    sheet.canvas.fill(square(middle_of(cell), reach), ground, rounding)
                    ink = ink if look == "ground" else BLACK if sheet.is_dark else WHITE
                elif look == "ink":
                    ink = mixed(sheet.accent, wrong, rounding)
            self.type_in(cell, text, self.of_entries if is_entry else self.of_givens, ink)
        if self.givens or self.entries:
            heights = [self.of_givens.height] + ([0.8 * self.pen.height] if self.pen else [])
            sheet.finest = min(sheet.finest, *heights)

    def type_in(self, cell: Cell, text: str, type: Type, ink: Colour) -> None:
        x, y = middle_of(cell)
        place = (x + self.shift[0], y + self.shift[1])
        self.sheet.canvas.write(text, type.fitted(text, 0.82), place, ink)
