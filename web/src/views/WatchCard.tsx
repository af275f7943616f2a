import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { counters, speed, watch, watching } from "../actions/watch";
import { reset } from "../state/task";
import { Card, Select } from "./widgets";

const METHODS = [
  ["brute-force", "Brute force"],
  ["one-pass", "One pass"],
  ["elimination", "Elimination"],
] as const;

const BUTTON_LABELS = { no: "Run", running: "Pause", paused: "Resume" };

export function WatchCard(): JSX.Element {
  const method = useSignal("brute-force");
  return (
    <Card title="Watch a textbook method">
      <div class="row">
        <span onChange={reset}>
          <Select label="Method" value={method} options={[...METHODS]} />
        </span>
        <button id="watch" onClick={() => watch(method.value)}>
          {BUTTON_LABELS[watching.value]}
        </button>
        <label class="speed">
          Speed
          <input
            type="range"
            min="0"
            max="50"
            value={speed.value}
            onInput={(event) => (speed.value = event.currentTarget.valueAsNumber)}
          />
        </label>
      </div>
      <p id="counters" class="note">
        {counters.value}
      </p>
    </Card>
  );
}
