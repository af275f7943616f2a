// Solve, check, hint and explain.
import type { App } from "./app";
import { element, onClick, sentence } from "./dom";
import { hasNotes } from "./marks";
import type { BoardStep, Explained, Position, Solved } from "./wasm/types";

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
function diagnose(app: App, { status, diagnosis, suspects }: Solved, solution?: Position): void {
  app.show({ faults: suspects, position: solution });
  app.say(FAULTS[status] ?? status, (solution ? "This is one of them. " : "") + sentence(diagnosis ?? ""));
}

/** Gives help only on a proper puzzle. Whoever asks for it has finished typing the givens. */
async function ifProper(app: App, help: () => Promise<void>): Promise<void> {
  if (!app.hasPuzzle) return app.say("There is no puzzle yet", "Type its givens, paste it, or press New puzzle.");
  const outcome = await app.wait(app.engine.call("solve", app.boardJson));
  if (outcome.status !== "unique") return diagnose(app, outcome);
  if (app.mode === "givens") app.mode = "entries";
  await help();
}

async function solve(app: App): Promise<void> {
  const outcome = await app.wait(app.engine.call("solve", app.boardJson));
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
  const rated = await app.wait(app.engine.call("rate", app.boardJson));
  if (!rated) app.say(title, "It has no rating: it needs techniques that are defined only for 9×9.");
  else if (rated.technique) app.say(title, `Rated ${rated.rating}, ${rated.level}. The hardest technique is ${rated.technique}.`);
}

async function check(app: App): Promise<void> {
  const { text, cells } = await app.wait(app.engine.call("check", app.boardJson));
  app.show(cells.length > 0 ? { faults: cells } : {});
  app.say(cells.length > 0 ? "Not quite" : "All good", sentence(text));
}

async function hint(app: App, degree: number, ignoresMarks: boolean): Promise<void> {
  const { level, title, next } = HINT_LEVELS[degree] ?? HINT_LEVELS[0];
  const { kind, text, cells, steps } = await app.wait(app.engine.call("hint", app.boardJson, level, ignoresMarks));
  app.reveal("hint-without-marks", hasNotes(app.game.board) && !ignoresMarks && kind !== "solved");
  if (kind !== "route") {
    app.show(kind === "mistake" ? { faults: cells } : {});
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
    if (!placed) return app.run(() => hint(app, degree + 1, ignoresMarks));
    app.game.write((placed.row - 1) * app.game.board.symbols.length + placed.column - 1, placed.digit, "entries");
  });
  element("follow-up").focus({ preventScroll: true });
  element("help").scrollIntoView({ block: "nearest" });
}

async function explain(app: App): Promise<void> {
  const explained = await app.wait(app.engine.call("explain", app.boardJson));
  showSteps(app, explained.steps, explained, 0);
  element("forward").focus({ preventScroll: true });
}

function showStep(app: App, step: BoardStep): void {
  const { before, shaded } = step;
  app.show(before ? { position: before, step, shaded } : { shaded });
  app.say(`${step.title} (${step.rating.toFixed(1)})`, step.text);
}

function showEnd(app: App, { end, isComplete }: Explained): void {
  app.show({ position: end });
  if (isComplete) app.say("Solved", "Every digit followed by logic.");
  else app.say("Stuck", "No technique for this size applies.");
}

/** Lets the player go through steps. An explanation has one more stop, where its last step leads. */
function showSteps(app: App, steps: BoardStep[], explained: Explained | undefined, first: number): void {
  const last = explained ? steps.length : steps.length - 1;
  const go = (wanted: number): void => {
    const index = Math.max(0, Math.min(wanted, last));
    const step = steps[index];
    if (step) showStep(app, step);
    else if (explained) showEnd(app, explained);
    element("step-count").textContent = step ? `Step ${index + 1} of ${steps.length}` : "";
    const harder = steps.findIndex((later, at) => at > index && !later.isSingle);
    const targets = { back: index - 1, forward: index + 1, skip: harder < 0 ? last : harder };
    for (const [id, target] of Object.entries(targets)) {
      Object.assign(element(id), { onclick: () => go(target), ariaDisabled: String(target < 0 || target > last || target === index) });
    }
  };
  app.reveal("stepper", last > 0);
  app.reveal("skip", Boolean(explained));
  go(first);
}

export function setUpHelp(app: App): void {
  onClick("solve", () => app.run(() => solve(app)));
  onClick("check", () => app.run(() => ifProper(app, () => check(app))));
  onClick("hint", () => app.run(() => ifProper(app, () => hint(app, 0, false))));
  onClick("hint-without-marks", () => app.run(() => hint(app, 0, true)));
  onClick("explain", () => app.run(() => ifProper(app, () => explain(app))));
}
