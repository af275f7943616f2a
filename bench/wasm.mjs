// Times the page's WebAssembly module beside the program: node wasm.mjs PROGRAM CORPORA
//
// Build the module first, with `npm run build` in js/. It takes one puzzle a call, as JSON, and the
// program takes a whole file on one thread.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { TextEncoder } from "node:util";
import * as wasm from "../js/wasm/playing.js";
import * as reading from "../js/wasm/solving.js";

const [program, corpora] = process.argv.slice(2);
const ROUNDS = 7;
const JOBS = [
  { command: "solve", corpus: "17-clue", puzzles: 10_000, answerOf: (json) => json.solution.join("") },
  { command: "solve", corpus: "hard-11plus", puzzles: 2000, answerOf: (json) => json.solution.join("") },
  { command: "rate", corpus: "minimal", puzzles: 500, answerOf: (json) => `ED=${json.rating}/` },
];

wasm.initSync({ module: readFileSync(join(import.meta.dirname, "../js/wasm/playing_bg.wasm")) });
reading.initSync({ module: readFileSync(join(import.meta.dirname, "../js/wasm/solving_bg.wasm")) });

function timed(work) {
  const started = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - started };
}

function boardOf(line) {
  return JSON.stringify(JSON.parse(reading.read_boards(new TextEncoder().encode(line))).boards[0]);
}

process.stdout.write("| Job | WebAssembly | Program | Ratio |\n|---|--:|--:|--:|\n");
for (const { command, corpus, puzzles, answerOf } of JOBS) {
  const lines = readFileSync(join(corpora, `${corpus}.txt`), "utf8").split("\n", puzzles);
  const boards = lines.map(boardOf);
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const inNode = timed(() => boards.map((board) => wasm[command](board)));
    const native = timed(() => execFileSync(program, [command, "-q", "-j", "1"], { input: lines.join("\n") }));
    const expected = native.result.toString().split("\n");
    if (!inNode.result.every((json, index) => expected[index].includes(answerOf(JSON.parse(json))))) {
      throw new Error(`the answers differ: ${command} ${corpus}`);
    }
    best[0] = Math.min(best[0], inNode.milliseconds);
    best[1] = Math.min(best[1], native.milliseconds);
  }
  const [ofWasm, ofProgram] = best.map((milliseconds) => Number(((milliseconds * 1000) / puzzles).toPrecision(3)));
  process.stdout.write(`| \`${command}\` ${corpus} | ${ofWasm} µs | ${ofProgram} µs | ${(best[0] / best[1]).toFixed(1)}× |\n`);
}
