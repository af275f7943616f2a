// Puzzles and options on their way to the module, and its answers on their way back.
import "#load";
import { on_puzzle } from "../wasm/solving.js";
import type { Board, Report } from "../wasm/types.js";
import { SudokuError } from "./errors.js";
import type { Options, PlayerOptions, Puzzle } from "./options.js";

export interface Answer {
  report: Report;
  text: string | null;
  values: number[] | null;
  board: Board | null;
  warnings: string[];
}

/** Text for text, and numbers for cells, in rows if they came in rows. */
export type Grid<P extends Puzzle> = P extends readonly (readonly unknown[])[]
  ? number[][]
  : P extends readonly unknown[]
    ? number[] | number[][]
    : string;

/** No file holds bytes this small but for tabs and line ends, so they are the digits of cells. */
const LARGEST_DIGIT = 25;

function isCells(puzzle: unknown): puzzle is Uint8Array {
  return puzzle instanceof Uint8Array && puzzle.length > 0 && puzzle.every((byte) => byte <= LARGEST_DIGIT);
}

function textOf(puzzle: unknown): string {
  const plain = (_: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
  return typeof puzzle === "string" ? puzzle : (JSON.stringify(puzzle, plain) ?? "");
}

export function bytesOf(puzzle: Puzzle): Uint8Array {
  return puzzle instanceof Uint8Array && !isCells(puzzle) ? puzzle : new TextEncoder().encode(textOf(puzzle));
}

function listOf(names: unknown): unknown[] | undefined {
  if (names === undefined || names === null) return undefined;
  return typeof names === "string" ? names.split(",") : [names].flat();
}

export function optionsJson(options: Options & PlayerOptions): string {
  const { rules, techniques, without, attempt } = options;
  return JSON.stringify({
    ...options,
    rules: listOf(rules),
    techniques: listOf(techniques),
    without: listOf(without),
    attempt: attempt === undefined ? undefined : textOf(attempt),
  });
}

export function warn(warnings: string[]): void {
  warnings.forEach((warning) => console.warn(`ninefold: ${warning}`));
}

/** A call on a row of a batch, whose fault is only its status. */
export function attempt(call: string, puzzle: Puzzle, options: object): Answer {
  const answer: Answer = JSON.parse(on_puzzle(call, bytesOf(puzzle), optionsJson(options)));
  warn(answer.warnings);
  return answer;
}

/** A call on one puzzle, whose fault is thrown. */
export function run(call: string, puzzle: Puzzle, options: object): Answer {
  const answer = attempt(call, puzzle, options);
  const { status = "malformed", error, verdict } = answer.report;
  // A check has its fault in words too, but that is its answer.
  if (error !== undefined && verdict === undefined) throw new SudokuError(status, error);
  return answer;
}

export function inRows<T>(cells: T[]): T[][] {
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

export function hasRows(puzzle: Puzzle, cellCount: number): boolean {
  return Array.isArray(puzzle) && puzzle.length ** 2 === cellCount;
}

/** The answer's grid in the form that the puzzle came in. */
export function gridLike<P extends Puzzle>(puzzle: P, { text, values }: Answer): Grid<P> {
  const isNumbers = Array.isArray(puzzle) || isCells(puzzle);
  if (!values || !isNumbers) return text as Grid<P>;
  return (hasRows(puzzle, values.length) ? inRows(values) : values) as Grid<P>;
}
