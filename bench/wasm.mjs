// Times the npm package beside the program: node wasm.mjs PROGRAM CORPORA
//
// Build the package first, with `npm run build` in js/. Both take the whole batch on one thread.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import * as ninefold from "../js/dist/index.js";

const [program, corpora] = process.argv.slice(2);
const ROUNDS = 7;
const cellsOf = (lines) => Uint8Array.from(lines.join(""), (symbol) => Number(symbol) || 0);
const solutionsOf = (rows) => rows.map((row) => row.solution);
const JOBS = [
  { command: "solve", corpus: "17-clue", puzzles: 250_000, form: "lines", answersOf: solutionsOf },
  {
    command: "solve",
    corpus: "17-clue",
    puzzles: 250_000,
    form: "cells",
    answersOf: ({ solutions }) => solutions.join("").match(/.{81}/g),
  },
  { command: "solve", corpus: "hard-11plus", puzzles: 10_000, form: "lines", answersOf: solutionsOf },
  {
    command: "rate",
    corpus: "minimal",
    puzzles: 1000,
    form: "lines",
    answersOf: (rows) => rows.map((row) => `ED=${row.er.toFixed(1)}/`),
  },
];

function timed(work) {
  const started = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - started };
}

const run = (...args) => execFileSync(program, [...args, "-q", "-j", "1"], { maxBuffer: 1 << 30 }).toString();
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const [input, output] = [join(folder, "in.txt"), join(folder, "out.txt")];

process.stdout.write("| Job | Node | Program | Ratio |\n|---|--:|--:|--:|\n");
for (const { command, corpus, puzzles, form, answersOf } of JOBS) {
  const file = join(corpora, `${corpus}.txt`);
  const copies = Math.ceil(puzzles / (readFileSync(file).length / 82));
  const lines = run("shuffle", file, "--seed", "1", "--copies", `${copies}`).split("\n", puzzles);
  writeFileSync(input, `${lines.join("\n")}\n`);
  const batch = form === "cells" ? cellsOf(lines) : lines;
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const inNode = timed(() => ninefold[`${command}Many`](batch));
    const native = timed(() => execFileSync(program, [command, input, "-q", "-j", "1"], { stdio: "ignore" }));
    times[0].push(inNode.milliseconds);
    times[1].push(native.milliseconds);
    if (round > 0) continue;
    run(command, input, "-o", output);
    const expected = readFileSync(output, "utf8").split("\n");
    if (!answersOf(inNode.result).every((answer, index) => expected[index].includes(answer))) {
      throw new Error(`the answers differ: ${command} ${corpus}`);
    }
  }
  const [ofNode, ofProgram] = times.map((own) => (median(own) * 1000) / puzzles);
  const figures = [ofNode, ofProgram].map((time) => `${Number(time.toPrecision(3))} µs`);
  const ratio = (ofNode / ofProgram).toFixed(1);
  process.stdout.write(`| \`${command}\` ${corpus}, as ${form} | ${figures.join(" | ")} | ${ratio}× |\n`);
}
rmSync(folder, { recursive: true });
