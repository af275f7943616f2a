// The two kinds of pencil marks on a board: the player's notes, and a sukaku's marks beneath them.
import type { Board } from "./wasm/types";

export function hasNotes(board: Board): boolean {
  return board.marks.some((marks) => marks.length > 0);
}

/** The player's marks in a cell, or else the sukaku's. */
export function shownMarks(board: Board, cell: number): number[] {
  const notes = board.marks[cell] ?? [];
  return notes.length > 0 ? notes : (board.sukaku?.[cell] ?? []);
}

/** The sukaku's marks with every digit allowed in one cell. Once all cells are so, there is no sukaku left. */
export function sukakuWithFreeCell(board: Board, cell: number): number[][] | undefined {
  const everyDigit = Array.from(board.symbols, (_, index) => index + 1);
  const sukaku = board.sukaku?.with(cell, everyDigit);
  return sukaku?.some((marks) => marks.length < everyDigit.length) ? sukaku : undefined;
}
