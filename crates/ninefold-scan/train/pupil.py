"""A network that is learning, first from made-up cells alone and then from real ones as well."""

import copy

import numpy as np
import torch
from drawn_cells import UNKNOWN, Cells
from lessons import Lesson
from network import new_network, normalised
from numpy.typing import NDArray
from torch import Tensor
from views import photographed, whole_cell

BATCH = 128
# The first cells of a batch are turned, and the last are the real ones.
TURNED_IN_BATCH = 12
REAL_IN_BATCH = 32
# Most made-up cells are soon easy. Each is chosen in proportion to its last loss, within these
# bounds, so that easy ones are not forgotten and illegible ones do not take over.
LEAST_NEED = 0.05
MOST_NEED = 0.4
STEPS_OF_ONE_CHOICE = 250
# With 16-bit floats a step is quicker, on a CPU that has them.
HAS_FAST_HALVES = torch.cpu._is_avx512_bf16_supported()


class Pupil:
    def __init__(self, lesson: Lesson, made_up: Cells) -> None:
        self.lesson = lesson
        self.made_up = made_up
        self.needs = torch.full((len(made_up.labels),), MOST_NEED)
        self.network = new_network(lesson.widths)
        self.network.to(memory_format=torch.channels_last)

    def twin(self) -> "Pupil":
        """One that goes on from here by itself."""
        twin = copy.copy(self)
        twin.needs = self.needs.clone()
        twin.network = copy.deepcopy(self.network)
        return twin

    def learn(self, real: Cells, choices: NDArray[np.int64], rate: float) -> None:
        """`choices` has the real cells of each step, if there are any."""
        steps, real_count = choices.shape
        real = Cells(real.greys, real.labels.copy())
        optimiser = torch.optim.AdamW(self.network.parameters(), weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
        self.network.train()
        for step, of_real in enumerate(choices):
            if step % STEPS_OF_ONE_CHOICE == 0:
                chosen = self.choose(BATCH - real_count)
            of_drawn = chosen[step % STEPS_OF_ONE_CHOICE]
            greys = np.concatenate([self.made_up.greys[of_drawn], real.greys[of_real]])
            labels = np.concatenate([self.made_up.labels[of_drawn], real.labels[of_real]])
            losses = self.losses(Cells(greys, labels), len(of_drawn))
            optimiser.zero_grad()
            losses.mean().backward()
            optimiser.step()
            schedule.step()
            self.needs[of_drawn] = losses.detach()[: len(of_drawn)].clamp(LEAST_NEED, MOST_NEED)
            if self.lesson.reads_whole_cells and real_count > 0 and step == steps // 2:
                self.label_hands(real)
            if step % 1000 == 0:
                print(f"{self.lesson.name}, step {step}: loss {losses.mean():.3f}", flush=True)
        self.network.eval()

    def choose(self, count: int) -> NDArray[np.int64]:
        """The made-up cells of the next steps."""
        chosen = torch.multinomial(self.needs, STEPS_OF_ONE_CHOICE * count, replacement=True)
        return chosen.reshape(STEPS_OF_ONE_CHOICE, count).numpy()

    def losses(self, batch: Cells, drawn_count: int) -> Tensor:
        greys = torch.from_numpy(batch.greys[:, None]).float()
        turns = torch.zeros(BATCH, dtype=torch.int64)
        if self.lesson.reads_whole_cells:
            turns[:TURNED_IN_BATCH] = torch.arange(TURNED_IN_BATCH) % 3 + 1
        for turn in (1, 2, 3):
            greys[turns == turn] = greys[turns == turn].rot90(-turn, (2, 3))
        is_drawn = (torch.arange(BATCH) < drawn_count).float()
        inputs = normalised(photographed(self.lesson.view(greys), is_drawn))
        with torch.autocast("cpu", enabled=HAS_FAST_HALVES):
            outputs = self.network(inputs)
        return self.lesson.loss(outputs.float(), torch.from_numpy(batch.labels), turns)

    def label_hands(self, cells: Cells) -> None:
        """No label says which real digits are printed. Where it is sure, the network does."""
        unknown = np.flatnonzero((cells.labels[:, 1] == UNKNOWN) & (cells.labels[:, 0] > 0))
        self.network.eval()
        with torch.no_grad():
            greys = torch.from_numpy(cells.greys[unknown, None]).float()
            chances = self.network(normalised(whole_cell(greys, 0.0)))[:, 14].sigmoid().numpy()
        self.network.train()
        is_sure = np.abs(chances - 0.5) > 0.4
        cells.labels[unknown[is_sure], 1] = chances[is_sure] > 0.5
