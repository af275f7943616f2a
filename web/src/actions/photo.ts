// Reading a picture, and going over the cells that were doubtful.
import { computed, signal } from "@preact/signals";
import type { Board } from "ninefold/play";
import { load, newOrigin, origin, selected } from "../state/game";
import { engine, say, wait } from "../state/task";
import { plural, sentence } from "../words";
import { pixelsOf, straightened } from "./pixels";

interface Review {
  /** That of the board's origin. */
  id: number;
  /** The grid as the picture has it. */
  picture: string;
  /** The cells that the player has not confirmed yet. */
  doubtful: number[];
}

const lastReview = signal<Review | undefined>(undefined);

export const review = computed(() => (lastReview.value?.id === origin.value.id ? lastReview.value : undefined));

/** The board as hints and checks take it: a cell that is not confirmed yet is never the player's mistake. */
export function withDoubts(board: Board): Board {
  return review.value ? { ...board, doubtful: review.value.doubtful } : board;
}

/** A file's type comes from its name, so one without a type is tried. */
export async function isPicture(file: File): Promise<boolean> {
  if (file.type) return file.type.startsWith("image/") && file.type !== "image/svg+xml";
  return createImageBitmap(file).then(
    () => true,
    () => false,
  );
}

export async function readPicture(file: File): Promise<void> {
  const pixels = await pixelsOf(file);
  const { board, doubtful, warnings, corners } = await wait(engine.scanning.scan(pixels));
  const from = newOrigin();
  load(board, from);
  lastReview.value = { id: from.id, picture: straightened(pixels, corners), doubtful };
  selected.value = doubtful[0] ?? 0;
  const title =
    doubtful.length > 0 ? `Read, with ${plural(doubtful.length, "doubtful cell")}` : "Read from the picture";
  say(
    title,
    [...warnings.map(sentence), "Compare it with the picture, and type over any cell that is wrong."].join(" "),
  );
}

/** Takes a cell as right, and goes to the next doubtful one. */
export function confirm(cell: number): void {
  if (!review.value?.doubtful.includes(cell)) return;
  const doubtful = review.value.doubtful.filter((other) => other !== cell);
  lastReview.value = { ...review.value, doubtful };
  selected.value = doubtful[0] ?? cell;
}

export function endReview(): void {
  lastReview.value = undefined;
}
