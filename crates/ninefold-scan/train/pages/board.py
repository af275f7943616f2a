"""A made-up board, before it is drawn. Its digits follow no rule, so no network can lean on one."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .canvas import Place
from .chance import Chance

# A row and a column.
Cell = tuple[int, int]
# The number of each cell's group, or NONE.
Groups = NDArray[np.int64]
NONE = -1
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# How often a board has each side.
SIDES = {9: 84, 6: 6, 4: 1, 16: 5, 12: 2, 8: 1, 7: 1}


def middle_of(cell: Cell) -> Place:
    return cell[1] + 0.5, cell[0] + 0.5


class Board:
    def __init__(self, chance: Chance, side: int | None = None) -> None:
        self.chance = chance
        self.side = side = side or chance.pick(list(SIDES), list(SIDES.values()))
        self.cells = [(row, column) for row in range(side) for column in range(side)]
        rows = max(rows for rows in range(1, math.isqrt(side) + 1) if side % rows == 0)
        self.box = (rows, side // rows) if chance.of(0.75) else (side // rows, rows)
        self.is_jigsaw = rows == 1 or chance.of(0.12)
        self.regions = self.jigsaw() if self.is_jigsaw else self.boxes()
        self.is_killer = chance.of(0.55 if side <= 9 else 0.1)
        self.cages = self.killer() if self.is_killer else np.full((side, side), NONE)
        self.alphabet = self.symbols()

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.side and 0 <= cell[1] < self.side

    def neighbours(self, cell: Cell) -> list[Cell]:
        around = [(cell[0] + down, cell[1] + across) for down, across in STEPS]
        return [other for other in around if self.has(other)]

    def sides(self) -> Iterator[tuple[Cell, Cell, Place, Place]]:
        """Each two cells that share a side, and the ends of that."""
        for row, column in self.cells:
            if column > 0:
                yield (row, column - 1), (row, column), (column, row), (column, row + 1)
            if row > 0:
                yield (row - 1, column), (row, column), (column, row), (column + 1, row)

    def boxes(self) -> Groups:
        rows, columns = np.indices((self.side, self.side))
        return rows // self.box[0] * self.box[0] + columns // self.box[1]

    def jigsaw(self) -> Groups:
        regions = np.full((self.side, self.side), NONE)
        fronts = [[cell] for cell in self.chance.sample(self.cells, self.side)]
        # The regions take turns, and so end up of like sizes.
        while any(fronts):
            for region, front in enumerate(fronts):
                front[:] = [cell for cell in front if regions[cell] == NONE]
                if front:
                    # Growing from the newest cells makes arms.
                    cell = self.chance.pick(front[-2:] if self.chance.of(0.5) else front)
                    regions[cell] = region
                    front += self.neighbours(cell)
        return regions

    def killer(self) -> Groups:
        chance = self.chance
        cages = np.full((self.side, self.side), NONE)
        sizes = chance.pick([[1, 2, 2, 2, 3, 3], [2, 3, 3, 4, 4, 5], [2, 3, 4, 5, 6, 7, 8]])
        for cage, cell in enumerate(self.cells):
            if cages[cell] != NONE:
                continue
            cages[cell] = cage
            members = [cell]
            for _ in range(chance.pick(sizes) - 1):
                free = [at for own in members for at in self.neighbours(own) if cages[at] == NONE]
                if free:
                    members.append(chance.pick(free))
                    cages[members[-1]] = cage
        if chance.of(0.12):
            is_dropped = chance.arrays.random(len(self.cells)) < chance.uniform(0.2, 0.85)
            cages[is_dropped[cages]] = NONE
        return cages

    def symbols(self) -> list[str]:
        numbers = [str(number) for number in range(1, 17)]
        alphabets = [numbers, "123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"]
        alphabets.append(self.chance.sample("ABCDEFGHIKLMNOPRSTUVWXYZ", 16))
        weights = [36, 34, 18, 12, 0] if self.side > 9 else [97, 0, 1, 1, 1]
        return list(self.chance.pick(alphabets, weights))[: self.side]
