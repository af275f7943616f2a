// A board that can be changed, with its history and its chosen cells. Each screen has its own.
import { batch, computed, signal } from "@preact/signals";
import type { Board, Layer } from "ninefold/play";
import { quick } from "../library/modules";
import { advanced, type Direction, type Timeline, travelled } from "../storage/timeline";
import { reset } from "../task/task";
import { drawingOf } from "./drawing";

/** Where a desk's timeline is kept. */
export interface Drawer<T> {
  readonly value: T;
  update(change: (value: T) => T): void;
}

export function isPuzzle({ givens, sukaku, rules }: Board): boolean {
  return givens.some(Boolean) || sukaku !== undefined || rules !== undefined;
}

export class Desk<T extends Timeline = Timeline> {
  private readonly picked = signal([0]);
  /** The board as this tab last left it or saw it. */
  private known = "";
  readonly board = computed(() => this.drawer.value.board);
  readonly drawing = computed(() => drawingOf(this.board.value));
  readonly clashes = computed(() => quick.clashes(this.board.value));
  readonly canUndo = computed(() => this.drawer.value.past.length > 0);
  readonly canRedo = computed(() => this.drawer.value.future.length > 0);
  /** The chosen cells. There is at least one, and the last has the cursor. */
  readonly chosen = computed(() => {
    const cells = this.picked.value.filter((cell) => cell < this.board.value.givens.length);
    return cells.length > 0 ? cells : [0];
  });

  constructor(readonly drawer: Drawer<T>) {}

  get cursor(): number {
    return this.chosen.value.at(-1) ?? 0;
  }

  choose(...cells: number[]): void {
    this.picked.value = cells;
  }

  /** Chooses a cell beside the others, and moves the cursor there. */
  chooseToo(cell: number): void {
    this.choose(...this.chosen.value.filter((other) => other !== cell), cell);
  }

  /** Makes a change that can be undone. It throws for a board that is no puzzle, so none is ever stored. */
  change(board: Board): void {
    quick.clashes(board);
    this.update((timeline) => advanced(timeline, board, this.cursor));
  }

  /** Ends the task whenever another tab changes the board, until the function that it gives is called. */
  followOtherTabs(): () => void {
    this.known = JSON.stringify(this.board.peek());
    return this.board.subscribe((board) => {
      const text = JSON.stringify(board);
      if (text !== this.known) reset();
      this.known = text;
    });
  }

  /** Whatever was said or shown was about the board as it was. */
  private update(change: (timeline: T) => T): void {
    batch(() => {
      reset();
      this.drawer.update(change);
      this.known = JSON.stringify(this.board.peek());
    });
  }

  /** Writes a digit in the chosen cells, or with 0, rubs them out. */
  write(digit: number, layer: Layer): void {
    this.change(quick.write(this.board.value, this.chosen.value, digit, layer));
  }

  /** Undoes or redoes a change, and goes to where it was made. */
  travel(direction: Direction): void {
    const step = this.drawer.value[direction].at(-1);
    if (!step) return;
    batch(() => {
      this.update((timeline) => travelled(timeline, direction));
      this.choose(step.cursor);
    });
  }
}
