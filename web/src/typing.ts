// The keyboard and the touch pad.
import type { App } from "./app";
import { element, make, onClick } from "./dom";
import type { Mode } from "./game";

const BLANKS = ["0", " ", ".", "Delete"];

function write(app: App, digit: number, mode: Mode, keepsFocus: boolean): void {
  const { view, game } = app;
  game.write(view.selected, digit, mode);
  if (mode !== "givens") return;
  if (view.selected < game.board.givens.length - 1) view.select(view.selected + 1, keepsFocus);
  else app.mode = "entries";
}

function onBoardKey(app: App, event: KeyboardEvent): boolean {
  const { view, game } = app;
  const side = game.board.symbols.length;
  const [row, column] = [Math.floor(view.selected / side), view.selected % side];
  const moves: Record<string, [number, number]> = {
    ArrowUp: [row - 1, column], ArrowDown: [row + 1, column], ArrowLeft: [row, column - 1], ArrowRight: [row, column + 1],
    Home: [row, 0], End: [row, side - 1],
  };
  const target = moves[event.key];
  // With Shift a digit's key gives another character, except on keyboards that need Shift for digits.
  const shifted = event.shiftKey && !/^\d$/.test(event.key) ? /^Digit([1-9])$/.exec(event.code)?.[1] : undefined;
  const digit = event.key.length === 1 ? game.board.symbols.indexOf(shifted ?? event.key.toUpperCase()) + 1 : 0;
  if (target) {
    view.select(((target[0] + side) % side) * side + ((target[1] + side) % side), true);
  } else if (event.key === "Backspace") {
    if (app.mode === "givens" && !game.board.givens[view.selected]) view.select(Math.max(view.selected - 1, 0), true);
    game.write(view.selected, 0, app.mode);
  } else if (digit > 0 || BLANKS.includes(event.key)) {
    write(app, digit, shifted ? "marks" : app.mode, true);
  } else {
    return false;
  }
  return true;
}

/** The selected cell takes the keys that whatever has the focus has no use for. */
function isForBoard({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  return element("board").contains(target) || (target.matches("body, button") && /^([^ ]|Backspace|Delete)$/.test(key));
}

function drawPad(app: App): void {
  const pad = element("pad");
  const { symbols } = app.game.board;
  if (pad.dataset.symbols === symbols) return;
  pad.dataset.symbols = symbols;
  const buttons = [...symbols, "⌫"].map((label, index) => {
    const digit = index < symbols.length ? index + 1 : 0;
    const button = Object.assign(make("button", "", label), { ariaLabel: digit ? label : "Erase" });
    button.addEventListener("click", () => write(app, digit, app.mode, false));
    return button;
  });
  pad.replaceChildren(...buttons);
}

export function setUpTyping(app: App): void {
  document.addEventListener("keydown", (event) => {
    if (isForBoard(event) && onBoardKey(app, event)) event.preventDefault();
  });
  // After a click on the switch, the arrows must move on the board again.
  element("mode").addEventListener("pointerup", () => setTimeout(() => app.view.select(app.view.selected, true)));
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (key === "escape") app.reset();
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) app.game.redo();
    else app.game.undo();
  });
  onClick("undo", () => app.game.undo());
  onClick("redo", () => app.game.redo());
  // The board is rebuilt when its size changes, and the pad must follow.
  new MutationObserver(() => drawPad(app)).observe(element("board"), { childList: true });
  drawPad(app);
}
