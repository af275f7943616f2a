"""Trains the two networks, and writes their weights."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import torch
from chance import Chance
from lessons import LESSONS, Example, Lesson
from materials import Materials, gather
from networks import save
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

WEIGHTS = Path(__file__).parent.parent / "src" / "weights"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# This many of the newest examples are kept. The reader's take 22 GB.
KEPT = 16_000
# The steps whose fresh examples come in one delivery.
STEPS_OF_A_DELIVERY = 8


class Examples(Dataset[Example]):
    """Each depends only on the seed and its number, so not on who draws it."""

    def __init__(self, lesson: Lesson, materials: Materials, seed: int) -> None:
        self.lesson = lesson
        self.materials = materials
        self.seed = seed

    def __len__(self) -> int:
        return self.lesson.steps * self.lesson.fresh

    def __getitem__(self, index: int) -> Example:
        return self.lesson.example(self.materials, Chance(f"{self.seed} {index}"))


def batches(examples: Examples, workers: int) -> Iterator[list[Tensor]]:
    lesson = examples.lesson
    size = STEPS_OF_A_DELIVERY * lesson.fresh
    loader = DataLoader(examples, size, num_workers=workers, pin_memory=DEVICE == "cuda")
    kept: list[Tensor] = []
    count = 0
    for delivery in loader:
        room = min(KEPT, len(examples))
        kept = kept or [own.new_empty(room, *own.shape[1:], device=DEVICE) for own in delivery]
        places = torch.arange(count, count + size, device=DEVICE) % room
        for old, new in zip(kept, delivery, strict=True):
            old[places] = new.to(DEVICE, non_blocking=True)
        count += size
        for _ in range(STEPS_OF_A_DELIVERY):
            chosen = torch.randint(min(count, room), (lesson.batch,), device=DEVICE)
            pictures, answers, blur = (own[chosen] for own in kept)
            yield [pictures.permute(0, 3, 1, 2).contiguous().float(), answers, blur.float()]


def teach(lesson: Lesson, materials: Materials, seed: int, workers: int) -> torch.nn.Module:
    torch.manual_seed(seed)
    network = lesson.network().to(DEVICE, memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, betas=(0.9, 0.98))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, lesson.steps, pct_start=0.04, cycle_momentum=False
    )
    start, recent = time.monotonic(), []
    for step, batch in enumerate(batches(Examples(lesson, materials, seed), workers), 1):
        losses = lesson.losses(network, *batch)
        optimiser.zero_grad()
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % 1000 == 0:
            means = " ".join(f"{loss:.4f}" for loss in torch.stack(recent).mean(0))
            print(f"{lesson.name} {step}, {time.monotonic() - start:.0f} s: {means}", flush=True)
            recent = []
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with labels.tsv")
    parser.add_argument("mnist", type=Path, help="the folder with train-images-idx3-ubyte")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=14, help="processes that draw examples")
    arguments = parser.parse_args()

    cv2.setNumThreads(0)
    torch.backends.cudnn.benchmark = True
    materials, held_out = gather(arguments.photos, arguments.mnist)
    print("held out:", *held_out)
    for lesson in LESSONS:
        network = teach(lesson, materials, arguments.seed, arguments.workers)
        save(network, WEIGHTS / f"{lesson.name}.bin")


if __name__ == "__main__":
    main()
