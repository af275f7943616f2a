// Where batches come from.
import * as solving from "../wasm/solving.js";
import { type Answer, bytesOf, contextJson, ends, listOf, requestJson, warn } from "./native.js";
import type { GenerateOptions, ReadOptions } from "./options.js";

/** New puzzles with one solution each. If one takes longer than `timeout`, those before it come back, with a warning. */
export function generate(count = 1, options: GenerateOptions = {}): string[] {
  if (!Number.isInteger(count) || count < 0 || count >= 2 ** 32) throw new RangeError(`${count} is not a count`);
  const { seed = Math.floor(Math.random() * 2 ** 53), timeout, difficulty, rules, rating, clues, ...others } = options;
  const lists = { difficulty: listOf(difficulty), rules: listOf(rules) };
  const request = requestJson({ ...others, ...lists, count, seed, rating: ends(rating), clues: ends(clues) });
  const [puzzles, warning]: [string[], string | null] = JSON.parse(solving.generate(request, timeout));
  if (warning !== null) warn([warning]);
  return puzzles;
}

/** The puzzles of a file's bytes or text. A bad record gets a warning that names its line, and `null`. */
export function read(file: Uint8Array | string, options: ReadOptions = {}): (string | null)[] {
  const answers: Answer[] = JSON.parse(solving.read(bytesOf(file), contextJson(options)));
  warn([...new Set(answers.flatMap(({ report, warnings }) => warnings.concat(report.error ?? [])))]);
  return answers.map(({ text }) => text);
}
