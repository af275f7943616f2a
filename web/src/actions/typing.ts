// What the keys and the pad do.
import type { Layer } from "ninefold/play";
import { quick } from "../library/modules";
import { board, labels, mode, redo, replace, selected, side, undo } from "../state/game";
import { followUp, reset, say } from "../state/task";
import { confirm, review } from "./photo";
import { extendPath, onSetterKey, path } from "./setting";

const BLANKS = ["0", " ", ".", "Delete"];

export function select(cell: number, takesFocus: boolean): void {
  selected.value = cell;
  if (takesFocus) document.querySelectorAll<HTMLElement>("#board .cell")[cell]?.focus();
}

function put(cell: number, digit: number, layer: Layer): void {
  replace(quick.write(board.value, cell, digit, layer));
}

function offerToChangeGiven(cell: number, digit: number): void {
  reset();
  say("That is a given", "Entries and pencil marks cannot change it. The switch's Givens can.");
  const label = digit ? `Change it to ${labels.value[digit - 1]}` : "Rub it out";
  followUp.value = { label, run: () => put(cell, digit, "givens") };
}

/** Writes a digit in the selected cell, or with 0, rubs it out. A given also moves on. */
export function write(digit: number, layer: Layer, takesFocus: boolean): void {
  const cell = selected.value;
  const { givens, entries } = board.value;
  if (review.value && layer === "entries") {
    // This corrects what was read from the picture, in which all is printed but the handwriting.
    const isPrinted = givens[cell] || (review.value.doubtful.includes(cell) && !entries[cell]);
    put(cell, digit, isPrinted ? "givens" : "entries");
    confirm(cell);
    return select(selected.value, takesFocus);
  }
  if (layer !== "givens" && givens[cell]) {
    if (digit !== givens[cell]) offerToChangeGiven(cell, digit);
    return;
  }
  put(cell, digit, layer);
  if (layer !== "givens") return;
  if (cell < givens.length - 1) select(cell + 1, takesFocus);
  else if (!board.value.rules) mode.value = "entries";
}

/** Among the givens, it takes back the one that was just typed. */
export function backspace(layer: Layer, takesFocus: boolean): void {
  if (layer !== "givens") return write(0, layer, takesFocus);
  if (!board.value.givens[selected.value]) select(Math.max(selected.value - 1, 0), takesFocus);
  put(selected.value, 0, layer);
}

function cellAfter(key: string): number | undefined {
  const size = side.value;
  const row = Math.floor(selected.value / size);
  const column = selected.value % size;
  const places: Record<string, [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, size - 1],
  };
  const place = places[key];
  return place && ((place[0] + size) % size) * size + ((place[1] + size) % size);
}

function onDigitKey({ key, code, shiftKey }: KeyboardEvent, layer: Layer): boolean {
  // With Shift a digit's key gives another character, except on keyboards that need Shift for digits.
  const shiftedDigit = shiftKey && !/^\d$/.test(key) ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
  // Givens are often typed in capitals.
  const isShiftedLetter = shiftKey && /^[a-z]$/i.test(key) && layer !== "givens";
  const symbol = shiftedDigit ?? key.toUpperCase();
  const digit = symbol.length === 1 ? board.value.symbols.indexOf(symbol) + 1 : 0;
  if (digit === 0 && !BLANKS.includes(key)) return false;
  write(digit, shiftedDigit || isShiftedLetter ? "marks" : layer, true);
  return true;
}

/** Says whether the key was used. */
function onBoardKey(event: KeyboardEvent): boolean {
  const next = cellAfter(event.key);
  if (next !== undefined) {
    if (mode.value === "rules" && event.shiftKey) [selected.value, next].forEach(extendPath);
    select(next, true);
  } else if (mode.value === "rules") {
    return onSetterKey(event.key);
  } else if (event.key === "Backspace") {
    backspace(mode.value, true);
  } else {
    return onDigitKey(event, mode.value);
  }
  return true;
}

/** The selected cell takes the keys that whatever has the focus has no use for. */
function isForBoard({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (target.matches("body, #board *")) return true;
  return target.matches("button") && /^([^ ]|Backspace|Delete)$/.test(key);
}

function onHistoryKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isInField = event.target instanceof Element && event.target.matches("textarea, input[inputmode]");
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isInField) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

export function listenToKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      path.value = [];
      reset();
    } else if (isForBoard(event)) {
      if (onBoardKey(event)) event.preventDefault();
    } else {
      onHistoryKey(event);
    }
  });
}
