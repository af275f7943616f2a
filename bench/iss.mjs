// Times Interactive Sudoku Solver: node iss.mjs FOLDER SECONDS < puzzles
//
// For each line of ISS text it prints the seconds to parse it, find a solution and prove that there
// is no other, then a tab, then the solution, `none`, `multiple` or `limit`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder, secondsEach] = process.argv.slice(2);
const WARM_UP_SECONDS = 3;
const LONGEST_WARM_UP_RUN = 0.5;

// Its modules expect a browser's worker.
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const load = (path) => import(pathToFileURL(join(folder, "js", path)));
const { SudokuParser } = await load("sudoku_parser.js");
const { SudokuBuilder } = await load("solver/sudoku_builder.js");

class OutOfTime extends Error {}

const now = () => performance.now() / 1000;

function solve(puzzle, seconds) {
  const deadline = now() + seconds;
  const solver = SudokuBuilder.build(SudokuParser.parseText(puzzle));
  solver.setProgressCallback(() => {
    if (now() > deadline) throw new OutOfTime();
  }, 13);
  try {
    const solution = solver.nthSolution(0);
    if (!solution) return "none";
    return solver.nthSolution(1) ? "multiple" : [...solution].join(",");
  } catch (error) {
    if (error instanceof OutOfTime) return "limit";
    throw error;
  }
}

const puzzles = readFileSync(0, "utf8").trim().split("\n");
const warmAt = now() + WARM_UP_SECONDS;
for (let index = 0; now() < warmAt; index++) {
  solve(puzzles[index % puzzles.length], LONGEST_WARM_UP_RUN);
}
for (const puzzle of puzzles) {
  const started = now();
  const answer = solve(puzzle, Number(secondsEach));
  process.stdout.write(`${now() - started}\t${answer}\n`);
}
