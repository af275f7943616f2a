// Solve, check, hint, explain, and all the steps of a position.
import type { Hinted, Position, Solved } from "ninefold/play";
import { Cancelled } from "../library/engine";
import { quick } from "../library/modules";
import { board, hasNotes, hasPuzzle, mode, replace, side } from "../state/game";
import { alternative, engine, followUp, overlay, run, say, stepper, wait } from "../state/task";
import { sentence } from "../words";
import { withDoubts } from "./photo";
import { showSteps } from "./stepping";

const HINT_LEVELS = [
  { title: "Where to look", next: "Which technique?" },
  { title: "What to look for", next: "Why does it work?" },
  { title: "Why it works", next: "Show the digit" },
  { title: "The digit", next: "Write it in" },
];

const FAULTS: Record<string, string> = {
  multiple: "More than one solution",
  unsolvable: "No solution",
  invalid: "The givens clash",
  unsupported: "A rule is not understood",
};

/** Says what is wrong with a puzzle that does not have exactly one solution, and where the slip may be. */
export function diagnose({ status, diagnosis, suspects }: Solved, solution?: Position): void {
  overlay.value = { faults: suspects, position: solution };
  say(FAULTS[status] ?? status, (solution ? "This is one of them. " : "") + sentence(diagnosis ?? ""));
}

/** Whoever asks for help on a proper puzzle has finished typing its givens. */
async function solved(): Promise<Solved> {
  const outcome = await wait(engine.playing.solve(board.value));
  if (outcome.status === "unique" && mode.value !== "marks") mode.value = "entries";
  return outcome;
}

function runIfProper(help: () => Promise<void>): void {
  run(async () => {
    if (!hasPuzzle.value) return say("There is no puzzle yet", "Type its givens, paste it, or press New puzzle.");
    const outcome = await solved();
    return outcome.status === "unique" ? help() : diagnose(outcome);
  });
}

async function ratingInWords(): Promise<string> {
  const rated = await wait(engine.playing.rate(board.value));
  if (!rated) return "It has no rating: it needs more than the techniques that are rated for such a puzzle.";
  if (!rated.technique) return "";
  const grade = rated.rating ? `Rated ${rated.rating}, ${rated.level}` : `Its level is ${rated.level}`;
  return `${grade}. The hardest technique is ${rated.technique}.`;
}

export function solve(): void {
  run(async (ended) => {
    const outcome = await solved();
    const { status, solution } = outcome;
    const position = solution ? { values: solution, marks: [] } : undefined;
    if (status !== "unique" || !solution) return diagnose(outcome, position);
    const title = "Solved: the solution is unique";
    const entries = solution.map((digit, cell) => (board.value.givens[cell] ? 0 : digit));
    overlay.value = { position };
    followUp.value = { label: "Write it in", run: () => replace({ ...board.value, entries }) };
    say(title);
    try {
      say(title, await ratingInWords());
    } catch (error) {
      if (!(error instanceof Cancelled) || ended.aborted) throw error;
      say(title, "The rating was cancelled.");
    }
  });
}

export function check(): void {
  runIfProper(async () => {
    const { text, cells, doubtful } = await wait(engine.playing.check(withDoubts(board.value)));
    overlay.value = { faults: cells };
    const withoutFault = doubtful.length > 0 ? "Compare with the picture" : "All good";
    say(cells.length > 0 ? "Not quite" : withoutFault, sentence(text));
  });
}

function showHint(levels: Hinted[], degree: number): void {
  const hinted = levels[degree];
  const wording = HINT_LEVELS[degree];
  if (!hinted || !wording) return;
  const { kind, text, cells, steps } = hinted;
  if (kind !== "route") {
    overlay.value = { faults: cells };
    return say(kind === "mistake" ? "First, a mistake" : "Nothing left to do", text);
  }
  const isLast = degree === HINT_LEVELS.length - 1;
  if (steps.length > 0) {
    showSteps({ kind: "hint", steps, first: isLast ? steps.length - 1 : 0 });
  } else {
    stepper.value = undefined;
    overlay.value = { shaded: cells };
    say(wording.title, text);
  }
  const placed = steps.at(-1)?.placements[0];
  const goOn = (): void => {
    if (!isLast || !placed) return showHint(levels, degree + 1);
    const cell = (placed.row - 1) * side.value + placed.column - 1;
    replace(quick.write(board.value, cell, placed.digit, "entries"));
  };
  followUp.value = { label: wording.next, run: goOn };
}

export function hint(ignoresMarks = false): void {
  runIfProper(async () => {
    const levels = await wait(engine.playing.hint(withDoubts(board.value), ignoresMarks));
    if (hasNotes.value && !ignoresMarks && levels[0]?.kind !== "solved") {
      alternative.value = { label: "Hint without my pencil marks", run: () => hint(true) };
    }
    showHint(levels, 0);
  });
}

export function explain(): void {
  runIfProper(async () => {
    const ending = await wait(engine.playing.explain(withDoubts(board.value)));
    showSteps({ kind: "path", steps: ending.steps, ending, mistake: ending.mistake });
  });
}

/** Every step that the position allows, or those of one technique. */
export function listSteps(technique?: string): void {
  runIfProper(async () => {
    const { steps, mistake } = await wait(engine.playing.steps(withDoubts(board.value), technique));
    if (steps.length > 0) return showSteps({ kind: "choices", steps, mistake });
    say("No step", technique ? "That technique finds nothing in this position." : "There is nothing left to find.");
  });
}
