"""Random choices, all of which follow from a seed."""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeVar

import numpy as np

T = TypeVar("T")


class Chance(Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def of(self, chance: float) -> bool:
        return self.random() < chance

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return self.choices(options, weights)[0]

    def size(self, least: float, most: float) -> float:
        """As likely to be in one octave as in another."""
        return math.exp(self.uniform(math.log(least), math.log(most)))
