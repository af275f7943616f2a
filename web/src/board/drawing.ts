// Where a board's cells lie, and how its rules and digits look. That changes far less often than its digits do.
import type { Backdrop, Board, CellJson } from "ninefold/play";
import { quick } from "../library/modules";

/** Home shows several boards at once. */
const MOST_REMEMBERED = 24;

export interface Drawing extends Backdrop {
  /** How each digit is written. */
  labels: string[];
  /** The cell at a row and a column, each from 1, or -1 if there is none. */
  indexOf: (cell: CellJson) => number;
  /** Such as `r4c3`. */
  nameOf: (cell: number) => string;
}

const remembered = new Map<string, Drawing>();

export function drawingOf(board: Board): Drawing {
  const key = JSON.stringify([board.boxRows, board.shape, board.symbols, board.rules]);
  const known = remembered.get(key);
  if (known) return known;
  const backdrop = quick.backdrop(board);
  const names = backdrop.cells.map(([row, column]) => `r${row + 1}c${column + 1}`);
  const indices = new Map(names.map((name, cell) => [name, cell]));
  const drawing: Drawing = {
    ...backdrop,
    labels: quick.labels(board),
    indexOf: ({ row, column }) => indices.get(`r${row}c${column}`) ?? -1,
    nameOf: (cell) => names[cell] ?? "",
  };
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, drawing);
  return drawing;
}
