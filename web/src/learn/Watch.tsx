// The three textbook methods at work, on the latest game's puzzle or on a sample.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { drawingOf } from "../board/drawing";
import { t, type Text } from "../language/language";
import { quick } from "../library/modules";
import { games, withoutWork } from "../play/games";
import { Screen } from "../shell/Screen";
import { Button, Select } from "../shell/widgets";
import { Panel } from "../task/Panel";
import { reset } from "../task/task";
import { counters, speed, watch, watching } from "./playback";

const SAMPLE = "#p=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const METHODS: Record<string, [title: Text, about: Text]> = {
  "brute-force": [
    "Brute force",
    "It tries each digit in turn, scans its column, row and box, and backs up from a dead end.",
  ],
  "one-pass": ["One pass", "It makes the same moves, but looks at the row, the column and the box in one loop."],
  elimination: ["Elimination", "It fills each cell that has one digit left, and never guesses."],
};

const BUTTON_LABELS = { no: "Run", running: "Pause", paused: "Resume" } as const;

export function Watch(): JSX.Element {
  const method = useSignal("brute-force");
  // Watching ends in the answer, so a game is used only if it is asked for.
  const source = useSignal("sample");
  const latest = useMemo(() => games.peek()[0]?.board, []);
  const sample = useMemo(() => quick.openLink(SAMPLE)?.boards[0] ?? quick.blank("3x3"), []);
  const board = withoutWork(source.value === "game" && latest ? latest : sample);
  const choose = (own: typeof method) => (value: string) => {
    reset();
    own.value = value;
  };
  return (
    <Screen name="watch" title={t("Watch a textbook method")} up="#learn">
      <BoardView board={board} />
      <Panel
        drawing={drawingOf(board)}
        standing={
          <p id="counters" lang="en">
            {counters}
          </p>
        }
      >
        <p class="note">{t(METHODS[method.value]?.[1] ?? "Method")}</p>
      </Panel>
      <div class="controls">
        <div class="tools">
          <Select
            isBare
            label={t("Method")}
            value={method.value}
            options={Object.entries(METHODS).map(([name, [title]]) => [name, t(title)])}
            onChange={choose(method)}
          />
          {latest && (
            <Select
              isBare
              label={t("Puzzle")}
              value={source.value}
              options={[
                ["sample", t("A sample")],
                ["game", t("My latest game")],
              ]}
              onChange={choose(source)}
            />
          )}
        </div>
        <div class="tools">
          <Button isPrimary label={t(BUTTON_LABELS[watching.value])} onClick={() => watch(board, method.value)} />
          <input
            type="range"
            aria-label={t("Speed")}
            min="0"
            max="50"
            value={speed.value}
            onInput={(event) => (speed.value = event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
    </Screen>
  );
}
