// A board with its history. A step holds only what differs, so a long game is small.
import type { Board } from "ninefold/play";

const LONGEST_HISTORY = 1000;

/** The way to a neighbouring board. */
interface Step {
  /** The keys that change as a whole. `null` takes one away. */
  keys: Record<string, unknown>;
  /** The lists that change in some cells. */
  cells: Record<string, Record<number, unknown>>;
  /** Where the cursor was when the change was made. */
  cursor: number;
}

export interface Timeline {
  board: Board;
  past: Step[];
  future: Step[];
}

export type Direction = "past" | "future";

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

function stepBetween(from: Board, to: Board, cursor: number): Step {
  const step: Step = { keys: {}, cells: {}, cursor };
  for (const key of Object.keys({ ...from, ...to }) as (keyof Board)[]) {
    const [old, next] = [from[key], to[key]];
    if (isSame(old, next)) continue;
    if (Array.isArray(old) && Array.isArray(next) && old.length === next.length) {
      const changed = [...next.entries()].filter(([cell, own]) => !isSame(own, old[cell]));
      step.cells[key] = Object.fromEntries(changed);
    } else {
      step.keys[key] = next ?? null;
    }
  }
  return step;
}

function after(board: Board, { keys, cells }: Step): Board {
  const next: Record<string, unknown> = { ...board, ...keys };
  for (const [key, changed] of Object.entries(cells)) next[key] = Object.assign([...(next[key] as unknown[])], changed);
  return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== null)) as Board;
}

export function startingAt(board: Board): Timeline {
  return { board, past: [], future: [] };
}

export function withoutHistory<T extends Timeline>(timeline: T): T {
  return { ...timeline, past: [], future: [] };
}

/** The timeline after a change that can be undone. */
export function advanced<T extends Timeline>(timeline: T, board: Board, cursor = 0): T {
  const back = stepBetween(board, timeline.board, cursor);
  if (Object.keys({ ...back.keys, ...back.cells }).length === 0) return timeline;
  return { ...timeline, board, past: [...timeline.past.slice(1 - LONGEST_HISTORY), back], future: [] };
}

export function travelled<T extends Timeline>(timeline: T, direction: Direction): T {
  const step = timeline[direction].at(-1);
  if (!step) return timeline;
  const board = after(timeline.board, step);
  const other = direction === "past" ? "future" : "past";
  const back = stepBetween(board, timeline.board, step.cursor);
  return { ...timeline, board, [direction]: timeline[direction].slice(0, -1), [other]: [...timeline[other], back] };
}

/** Every board that undo or redo can reach, the oldest first. */
export function boardsOf({ board, past, future }: Timeline): Board[] {
  const along = (steps: Step[]): Board[] => {
    let last = board;
    return steps.toReversed().map((step) => (last = after(last, step)));
  };
  return [...along(past).toReversed(), board, ...along(future)];
}
