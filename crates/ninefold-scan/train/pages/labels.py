"""What is asked about each cell. `src/details.rs` takes its outputs in the same order."""

import numpy as np
from numpy.typing import NDArray

UNKNOWN = -1

# The symbols of a cell. A number is its own index.
SYMBOLS = ["", *map(str, range(1, 17)), "0", *"ABCDEFGHIJKLMNOP", "other"]
# The digits of a cage's sum are 0 to 9, or this.
NO_DIGIT = 10
MOST_NOTES = 9

# These are one of several, and this many.
SYMBOL, TENS, UNITS = range(3)
CHOICES = [len(SYMBOLS), NO_DIGIT + 1, NO_DIGIT + 1]
# These are yes or no.
CAGED, CAGE_LEFT, CAGE_ABOVE, WALL_LEFT, WALL_ABOVE, FIRST_NOTE = range(3, 9)
COUNT = FIRST_NOTE + MOST_NOTES
OUTPUTS = sum(CHOICES) + COUNT - len(CHOICES)

# By row, column and kind.
Labels = NDArray[np.int8]


def blank(side: int) -> Labels:
    labels = np.zeros((side, side, COUNT), np.int8)
    labels[..., [TENS, UNITS]] = NO_DIGIT
    set_borders(labels, CAGE_LEFT, np.zeros((side, side)))
    set_borders(labels, WALL_LEFT, np.zeros((side, side)))
    return labels


def set_borders(labels: Labels, left: int, groups: NDArray[np.generic]) -> None:
    """Marks the sides between groups. The label of the upper side follows that of the `left`."""
    labels[..., left : left + 2] = UNKNOWN
    labels[:, 1:, left] = groups[:, 1:] != groups[:, :-1]
    labels[1:, :, left + 1] = groups[1:] != groups[:-1]
