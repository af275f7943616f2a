// The keys under a board, and the buttons beside them.
import type { ComponentChildren, JSX } from "preact";
import { t } from "../language/language";
import { IconButton } from "../shell/widgets";
import type { Desk } from "./desk";

const COLOURS = 9;

interface PadProps {
  desk: Desk;
  onDigit: (digit: number) => void;
  /** What its keys write, which sets their look. */
  layer?: string;
  /** The key that stays down, when the digit is chosen first. */
  held?: number;
  /** One more key. */
  children?: ComponentChildren;
}

/** Whether a digit stands as often as it will in the solution. */
function isFinished(desk: Desk, digit: number): boolean {
  const { givens, entries, symbols } = desk.board.value;
  const placed = givens.filter((given, cell) => (given || entries[cell]) === digit).length;
  return placed * symbols.length >= givens.length && desk.drawing.value.houses[0]?.length === symbols.length;
}

export function Pad({ desk, onDigit, layer = "entries", held, children }: PadProps): JSX.Element {
  const isColours = layer === "colours";
  const { labels } = desk.drawing.value;
  const digits = Array.from({ length: isColours ? COLOURS : labels.length }, (_, index) => index + 1);
  const keys = digits.length + (children ? 1 : 0);
  const style = { "--keys": keys, "--half": Math.ceil(keys / 2), "--third": Math.ceil(keys / 3) };
  return (
    <div
      id="pad"
      class={keys > 10 ? "many" : ""}
      role="group"
      aria-label={t("Digits")}
      data-layer={layer}
      style={style}
    >
      {digits.map((digit) => (
        <button
          key={digit}
          class={!isColours && isFinished(desk, digit) ? "finished" : ""}
          data-colour={isColours ? digit : undefined}
          aria-label={isColours ? t("colour {}", digit) : undefined}
          aria-pressed={held === undefined ? undefined : held === digit}
          onClick={() => onDigit(digit)}
        >
          {isColours ? digit : labels[digit - 1]}
        </button>
      ))}
      {children}
    </div>
  );
}

export function UndoAndRedo({ desk }: { desk: Desk }): JSX.Element {
  return (
    <>
      <IconButton icon="undo" label={t("Undo")} isOff={!desk.canUndo.value} onClick={() => desk.travel("past")} />
      <IconButton icon="redo" label={t("Redo")} isOff={!desk.canRedo.value} onClick={() => desk.travel("future")} />
    </>
  );
}
