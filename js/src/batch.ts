// Batches. Each row gets the program's JSON for its command, so a bad row costs no other.
import type { Report } from "../wasm/types.js";
import { attempt } from "./native.js";
import type * as take from "./options.js";
import type { Options, Puzzle } from "./options.js";

export type Batch = Iterable<Puzzle>;

/** `status` is `ok` for a row that was not solved, and that nothing is wrong with. */
export type Row = Report & { status: string };

function rowsOf(puzzles: Batch): Puzzle[] {
  if (typeof puzzles === "string") throw new TypeError("a batch is a list of puzzles, not one puzzle");
  return [...puzzles];
}

function row(call: string, puzzle: Puzzle, options: object): Row {
  return { status: "ok", ...attempt(call, puzzle, options).report };
}

/** The puzzle that a call makes is the row's `grid`. */
function rowWithGrid(call: string, puzzle: Puzzle, options: object): Row {
  const { report, text } = attempt(call, puzzle, options);
  return text === null ? (report as Row) : { status: "ok", grid: text };
}

export function solveMany(puzzles: Batch, options: take.SolveOptions = {}): Row[] {
  return rowsOf(puzzles).map((puzzle) => row("solve", puzzle, options));
}

export function countMany(puzzles: Batch, options: take.CountOptions = {}): Row[] {
  return rowsOf(puzzles).map((puzzle) => row("count", puzzle, options));
}

export function rateMany(puzzles: Batch, options: Options = {}): Row[] {
  return rowsOf(puzzles).map((puzzle) => row("rate", puzzle, options));
}

export function explainMany(puzzles: Batch, options: Omit<take.ExplainOptions, "attempt"> = {}): Row[] {
  return rowsOf(puzzles).map((puzzle) => row("explain", puzzle, options));
}

export function candidatesMany(puzzles: Batch, options: take.CandidatesOptions = {}): Row[] {
  return rowsOf(puzzles).map((puzzle) => row("candidates", puzzle, options));
}

export function checkMany(puzzles: Batch, attempts: Batch, options: Options = {}): Row[] {
  const rows = rowsOf(puzzles);
  const tries = rowsOf(attempts);
  if (rows.length !== tries.length) throw new RangeError(`${rows.length} puzzles, but ${tries.length} attempts`);
  return rows.map((puzzle, index) => row("check", puzzle, { ...options, attempt: tries[index] ?? "" }));
}

export function canonicalMany(puzzles: Batch, options: Options = {}): Row[] {
  return rowsOf(puzzles).map((puzzle) => rowWithGrid("canonical", puzzle, options));
}

/** Random equivalents of each puzzle in turn: those that the program gives for the seed. */
export function shuffleMany(puzzles: Batch, { copies = 1, skip = 0, ...options }: take.ShuffleOptions): Row[] {
  const copiesOf = (puzzle: Puzzle, index: number): Row[] =>
    Array.from({ length: copies }, (_, copy) =>
      rowWithGrid("shuffle", puzzle, { ...options, skip: skip + index, copy }),
    );
  return rowsOf(puzzles).flatMap(copiesOf);
}
