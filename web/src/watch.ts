// Plays the moves of a textbook method.
import type { App } from "./app";
import { element, onClick, sentence } from "./dom";

/** The library replays from the start for each lot of moves, so the lots grow. */
const FIRST_LOT = 20_000;
const LARGEST_LOT = 2_000_000;

function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

function movesPerSecond(): number {
  return 2 * 10 ** (element<HTMLInputElement>("speed").valueAsNumber / 10);
}

function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

class Playback {
  isPaused = false;
  private readonly values: number[];
  private placements = 0;
  private backtracks = 0;

  constructor(private readonly app: App, private readonly signal: AbortSignal) {
    this.values = [...app.game.board.givens];
  }

  async run(method: string): Promise<void> {
    const { app } = this;
    this.draw([]);
    while (!this.signal.aborted) {
      const played = this.placements + this.backtracks;
      const lot = await app.wait(app.engine.call("moves", app.boardJson, method, played, Math.min(FIRST_LOT + played, LARGEST_LOT)));
      await this.play(lot.moves);
      if (lot.status === "limit" || this.signal.aborted) continue;
      app.show({ position: lot.stuck ?? { values: this.values, marks: [] } });
      if (lot.stuck) return app.say("Stuck", "No empty cell is down to one digit, and elimination never guesses. These are the digits that each cell still allows.");
      return app.say(lot.error ? "No solution" : "Solved", lot.error ? sentence(lot.error) : `${element("counters").textContent}.`);
    }
  }

  private async play(moves: number[]): Promise<void> {
    let [next, owed, time] = [0, 1, await nextFrame()];
    while (next < moves.length && !this.signal.aborted) {
      const from = next;
      for (; owed >= 1 && next < moves.length; owed--, next += 2) {
        const [cell = 0, digit = 0] = [moves[next], moves[next + 1]];
        this.values[cell] = digit;
        if (digit) this.placements++;
        else this.backtracks++;
      }
      if (next > from) this.draw(moves.slice(next - 2, next - 1));
      const now = await nextFrame();
      owed += this.isPaused ? 0 : (Math.min(now - time, 100) / 1000) * movesPerSecond();
      time = now;
    }
  }

  private draw(shaded: number[]): void {
    this.app.show({ position: { values: this.values, marks: [] }, shaded });
    element("counters").textContent = `${plural(this.placements, "placement")}, ${plural(this.backtracks, "backtrack")}`;
  }
}

export function setUpWatch(app: App): void {
  let playback: Playback | undefined;
  const setPlayback = (next: Playback | undefined): void => {
    playback = next;
    element("watch").textContent = next ? (next.isPaused ? "Resume" : "Pause") : "Run";
  };
  element("method").addEventListener("change", () => playback && app.reset());
  onClick("watch", () => {
    if (playback) return setPlayback(Object.assign(playback, { isPaused: !playback.isPaused }));
    app.run(async (signal) => {
      const own = new Playback(app, signal);
      setPlayback(own);
      element("board").scrollIntoView({ block: "nearest" });
      await own.run(element<HTMLSelectElement>("method").value).finally(() => playback === own && setPlayback(undefined));
    });
  });
}
