// What the parts of the page share: the game, the board, the message, and one task at a time.
import { BoardView, type Overlay } from "./board";
import { element, onClick, sentence } from "./dom";
import { Cancelled, type Engine } from "./engine";
import type { Game, Mode } from "./game";
import type { Board } from "./wasm/types";

/** Work that ends sooner than this never shows its Cancel button. */
const BUSY_DELAY_MS = 250;
const MODE_KEY = "ninefold-mode-1";

export class App {
  readonly view = new BoardView();
  private overlay: Overlay = {};
  private clashes: number[] = [];
  private task = new AbortController();

  /** Clashes have a worker of their own, so that they show at once even during long work. */
  constructor(readonly game: Game, readonly engine: Engine, private readonly quickEngine: Engine) {
    game.onChange = () => this.refresh();
    onClick("dismiss", () => this.reset());
    onClick("cancel", () => {
      this.reset();
      this.say("Cancelled", "");
    });
    this.refresh();
  }

  /** The board as the library's calls take it. */
  get boardJson(): string {
    return JSON.stringify(this.game.board);
  }

  get hasPuzzle(): boolean {
    const { givens, sukaku } = this.game.board;
    return givens.some(Boolean) || sukaku !== undefined;
  }

  /** Ends the task before, and runs a new one. Its signal fires when it is ended in its turn. */
  run(work: (signal: AbortSignal) => Promise<void>): void {
    this.reset();
    work(this.task.signal).catch((error: Error) => {
      if (!(error instanceof Cancelled)) this.say("That did not work", sentence(error.message));
    });
  }

  /** Offers to cancel an answer that is slow in coming. */
  async wait<T>(answer: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.reveal("cancel", true), BUSY_DELAY_MS);
    try {
      return await answer;
    } finally {
      clearTimeout(timer);
      this.reveal("cancel", false);
    }
  }

  /** Starts on another puzzle. One that has givens is there to be solved, not edited. */
  load(board: Board): void {
    this.game.replace(board);
    this.mode = this.hasPuzzle ? "entries" : "givens";
  }

  /** What typing writes. */
  get mode(): Mode {
    return (element("mode").querySelector<HTMLInputElement>(":checked")?.value ?? "entries") as Mode;
  }

  set mode(mode: Mode) {
    element("mode").querySelectorAll("input").forEach((input) => (input.checked = input.value === mode));
  }

  /** A reload in the middle of typing the givens must not turn the rest of them into entries. */
  restoreMode(): void {
    this.mode = this.hasPuzzle ? "entries" : "givens";
    try {
      const stored = sessionStorage.getItem(MODE_KEY);
      if (stored && this.game.canUndo) this.mode = stored as Mode;
      addEventListener("pagehide", () => sessionStorage.setItem(MODE_KEY, this.mode));
    } catch {
      // Storage may be switched off.
    }
  }

  say(title: string, text: string): void {
    element("message-title").textContent = title;
    element("message-text").textContent = text;
    element("notation").hidden = !/r\d+c\d|box \d/.test(text);
    if (title) element("help").scrollIntoView({ block: "nearest" });
  }

  show(overlay: Overlay): void {
    this.overlay = overlay;
    this.reveal("legend", Boolean(overlay.step));
    this.reveal("dismiss", Object.keys(overlay).length > 0);
    this.view.draw(this.game.board, overlay, this.clashes);
  }

  /** The one button that carries a task on. */
  offer(label: string, action: () => void): void {
    const button = Object.assign(element("follow-up"), { textContent: label, hidden: false, onclick: action });
    if (document.activeElement === document.body) button.focus();
  }

  reveal(id: string, isShown: boolean): void {
    const node = element(id);
    // Focus must not be lost with the control that has it.
    if (!isShown && node.contains(document.activeElement)) element("hint").focus({ preventScroll: true });
    node.hidden = !isShown;
  }

  /** Back to the player's own grid. */
  reset(): void {
    this.task.abort();
    this.task = new AbortController();
    this.engine.cancel();
    ["stepper", "follow-up", "hint-without-marks"].forEach((id) => this.reveal(id, false));
    this.say("", "");
    this.show({});
  }

  private refresh(): void {
    const { board } = this.game;
    this.reset();
    element("undo").ariaDisabled = String(!this.game.canUndo);
    element("redo").ariaDisabled = String(!this.game.canRedo);
    void this.quickEngine.call("clashes", this.boardJson).then(({ cells, text, isFull }) => {
      if (board !== this.game.board) return;
      this.clashes = cells;
      Object.assign(element("clash"), { textContent: text ? `Clash: ${text}.` : isFull ? "Solved. Well done!" : "", className: text ? "bad" : "good" });
      this.show(this.overlay);
    });
  }
}
