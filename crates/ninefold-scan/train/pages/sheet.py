"""A board that is being drawn: its canvas, its colours and its labels so far."""

from . import labels
from .board import Board, Cell, middle_of
from .canvas import BLACK, WHITE, Canvas, Colour, hue, mixed, square
from .chance import Chance
from .fonts import Fonts


class Sheet:
    def __init__(self, board: Board, fonts: Fonts, pitch: int, margin: float) -> None:
        self.board = board
        self.fonts = fonts
        self.chance: Chance = board.chance
        chance = self.chance
        self.labels = labels.blank(board.side)
        self.is_paper = chance.of(0.3)
        self.is_dark = not self.is_paper and chance.of(0.25)
        turn = chance.gauss(0.6, 0.05) if chance.of(0.55) else chance.random()
        if self.is_dark:
            self.paper = hue(turn, chance.uniform(0, 0.6) * chance.of(0.6), chance.uniform(0, 0.32))
            self.ink = hue(turn, chance.uniform(0, 0.15), chance.uniform(0.62, 1))
            self.accent = hue(turn, chance.uniform(0.3, 0.8), chance.uniform(0.75, 1))
        else:
            tinted = hue(chance.random(), chance.uniform(0, 0.5) ** 2, chance.uniform(0.8, 1))
            self.paper = WHITE if chance.of(0.55) else tinted
            tinted = hue(turn, chance.uniform(0, 0.6) * chance.of(0.5), chance.uniform(0.05, 0.42))
            self.ink = BLACK if chance.of(0.45) else tinted
            self.accent = hue(turn, chance.uniform(0.55, 1), chance.uniform(0.48, 0.92))
        edge = board.side + margin
        self.canvas = Canvas((-margin, -margin, edge, edge), pitch, self.paper)
        self.grounds = dict.fromkeys(board.cells, self.paper)
        # The height of the smallest text that must stay legible.
        self.finest = 0.4

    def grey(self, strength: float) -> Colour:
        return mixed(self.paper, self.ink, strength)

    def tint(self, least: float = 0.08, most: float = 0.35) -> Colour:
        """A ground on which the digits can still be read."""
        chance = self.chance
        colour = chance.pick([self.ink, self.accent, hue(chance.random(), 1, 0.9)])
        return mixed(self.paper, colour, chance.uniform(least, most))

    def shade(self, cell: Cell, colour: Colour) -> None:
        self.grounds[cell] = colour

    def paint_grounds(self) -> None:
        for cell, colour in self.grounds.items():
            self.canvas.fill(square(middle_of(cell), 0.5), colour)
