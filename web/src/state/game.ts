// The player's board, with undo and redo.
import { batch, computed, signal } from "@preact/signals";
import type { Backdrop, Board, Layer } from "ninefold/play";
import { quick } from "../library/modules";

/** What typing writes, or `rules` while a setter draws. */
export type Mode = Layer | "rules";

/** Where a board came from. Each load has a new `id`, and a file's puzzles share theirs. */
export interface Origin {
  id: number;
  index?: number;
}

/** A board as the history has it. Version 0.1 stored only the board's own keys. */
export type Snapshot = Board & { mode?: Mode; origin?: Origin };

const LONGEST_HISTORY = 200;

export const board = signal<Board>(quick.blank("3x3"));
export const mode = signal<Mode>("givens");
export const origin = signal<Origin>({ id: 0 });
export const past = signal<Snapshot[]>([]);
export const future = signal<Snapshot[]>([]);
export const selected = signal(0);

export const side = computed(() => board.value.symbols.length);
export const address = computed(() => quick.address(board.value));
export const clashes = computed(() => quick.clashes(board.value));
export const hasNotes = computed(() => board.value.marks.some((marks) => marks.length > 0));
export const hasPuzzle = computed(() => isPuzzle(board.value));

/** The drawing and the labels change only with this. */
const setting = computed(() => JSON.stringify([board.value.boxRows, board.value.symbols, board.value.rules]));
export const backdrop = computed((): Backdrop => (void setting.value, quick.backdrop(board.peek())));
export const labels = computed((): string[] => (void setting.value, quick.labels(board.peek())));

function isPuzzle({ givens, sukaku, rules }: Board): boolean {
  return givens.some(Boolean) || sukaku !== undefined || rules !== undefined;
}

export function newOrigin(): Origin {
  return { id: Math.random() };
}

export function snapshot(): Snapshot {
  return { ...board.value, mode: mode.value, origin: origin.value };
}

/** Makes a change that can be undone. */
export function replace(next: Board): void {
  if (quick.address(next) === address.value) return;
  batch(() => {
    past.value = [...past.value.slice(1 - LONGEST_HISTORY), snapshot()];
    future.value = [];
    board.value = next;
  });
}

/** Starts on another puzzle. One that has clues is there to be solved, not edited. */
export function load(next: Board, from: Origin = newOrigin()): void {
  batch(() => {
    replace(next);
    restore({ ...next, origin: from });
    selected.value = 0;
  });
}

export function restore({ mode: itsMode, origin: itsOrigin, ...next }: Snapshot): void {
  batch(() => {
    board.value = next;
    mode.value = itsMode ?? (isPuzzle(next) ? "entries" : "givens");
    origin.value = itsOrigin ?? { id: 0 };
    if (selected.value >= next.givens.length) selected.value = 0;
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  const clues = ({ givens, rules }: Board): string => JSON.stringify([givens, rules]);
  // Within one puzzle, the switch stays where the player has put it.
  const isSamePuzzle = clues(next) === clues(board.value);
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, snapshot()];
    restore(isSamePuzzle ? { ...next, mode: mode.value } : next);
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}
