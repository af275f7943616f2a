// Solve, check, hint and explain.
import { toRecord } from "./address";
import type { App } from "./app";
import { element, onClick, sentence } from "./dom";
import { Cancelled } from "./engine";
import type { Answers, Position, Step } from "./types";

const HINT_LEVELS = [
  { level: "where", title: "Where to look", next: "Which technique?" },
  { level: "technique", title: "What to look for", next: "Why does it work?" },
  { level: "why", title: "Why it works", next: "Show the digit" },
  { level: "digit", title: "The digit", next: "Write it in" },
] as const;

const FAULTS: Record<string, string> = {
  multiple: "More than one solution",
  unsolvable: "No solution",
  invalid: "The givens clash",
};

/** Says what is wrong with givens that do not have exactly one solution, and where the slip may be. */
function diagnose(app: App, { status, error, suspects }: Answers["solve"], overlay?: Position): void {
  const slip = suspects.length > 0 ? " Without any one of the flagged givens it has a solution. Is one a typing slip?" : "";
  const gap = `${overlay ? "This is one of them. " : ""}Two of them differ in the flagged cells, so a given may be missing there.`;
  app.show({ faults: suspects, ...(overlay && { position: overlay }) });
  app.say(FAULTS[status] ?? status, status === "multiple" ? gap : sentence(error ?? "") + slip);
}

/** Gives help only on a proper puzzle. Whoever asks for it has finished typing the givens. */
async function ifProper(app: App, help: () => Promise<void>): Promise<void> {
  const { givens, marks } = app.game.board;
  if (!givens.some(Boolean) && marks.flat().length === 0) return app.say("There is no puzzle yet", "Type its givens, paste it, or press New puzzle.");
  const outcome = await app.wait(app.engine.call("solve", app.record));
  if (outcome.status !== "unique") return diagnose(app, outcome);
  if (app.mode === "givens") app.mode = "entries";
  await help();
}

async function solve(app: App): Promise<void> {
  const outcome = await app.wait(app.engine.call("solve", app.record));
  const { status, solution } = outcome;
  const position = solution ? { values: solution, marks: [] } : undefined;
  if (status !== "unique" || !solution) return diagnose(app, outcome, position);
  const title = "Solved: the solution is unique";
  app.show({ position });
  app.say(title, "");
  app.offer("Write it in", () => {
    const { board } = app.game;
    app.game.replace({ ...board, entries: solution.map((digit, cell) => (board.givens[cell] ? 0 : digit)) });
  });
  // Other sizes have fewer techniques, and may have no rating.
  const rated = await app.wait(app.engine.call("rate", app.record)).catch((error) => {
    if (error instanceof Cancelled || app.game.board.symbols.length === 9) throw error;
  });
  if (!rated) app.say(title, "It has no rating: it needs techniques that are defined only for 9×9.");
  else if (rated.technique) app.say(title, `Rated ${rated.rating}, ${rated.level}. The hardest technique is ${rated.technique}.`);
}

async function check(app: App): Promise<void> {
  const { text, cells } = await app.wait(app.engine.call("check", app.record));
  app.show(cells.length > 0 ? { faults: cells } : {});
  app.say(cells.length > 0 ? "Not quite" : "All good", sentence(text));
}

async function hint(app: App, degree: number, record = app.record): Promise<void> {
  const { level, title, next } = HINT_LEVELS[degree] ?? HINT_LEVELS[0];
  const { kind, text, cells, steps } = await app.wait(app.engine.call("hint", record, level));
  if (kind !== "route") {
    app.show(kind === "mistake" ? { faults: cells } : {});
    // Many players pencil in only some of a cell's digits.
    const { board } = app.game;
    if (kind === "mistake" && cells.every((cell) => !board.entries[cell] && !board.givens[cell])) {
      app.offer("Hint without my pencil marks", () => app.run(() => hint(app, 0, toRecord({ ...board, marks: board.marks.map(() => []) }))));
    }
    return app.say(kind === "mistake" ? "First, a mistake" : "Nothing left to do", text);
  }
  if (steps.length > 0) {
    showSteps(app, steps, undefined, level === "digit" ? steps.length - 1 : 0);
  } else {
    app.show({ shaded: cells });
    app.say(title, text);
  }
  const placed = steps.at(-1)?.placements[0];
  app.offer(next, () => {
    if (!placed) return app.run(() => hint(app, degree + 1, record));
    app.game.write((placed.row - 1) * app.game.board.symbols.length + placed.column - 1, placed.digit, "entries");
  });
  element("follow-up").focus({ preventScroll: true });
  element("help").scrollIntoView({ block: "nearest" });
}

async function explain(app: App): Promise<void> {
  const { steps, end } = await app.wait(app.engine.call("explain", app.record));
  showSteps(app, steps, end, 0);
  element("forward").focus({ preventScroll: true });
}

/** Lets the player go through steps. `end` is a last stop, after the last step. */
function showSteps(app: App, steps: Step[], end: Position | undefined, first: number): void {
  const last = end ? steps.length : steps.length - 1;
  const go = (wanted: number): void => {
    const index = Math.max(0, Math.min(wanted, last));
    const step = steps[index];
    if (!step) {
      app.show({ position: end });
      app.say(end?.values.every(Boolean) ? "Solved" : "Stuck", end?.values.every(Boolean) ? "Every digit followed by logic." : "No technique for this size applies.");
    } else {
      // Pencil marks would give away the digit that a hint keeps back.
      const isVeiled = step.placements.length + step.eliminations.length === 0;
      app.show(isVeiled ? { shaded: step.shaded } : { position: step.before, step, shaded: step.shaded });
      app.say(`${step.title} (${step.rating.toFixed(1)})`, step.text);
    }
    element("step-count").textContent = step ? `Step ${index + 1} of ${steps.length}` : "";
    const harder = steps.findIndex((later, at) => at > index && !later.isSingle);
    const targets = { back: index - 1, forward: index + 1, skip: harder < 0 ? last : harder };
    for (const [id, target] of Object.entries(targets)) {
      Object.assign(element(id), { onclick: () => go(target), ariaDisabled: String(target < 0 || target > last || target === index) });
    }
  };
  app.reveal("stepper", last > 0);
  app.reveal("skip", Boolean(end));
  go(first);
}

export function setUpHelp(app: App): void {
  onClick("solve", () => app.run(() => solve(app)));
  onClick("check", () => app.run(() => ifProper(app, () => check(app))));
  onClick("hint", () => app.run(() => ifProper(app, () => hint(app, 0))));
  onClick("explain", () => app.run(() => ifProper(app, () => explain(app))));
}
