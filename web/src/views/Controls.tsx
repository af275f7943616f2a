// What is under the board: the switch, undo and redo, and the pad or a setter's tools.
import type { Layer } from "ninefold/play";
import type { JSX } from "preact";
import { menu } from "../actions/making";
import { addRule, path, sum, tool } from "../actions/setting";
import { backspace, select, write } from "../actions/typing";
import { future, labels, mode, type Mode, past, redo, selected, undo } from "../state/game";
import { titleOf } from "../words";
import { IconButton, Select } from "./widgets";

const MODES: [Mode, string][] = [
  ["givens", "Givens"],
  ["entries", "Entries"],
  ["marks", "Pencil"],
  ["rules", "Draw"],
];

/** More keys than this take two rows. */
const MOST_KEYS_IN_A_ROW = 11;

function Switch(): JSX.Element {
  // After a click on the switch, the arrows must move on the board again.
  const returnFocus = (): void => void setTimeout(() => select(selected.value, true));
  return (
    <fieldset class="segments" onPointerUp={returnFocus}>
      <legend class="unseen">What the board takes</legend>
      {MODES.map(([own, title]) => (
        <label key={own}>
          <input type="radio" name="mode" checked={mode.value === own} onChange={() => (mode.value = own)} />
          <span>{title}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Pad({ layer }: { layer: Layer }): JSX.Element {
  const keys = labels.value.length + (layer === "givens" ? 2 : 1);
  const columns = keys > MOST_KEYS_IN_A_ROW ? Math.ceil(keys / 2) : keys;
  return (
    <div id="pad" role="group" aria-label="Digits" style={{ "--columns": columns }}>
      {labels.value.map((label, index) => (
        <button key={index} onClick={() => write(index + 1, layer, false)}>
          {label}
        </button>
      ))}
      {layer === "givens" && <IconButton icon="blank" label="Blank" onClick={() => write(0, layer, false)} />}
      <IconButton icon="erase" label="Erase" onClick={() => backspace(layer, false)} />
    </div>
  );
}

function Tools(): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    addRule();
  };
  return (
    <form id="tools" aria-label="Drawing" onSubmit={submit}>
      <Select label="Tool" value={tool} options={menu.tools.map((name) => [name, titleOf(name)])} />
      <input
        aria-label="Sum"
        placeholder="Sum"
        inputMode="numeric"
        disabled={tool.value !== "cage"}
        value={sum.value}
        onInput={(event) => (sum.value = event.currentTarget.value.trim())}
      />
      <button class="primary">Add</button>
      <button type="button" onClick={() => (path.value = [])}>
        Clear
      </button>
    </form>
  );
}

export function Controls(): JSX.Element {
  return (
    <div class="controls">
      <div class="bar">
        <Switch />
        <IconButton icon="undo" label="Undo" isOff={past.value.length === 0} onClick={undo} />
        <IconButton icon="redo" label="Redo" isOff={future.value.length === 0} onClick={redo} />
      </div>
      {mode.value === "rules" ? <Tools /> : <Pad layer={mode.value} />}
    </div>
  );
}
