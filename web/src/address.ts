// A board as the page's address and as a JSON record for the library.
//
// Shared addresses must open in every later release. The fragment is `p=` the givens, then if they
// are needed `box=` the box, `e=` the entries, and `m=` each cell's pencil marks with commas between.
import type { Engine } from "./engine";
import type { Board } from "./types";

function line(board: Board, values: number[]): string {
  return values.map((value) => board.symbols[value - 1] ?? ".").join("");
}

function box(board: Board): string {
  return `${board.boxRows}x${board.boxColumns}`;
}

export function toRecord(board: Board): string {
  // To the library, a cell without marks is one that allows every digit.
  const every = Array.from(board.symbols, (_, index) => index + 1);
  const marks = board.marks.map((marks, cell) => (marks.length > 0 && !board.entries[cell] ? marks : every));
  return JSON.stringify({ puzzle: line(board, board.givens), box: box(board), entries: line(board, board.entries), marks });
}

export function toFragment(board: Board): string {
  const parts = [`p=${line(board, board.givens)}`];
  if (box(board) !== "3x3") parts.push(`box=${box(board)}`);
  if (board.entries.some(Boolean)) parts.push(`e=${line(board, board.entries)}`);
  if (board.marks.some((marks) => marks.length > 0)) parts.push(`m=${board.marks.map((marks) => line(board, marks)).join(",")}`);
  return `#${parts.join("&")}`;
}

/** The library reads the givens and entries. It would tidy the marks, so those are read here. */
export async function fromFragment(fragment: string, engine: Engine): Promise<Board | undefined> {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!parts.has("p")) return undefined;
  const record = JSON.stringify({ puzzle: parts.get("p"), box: parts.get("box") ?? undefined, entries: parts.get("e") ?? undefined });
  const { boards: [board], errors } = await engine.call("read", new TextEncoder().encode(record));
  if (!board) throw new Error(errors[0]?.replace(/^line \d+, column \d+: /, ""));
  const marks = parts.get("m")?.split(",").map((cell) => Array.from(cell, (symbol) => board.symbols.indexOf(symbol) + 1));
  if (marks && (marks.length !== board.givens.length || marks.flat().includes(0))) {
    throw new Error("the pencil marks in the address are damaged");
  }
  return { ...board, marks: marks ?? board.marks };
}
