// The rule that a setter is drawing or changing.
import { computed, signal } from "@preact/signals";
import type { Listed, Sketch, Takes, Tool } from "ninefold/play";
import type { Strokes } from "../board/strokes";
import { Engine } from "../library/engine";
import { menu } from "../library/modules";
import { reset, run } from "../task/task";
import { draftDesk as desk } from "./draft";

/** The two ways of the pointer that draw nothing. */
export const GIVENS = "givens";
export const PICK = "pick";

/** One stroke says all that these need. */
const OF_ONE_STROKE: Takes[] = ["line", "arrow", "pairs", "each", "ray", "cell-and-area"];
/** Each stroke of these is a part of its own. */
const OF_SEVERAL_STROKES: Takes[] = ["groups", "lines", "copy"];

/** These calls are quick, and must not be cancelled by the next key. */
export const drawer = new Engine();

export const sketch = signal<Sketch>({ tool: GIVENS, strokes: [], values: {} });
export const tool = computed((): Tool | undefined => menu().tools.find(({ name }) => name === sketch.value.tool));
/** The draft's rules, once the library has listed them. */
export const listed = signal<Listed[]>([]);

export function takeTool(name: string): void {
  const fields = menu().tools.find((own) => own.name === name)?.fields ?? [];
  sketch.value = { tool: name, strokes: [], values: Object.fromEntries(fields.map(({ key, usual }) => [key, usual])) };
}

/** Forgets its cells and what was typed. After a change to a rule, the next tap picks another. */
export function clear(): void {
  takeTool(sketch.value.replaces === undefined ? sketch.value.tool : PICK);
}

export function setValue(key: string, text: string): void {
  sketch.value = { ...sketch.value, values: { ...sketch.value.values, [key]: text } };
}

function setStrokes(strokes: number[][]): void {
  sketch.value = { ...sketch.value, strokes: strokes.filter((cells) => cells.length > 0) };
}

/** A sketch that is refused stays, so that it can be put right. */
export function addRule(): void {
  const drawn = sketch.value;
  run(async () => {
    desk.change(await drawer.solving.draw(desk.board.value, drawn));
    // The same dots or lines are often drawn many times, but each clue has its own number.
    const isRepeated = drawn.replaces === undefined && isAddedAtOnce(drawn);
    if (sketch.value === drawn) void (isRepeated ? setStrokes([]) : clear());
  });
}

export function removeRule(index: number): void {
  const rules = desk.board.value.rules?.toSpliced(index, 1);
  // Another rule may still need it, as a formula does its variables.
  run(() => {
    desk.change({ ...desk.board.value, rules: rules?.length ? rules : undefined });
    clear();
  });
}

export function edit(index: number): void {
  reset();
  const isRegions = desk.board.value.rules?.[index]?.rule === "jigsaw";
  sketch.value = listed.value[index]?.sketch ?? { tool: isRegions ? "jigsaw" : PICK, strokes: [], values: {} };
}

/** Whether its stroke is all there is to say: any other key has a usual value. */
function isAddedAtOnce({ values }: Sketch): boolean {
  const needsNothing = ({ key, kind }: Tool["fields"][number]): boolean =>
    kind === "flag" ||
    ["difference", "ratio", "modulus", "gives"].includes(key) ||
    (tool.value?.takes === "pairs" && !!values[key]);
  return !!tool.value && OF_ONE_STROKE.includes(tool.value.takes) && tool.value.fields.every(needsNothing);
}

/** A tap adds a cell to the last stroke, or takes it away. */
export function toggleCell(cell: number): void {
  const { strokes } = sketch.value;
  if (strokes.flat().includes(cell)) setStrokes(strokes.map((cells) => cells.filter((own) => own !== cell)));
  else setStrokes([...strokes.slice(0, -1), [...(strokes.at(-1) ?? []), cell]]);
}

/** A drag carries a stroke on from its end. Elsewhere it starts a line afresh, or adds to an area. */
export function extend(from: number, to: number, isFirst: boolean): void {
  const takes = tool.value?.takes;
  if (!takes || takes === "nothing") return;
  let { strokes } = sketch.value;
  if (isFirst && strokes.at(-1)?.at(-1) !== from) {
    strokes = OF_ONE_STROKE.includes(takes) ? [[from]] : [...strokes, [from]];
  }
  const last = strokes.at(-1) ?? [];
  // Going back over a stroke rubs out its end.
  const longer = to === last.at(-2) ? last.slice(0, -1) : [...last, to];
  const all = [...strokes.slice(0, -1), longer];
  setStrokes(OF_SEVERAL_STROKES.includes(takes) ? all.map((cells) => [...new Set(cells)]) : [[...new Set(all.flat())]]);
}

export function tap(cell: number): void {
  if (sketch.value.tool === PICK) {
    const index = listed.value.findLastIndex(({ cells }) => cells.includes(cell));
    if (index >= 0) edit(index);
  } else if (tool.value && tool.value.takes !== "nothing") {
    toggleCell(cell);
    const needed = { each: 1, pairs: 2 }[tool.value.takes as string];
    if (needed === sketch.value.strokes.flat().length) finishStroke();
  }
}

function finishStroke(): void {
  if (sketch.value.replaces === undefined && isAddedAtOnce(sketch.value)) addRule();
}

let dragged = 0;

export const strokes: Strokes = {
  start(cell) {
    dragged = 0;
    desk.choose(cell);
  },
  pass(cell) {
    extend(desk.cursor, cell, dragged++ === 0);
    desk.choose(cell);
  },
  end(wasDragged) {
    if (wasDragged) finishStroke();
    else tap(desk.cursor);
  },
};
