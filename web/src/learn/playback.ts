// Plays the moves of a textbook method.
import { signal } from "@preact/signals";
import type { Board, Moves } from "ninefold/play";
import { t } from "../language/language";
import { engine, overlay, run, say, wait } from "../task/task";
import { plural, sentence } from "../words";

/** The library replays from the start for each lot of moves, so the lots grow. */
const FIRST_LOT = 20_000;
const LARGEST_LOT = 2_000_000;

/** Each ten of it make the moves ten times as fast. */
export const speed = signal(14);
export const watching = signal<"no" | "running" | "paused">("no");
export const counters = signal(countersInWords(0, 0));

function countersInWords(placements: number, backtracks: number): string {
  return `${plural(placements, "placement")}, ${plural(backtracks, "backtrack")}`;
}

function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

class Playback {
  private readonly values: number[];
  private placements = 0;
  private backtracks = 0;

  constructor(
    private readonly board: Board,
    private readonly ended: AbortSignal,
  ) {
    this.values = [...board.givens];
  }

  async run(method: string): Promise<void> {
    for (;;) {
      const played = this.placements + this.backtracks;
      const lot = await wait(
        engine.solving.moves(this.board, method, played, Math.min(FIRST_LOT + played, LARGEST_LOT)),
      );
      await this.play(lot);
      if (this.ended.aborted) return;
      if (lot.status !== "limit") return this.finish(lot);
    }
  }

  private async play(lot: Moves): Promise<void> {
    const count = lot.moves.length / 2;
    let done = 0;
    let owed = 0;
    let time = await nextFrame();
    while (!this.ended.aborted) {
      for (; owed >= 1 && done < count; owed--, done++)
        this.move(lot.moves[2 * done] ?? 0, lot.moves[2 * done + 1] ?? 0);
      this.draw(lot, done);
      if (done === count) return;
      const now = await nextFrame();
      const seconds = Math.min(now - time, 100) / 1000;
      if (watching.value === "running") owed += seconds * 2 * 10 ** (speed.value / 10);
      time = now;
    }
  }

  private move(cell: number, digit: number): void {
    this.values[cell] = digit;
    if (digit) this.placements++;
    else this.backtracks++;
  }

  private draw({ moves, sets }: Moves, done: number): void {
    const position = sets[done] ?? { values: [...this.values], marks: [] };
    overlay.value = { position, shaded: done > 0 ? moves.slice(2 * done - 2, 2 * done - 1) : [] };
    counters.value = countersInWords(this.placements, this.backtracks);
  }

  private finish({ stuck, error }: Moves): void {
    overlay.value = { position: stuck ?? { values: this.values, marks: [] } };
    const whyStuck = "No empty cell is down to one digit, and elimination never guesses.";
    if (stuck) say(t("Stuck"), `${whyStuck} These are the digits that each cell still allows.`);
    else if (error) say(t("No solution"), sentence(error));
    else say(t("Solved"), `${counters.value}.`);
  }
}

/** Starts the method, or pauses or resumes it. */
export function watch(board: Board, method: string): void {
  if (watching.value !== "no") {
    watching.value = watching.value === "running" ? "paused" : "running";
    return;
  }
  run(async (ended) => {
    watching.value = "running";
    ended.addEventListener("abort", () => {
      watching.value = "no";
      counters.value = countersInWords(0, 0);
    });
    try {
      await new Playback(board, ended).run(method);
    } finally {
      if (!ended.aborted) watching.value = "no";
    }
  });
}
