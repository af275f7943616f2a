// A setter draws rules, and sees at once what they leave open.
import { computed, effect, signal } from "@preact/signals";
import type { Board, Counted, Position } from "ninefold/play";
import { Cancelled, Engine } from "../library/engine";
import { quick } from "../library/modules";
import { board, mode, replace, selected } from "../state/game";
import { run } from "../state/task";
import { plural, sentence } from "../words";

/** These may take several strokes, or need a sum, so they wait for Add. */
const AREAS = ["cage", "region", "extra-region"];
const OF_ONE_CELL = ["odd", "even", "eraser"];
const OF_TWO_CELLS = ["white-dot", "black-dot", "x", "v", "greater-than"];

export const tool = signal("cage");
/** The cells that the next rule goes through, in order. */
export const path = signal<number[]>([]);
export const sum = signal("");
export const survey = signal<{ text: string; position?: Position } | undefined>(undefined);

export function extendPath(cell: number): void {
  if (!path.value.includes(cell)) path.value = [...path.value, cell];
}

export function togglePath(cell: number): void {
  if (path.value.includes(cell)) path.value = path.value.filter((other) => other !== cell);
  else extendPath(cell);
}

/** A rule that is refused keeps its cells, so that they can be put right. */
export function addRule(): void {
  run(() => {
    if (!/^\d{0,4}$/.test(sum.value)) throw new Error(`the sum '${sum.value}' is not a whole number below 10,000`);
    const total = sum.value ? Number(sum.value) : undefined;
    replace(quick.draw(board.value, tool.value, Uint32Array.from(path.value), total));
    path.value = [];
    sum.value = "";
  });
}

/** Adds the rule if there is no more to say of it. */
export function endStroke(wasDragged: boolean): void {
  const cells = path.value.length;
  if (AREAS.includes(tool.value) || cells === 0) return;
  if (wasDragged || OF_ONE_CELL.includes(tool.value) || (OF_TWO_CELLS.includes(tool.value) && cells > 1)) addRule();
}

/** Says whether the key was used. */
export function onSetterKey(key: string): boolean {
  if (key === " ") {
    togglePath(selected.value);
    endStroke(false);
  } else if (key === "Enter") {
    addRule();
  } else if (key === "Backspace" && sum.value) {
    sum.value = sum.value.slice(0, -1);
  } else if (key === "Backspace") {
    path.value = path.value.slice(0, -1);
  } else if (/^\d$/.test(key) && tool.value === "cage") {
    sum.value += key;
  } else {
    return false;
  }
  return true;
}

export function toggleRule(name: string): void {
  run(() => replace(quick.toggleRule(board.value, name)));
}

function countInWords({ solutions, isExact }: Counted): string {
  if (solutions === 0) return "No solution";
  return isExact ? plural(solutions, "solution") : `${plural(solutions, "solution")} or more`;
}

/** It has a worker of its own, so that it goes on beside a hint. */
const surveyor = new Engine();

async function takeSurvey(puzzle: Board): Promise<void> {
  survey.value = { text: "Counting…" };
  const counted = await surveyor.playing.count(puzzle);
  const text = countInWords(counted);
  survey.value = { text };
  if (counted.solutions > 0) survey.value = { text, position: await surveyor.playing.trueCandidates(puzzle) };
}

export function startSurveying(): void {
  const isSetting = computed(() => mode.value === "rules" || (mode.value === "givens" && !!board.value.rules));
  effect(() => {
    surveyor.cancel();
    survey.value = undefined;
    if (!isSetting.value) return;
    takeSurvey(board.value).catch((error: Error) => {
      if (!(error instanceof Cancelled)) survey.value = { text: sentence(error.message) };
    });
  });
  effect(() => {
    void [mode.value, board.value];
    path.value = [];
  });
}
