// The player's board, with undo and redo. The address holds the board, and the tab holds its history.
import { toFragment } from "./address";
import { shownMarks, sukakuWithFreeCell } from "./marks";
import type { Board } from "./wasm/types";

export type Mode = "givens" | "entries" | "marks";

const STORAGE_KEY = "ninefold-history-1";
const LONGEST_HISTORY = 200;

export class Game {
  private past: Board[] = [];
  private future: Board[] = [];
  onChange: () => void = () => {};

  constructor(public board: Board) {
    try {
      const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
      if (stored.fragment === toFragment(board)) {
        this.past = stored.past;
        this.future = stored.future;
      } else if (stored.fragment === location.hash) {
        // Version 0.1 wrote this address, and its boards do not say that they are a sukaku.
        const upgrade = (old: Board): Board => (old.givens.join() === board.givens.join() ? { ...old, sukaku: board.sukaku } : old);
        this.past = stored.past.map(upgrade);
        this.future = stored.future.map(upgrade);
      }
    } catch {
      // Storage may be switched off, and then only the history is lost.
    }
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  replace(board: Board): void {
    if (toFragment(board) !== toFragment(this.board)) {
      this.past = [...this.past.slice(1 - LONGEST_HISTORY), this.board];
      this.future = [];
    }
    this.show(board);
  }

  /** Writes a digit, or rubs out with 0. Only the mode for givens can change a given. */
  write(cell: number, digit: number, mode: Mode): void {
    const { givens, entries, marks } = this.board;
    if (mode === "givens") {
      const sukaku = sukakuWithFreeCell(this.board, cell);
      this.replace({ ...this.board, givens: givens.with(cell, digit), entries: entries.with(cell, 0), marks: marks.with(cell, []), sukaku });
    } else if (givens[cell]) {
      return;
    } else if (digit === 0 && !entries[cell]) {
      this.replace({ ...this.board, marks: marks.with(cell, []) });
    } else if (mode === "entries" || digit === 0) {
      this.replace({ ...this.board, entries: entries.with(cell, digit) });
    } else if (!entries[cell]) {
      const shown = shownMarks(this.board, cell);
      const toggled = shown.includes(digit) ? shown.filter((mark) => mark !== digit) : [...shown, digit].sort((a, b) => a - b);
      this.replace({ ...this.board, marks: marks.with(cell, toggled) });
    }
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Board[], to: Board[]): void {
    const board = from.pop();
    if (!board) return;
    to.push(this.board);
    this.show(board);
  }

  private show(board: Board): void {
    this.board = board;
    const fragment = toFragment(board);
    try {
      history.replaceState(null, "", fragment);
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ fragment, past: this.past, future: this.future }));
    } catch {
      // As above, or storage is full.
    }
    this.onChange();
  }
}
