// Solve, check, hint, explain, and all the steps of a position.
import type { Board, Hinted, Position, Solved } from "ninefold/play";
import type { Desk } from "../board/desk";
import { t, type Text } from "../language/language";
import { Cancelled } from "../library/engine";
import { quick } from "../library/modules";
import { sentence } from "../words";
import { showSteps } from "./stepping";
import { alternative, engine, followUp, isReading, overlay, reset, run, say, stepper, wait } from "./task";

const HINT_LEVELS: [title: Text, next: Text][] = [
  ["Where to look", "Which technique?"],
  ["What to look for", "Why does it work?"],
  ["Why it works", "Show the digit"],
  ["The digit", "Write it in"],
];

const FAULTS: Record<string, Text> = {
  multiple: "More than one solution",
  unsolvable: "No solution",
  invalid: "The givens clash",
};

/** Says what is wrong with a puzzle that does not have exactly one solution, and where the slip may be. */
export function diagnose({ status, diagnosis, suspects }: Solved, solution?: Position): void {
  if (status === "unsupported") {
    return say(t("Help is off"), t("Some rules of this puzzle are only in words, which the solver cannot follow."));
  }
  overlay.value = { faults: suspects, position: solution };
  const text = (solution ? "This is one of them. " : "") + sentence(diagnosis ?? "");
  say(t(FAULTS[status] ?? "That did not work"), text, "bad");
}

function runIfProper(board: Board, help: () => Promise<void>): void {
  run(async () => {
    const outcome = await wait(engine.playing.solve(board));
    return outcome.status === "unique" ? help() : diagnose(outcome);
  });
}

async function ratingInWords(board: Board): Promise<string> {
  const rated = await wait(engine.playing.rate(board));
  if (!rated) return "It has no rating: it needs more than the techniques that are rated for such a puzzle.";
  if (!rated.technique) return "";
  const grade = rated.rating ? `Rated ${rated.rating}, ${rated.level}` : `Its level is ${rated.level}`;
  return `${grade}. The hardest technique is ${rated.technique}.`;
}

/** Shows the solution over the board. `writeIn` makes it the player's. */
function solve(board: Board, writeIn?: (entries: number[]) => void): void {
  run(async (ended) => {
    const outcome = await wait(engine.playing.solve(board));
    const { status, solution } = outcome;
    const position = solution ? { values: solution, marks: [] } : undefined;
    if (status !== "unique" || !solution) return diagnose(outcome, position);
    const title = t("Solved: the solution is unique");
    const entries = solution.map((digit, cell) => (board.givens[cell] ? 0 : digit));
    overlay.value = { position };
    if (writeIn) alternative.value = { label: t("Write it all in"), run: () => writeIn(entries) };
    say(title);
    try {
      say(title, await ratingInWords(board));
    } catch (error) {
      if (!(error instanceof Cancelled) || ended.aborted) throw error;
    }
  });
}

/** The answer is never one stray tap away. */
export function askToSolve(board: Board, writeIn?: (entries: number[]) => void): void {
  reset();
  say(t("Show the whole solution?"), t("Your own entries stay as they are."));
  alternative.value = { label: t("Yes, show it"), run: () => solve(board, writeIn) };
}

export function check({ board }: Desk): void {
  runIfProper(board.value, async () => {
    const { text, cells, doubtful, skipsMarks } = await wait(engine.playing.check(board.value));
    overlay.value = { faults: cells };
    const ofMarks = skipsMarks ? ` ${t("Your pencil marks were not checked, since some empty cells have none.")}` : "";
    if (cells.length > 0) say(t("Not quite"), sentence(text) + ofMarks, "bad");
    else if (doubtful.length > 0) say(t("Compare with the picture"), sentence(text) + ofMarks);
    else say(t(skipsMarks ? "Your digits are right" : "All good"), sentence(text) + ofMarks, "good");
  });
}

function showHint(desk: Desk, levels: Hinted[], degree: number): void {
  const [hinted, wording] = [levels[degree], HINT_LEVELS[degree]];
  if (!hinted || !wording) return;
  const { kind, text, cells, steps } = hinted;
  // They hide no digit, so there is nothing to reveal by degrees.
  if (kind === "eliminations") return showSteps({ kind: "hint", steps: levels.at(-1)?.steps ?? [], desk, first: 0 });
  if (kind !== "route") {
    overlay.value = { faults: cells };
    return say(t(kind === "mistake" ? "First, a mistake" : "Nothing left to do"), text);
  }
  const isLast = degree === HINT_LEVELS.length - 1;
  if (steps.length > 0) {
    showSteps({ kind: "hint", steps, desk, first: isLast ? steps.length - 1 : 0 });
  } else {
    stepper.value = undefined;
    overlay.value = { shaded: cells };
    say(t(wording[0]), text);
  }
  const placed = steps.at(-1)?.placements[0];
  const goOn = (): void => {
    if (!isLast || !placed) return showHint(desk, levels, degree + 1);
    desk.choose(desk.drawing.value.indexOf(placed));
    desk.write(placed.digit, "entries");
  };
  followUp.value = { label: t(wording[1]), run: goOn };
}

export function hint(desk: Desk, ignoresMarks = false): void {
  const board = desk.board.value;
  runIfProper(board, async () => {
    const levels = await wait(engine.playing.hint(board, ignoresMarks));
    if (board.marks.flat().length > 0 && !ignoresMarks && levels[0]?.kind !== "solved") {
      alternative.value = { label: t("Ignore my marks"), run: () => hint(desk, true) };
    }
    showHint(desk, levels, 0);
  });
}

export function explain(desk: Desk): void {
  runIfProper(desk.board.value, async () => {
    const ending = await wait(engine.playing.explain(desk.board.value));
    isReading.value = true;
    showSteps({ kind: "path", steps: ending.steps, desk, ending, mistake: ending.mistake });
  });
}

/** Every step that the position allows, or those of one technique. */
export function listSteps(desk: Desk, technique?: string): void {
  runIfProper(desk.board.value, async () => {
    const { steps, mistake } = await wait(engine.playing.steps(desk.board.value, technique));
    if (steps.length > 0) return showSteps({ kind: "choices", steps, desk, mistake });
    say(t("No step"), t("There is nothing of the kind to find in this position."));
  });
}

export function fillInMarks(desk: Desk): void {
  run(() => desk.change(quick.fillInMarks(desk.board.value)));
}
