// The keys that every board has: moving, choosing, undo and redo. A screen adds its own.
import { useLayoutEffect, useRef } from "preact/hooks";
import { reset } from "../task/task";
import type { Desk } from "./desk";

const WAYS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Keys {
  /** Says whether the key was used. */
  onKey: (event: KeyboardEvent) => boolean;
  /** For Shift and an arrow. Without it, the next cell is chosen too. */
  onExtend?: (from: number, to: number) => void;
  onEscape?: () => void;
  /** Whether undo and redo are off, as in a pause. */
  isLocked?: boolean;
}

/** Puts the focus on the cell that has the cursor, once that is drawn. */
export function focusBoard(): void {
  setTimeout(() => document.querySelector<HTMLElement>('#board [tabindex="0"]')?.focus({ preventScroll: true }));
}

/** The digit that a key stands for, or 0 for one that rubs out. */
export function digitOf({ key, code, shiftKey, altKey }: KeyboardEvent, symbols: string): number | undefined {
  // With Shift or Alt, a digit's key gives another character, except on keyboards that need Shift for digits.
  const onKey = shiftKey || altKey ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
  const symbol = onKey ?? key.toUpperCase();
  const digit = symbol.length === 1 ? symbols.indexOf(symbol) + 1 : 0;
  return digit > 0 || ["0", ".", "Delete", "Backspace"].includes(key) ? digit : undefined;
}

/** It wraps round, and passes over the gaps between overlapping grids. */
function cellAfter(desk: Desk, key: string): number | undefined {
  const { cells, size, indexOf } = desk.drawing.value;
  let [row = 0, column = 0] = cells[desk.cursor] ?? [];
  if (key === "Home") return cells.findIndex(([own]) => own === row);
  if (key === "End") return cells.findLastIndex(([own]) => own === row);
  const way = WAYS[key];
  while (way) {
    row = (row + way[0] + size[0]) % size[0];
    column = (column + way[1] + size[1]) % size[1];
    const cell = indexOf({ row: row + 1, column: column + 1 });
    if (cell >= 0) return cell;
  }
  return undefined;
}

function onCommand(desk: Desk, { key, shiftKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (letter === "z" || letter === "y") desk.travel(letter === "y" || shiftKey ? "future" : "past");
  else if (letter === "a") desk.choose(...desk.board.value.givens.keys());
  else return false;
  return true;
}

function onKeyDown(desk: Desk, keys: Keys, event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element) || target.closest("dialog")) return false;
  if (key === "Escape") {
    reset();
    keys.onEscape?.();
    focusBoard();
    return true;
  }
  if (target.matches("textarea, select, input")) return false;
  if (event.ctrlKey || event.metaKey) return !keys.isLocked && onCommand(desk, event);
  // The board takes the keys that whatever has the focus has no use for.
  if (!target.matches("body, h1, #board *") && (key === " " || key === "Enter")) return false;
  const next = event.altKey || target.matches(".words") ? undefined : cellAfter(desk, key);
  if (next === undefined) return keys.onKey(event);
  if (event.shiftKey) keys.onExtend?.(desk.cursor, next);
  if (event.shiftKey && !keys.onExtend) desk.chooseToo(next);
  else desk.choose(next);
  focusBoard();
  return true;
}

export function useKeys(desk: Desk, keys: Keys): void {
  const latest = useRef({ desk, keys });
  latest.current = { desk, keys };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (onKeyDown(latest.current.desk, latest.current.keys, event)) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
