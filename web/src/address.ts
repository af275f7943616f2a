// Writes a board as the fragment of the page's address. The library reads it, and docs/web.md lists its parts.
//
// Writing is done here because the address must follow each key at once, and a call to the library would wait.
import { hasNotes } from "./marks";
import type { Board } from "./wasm/types";

function line(board: Board, values: number[]): string {
  return values.map((value) => board.symbols[value - 1] ?? ".").join("");
}

function marksLine(board: Board, marks: number[][]): string {
  return marks.map((digits) => line(board, digits)).join(",");
}

/** Version 0.1 wrote a sukaku as marks in every empty cell, so such notes must say what they are. */
function couldPassForSukaku(board: Board): boolean {
  const isCovered = (marks: number[], cell: number): boolean => marks.length > 0 || Boolean(board.givens[cell] || board.entries[cell]);
  return !board.sukaku && hasNotes(board) && board.marks.every(isCovered);
}

export function toFragment(board: Board): string {
  const box = `${board.boxRows}x${board.boxColumns}`;
  const parts = [`p=${line(board, board.givens)}`];
  if (box !== "3x3") parts.push(`box=${box}`);
  if (board.sukaku) parts.push(`sukaku=${marksLine(board, board.sukaku)}`);
  if (board.entries.some(Boolean)) parts.push(`e=${line(board, board.entries)}`);
  if (hasNotes(board)) parts.push(`m=${marksLine(board, board.marks)}`);
  if (couldPassForSukaku(board)) parts.push("notes=1");
  return `#${parts.join("&")}`;
}
