// How a player writes on a board: its modes, its pad and its keys.
import { useSignal } from "@preact/signals";
import type { Layer } from "ninefold/play";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import type { Desk } from "../board/desk";
import { digitOf, useKeys } from "../board/keys";
import { Pad, UndoAndRedo } from "../board/Pad";
import type { Strokes } from "../board/strokes";
import { t, type Text } from "../language/language";
import { settings } from "../shell/settings";
import { IconButton } from "../shell/widgets";

type Mode = Exclude<Layer, "givens">;

/** The keys are SudokuPad's. */
const MODES: [Mode, Text, key: string][] = [
  ["entries", "Digit", "Z"],
  ["corners", "Corner mark", "X"],
  ["marks", "Centre mark", "C"],
  ["colours", "Colour", "V"],
];

interface Options {
  usualMode?: Mode;
  /** Takes the keys that writing has no use for. It says whether it used one. */
  onLetter?: (letter: string) => boolean;
  isLocked?: boolean;
}

export function useWriting(
  desk: Desk,
  { usualMode = "entries", onLetter, isLocked }: Options,
): { board: JSX.Element; controls: JSX.Element } {
  const mode = useSignal<Mode>(usualMode);
  const choosesSeveral = useSignal(false);
  const heldKey = useSignal<number | undefined>(undefined);
  const held = settings.value.isDigitFirst ? heldKey.value : undefined;
  const write = (digit: number, layer: Mode): void => void (isLocked || desk.write(digit, layer));
  const press = (digit: number): void => {
    if (settings.value.isDigitFirst) heldKey.value = held === digit ? undefined : digit;
    else write(digit, mode.value);
  };
  const switchTo = (next: Mode): void => {
    // The colours and the digits are not equally many.
    if ([mode.value, next].includes("colours")) heldKey.value = undefined;
    mode.value = next;
  };

  const strokes: Strokes = {
    start(cell, adds) {
      const { value: chosen } = desk.chosen;
      if (held !== undefined || !(adds || choosesSeveral.value)) desk.choose(cell);
      else if (chosen.includes(cell))
        desk.choose(...(chosen.length > 1 ? chosen.filter((own) => own !== cell) : chosen));
      else desk.chooseToo(cell);
    },
    pass: (cell) => desk.chooseToo(cell),
    end() {
      const isThere = mode.value === "entries" && desk.board.value.entries[desk.cursor] === held;
      if (held !== undefined) write(isThere ? 0 : held, mode.value);
    },
  };

  const onKey = (event: KeyboardEvent): boolean => {
    const digit = digitOf(event, mode.value === "colours" ? "123456789" : desk.board.value.symbols);
    // Some keyboards need Shift for every digit.
    const isShifted = event.shiftKey && !/^\d$/.test(event.key) && digit !== 0;
    const layer = mode.value === "colours" ? "colours" : event.altKey ? "corners" : isShifted ? "marks" : mode.value;
    const letter = event.altKey ? "" : event.key.toUpperCase();
    const index = MODES.findIndex(([own]) => own === mode.value);
    const next = letter === " " ? MODES[(index + 1) % MODES.length] : MODES.find(([, , key]) => key === letter);
    if (digit !== undefined) write(digit, layer);
    else if (next) switchTo(next[0]);
    else return onLetter?.(letter) ?? false;
    return true;
  };
  useKeys(desk, { onKey, isLocked, onEscape: () => desk.choose(desk.cursor) });

  const like = mode.value === "colours" ? undefined : held || undefined;
  const { shadesHouses } = settings.value;
  return {
    board: (
      <BoardView
        board={desk.board.value}
        desk={desk}
        strokes={strokes}
        like={like}
        shadesHouses={shadesHouses}
        doubtful={desk.board.value.doubtful}
      />
    ),
    controls: (
      <div class="controls" inert={isLocked}>
        <div class="tools">
          <UndoAndRedo desk={desk} />
          <div class="segments" role="group" aria-label={t("What the pad writes")}>
            {MODES.map(([own, label, key]) => (
              <IconButton
                key={own}
                icon={own}
                label={t(label)}
                hint={key}
                isOn={mode.value === own}
                onClick={() => switchTo(own)}
              />
            ))}
          </div>
          <IconButton
            icon="several"
            label={t("Choose several cells")}
            isOn={choosesSeveral.value}
            onClick={() => (choosesSeveral.value = !choosesSeveral.value)}
          />
        </div>
        <Pad
          desk={desk}
          layer={mode.value}
          held={settings.value.isDigitFirst ? (held ?? -1) : undefined}
          onDigit={press}
        >
          <IconButton icon="erase" label={t("Erase")} isOn={held === 0 || undefined} onClick={() => press(0)} />
        </Pad>
      </div>
    ),
  };
}
