// Where batches come from.
import * as solving from "../wasm/solving.js";
import { type Answer, bytesOf, optionsJson, warn } from "./native.js";
import type { GenerateOptions, Level, ReadOptions } from "./options.js";

const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert", "extreme"];

function ends(range: number | readonly [number, number] | undefined): readonly [number, number] | undefined {
  return typeof range === "number" ? [range, range] : range;
}

/** New puzzles with one solution each. If one takes longer than `timeout`, those before it come back, with a warning. */
export function generate(count = 1, options: GenerateOptions = {}): string[] {
  if (!Number.isInteger(count) || count < 0 || count >= 2 ** 32) throw new RangeError(`${count} is not a count`);
  const { seed = Math.floor(Math.random() * 2 ** 53), rating, clues } = options;
  const generateLevel = (difficulty: Level | undefined): string[] => {
    const order = { ...options, seed, difficulty, rating: ends(rating), clues: ends(clues) };
    const answers: Answer[] = JSON.parse(solving.generate(count, optionsJson(order)));
    const puzzles = answers.flatMap(({ text }) => text ?? []);
    if (puzzles.length < count) warn([`the timeout ended the run after ${puzzles.length} of ${count} puzzles`]);
    return puzzles;
  };
  const rank = (level: Level | undefined): number => LEVELS.indexOf(level ?? "easy");
  const levels = [...new Set([options.difficulty].flat())];
  return levels.sort((a, b) => rank(a) - rank(b)).flatMap(generateLevel);
}

/** The puzzles of a file's bytes or text. A bad record gets a warning that names its line, and `null`. */
export function read(file: Uint8Array | string, options: ReadOptions = {}): (string | null)[] {
  const answers: Answer[] = JSON.parse(solving.read(bytesOf(file), optionsJson(options)));
  warn([...new Set(answers.flatMap(({ report, warnings }) => warnings.concat(report.error ?? [])))]);
  return answers.map(({ text }) => text);
}
