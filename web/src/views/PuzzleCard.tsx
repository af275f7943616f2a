// Puzzles in and out.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { choose, collection, open } from "../actions/loading";
import { empty, fillInMarks, generate, menu } from "../actions/making";
import { copyLink, downloadPdf, downloadSvg } from "../actions/sharing";
import { origin } from "../state/game";
import { titleOf } from "../words";
import { Card, Select } from "./widgets";

function Chooser(): JSX.Element | null {
  if (!collection.value) return null;
  return (
    <select
      aria-label="Puzzle of the file"
      value={origin.value.index}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      {collection.value.numbers.map((number, index) => (
        <option key={index} value={index}>{`Puzzle ${number}`}</option>
      ))}
    </select>
  );
}

function Picker({ id, label, isCamera }: { id: string; label: string; isCamera?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) open("", file);
    // The same file may be chosen again.
    currentTarget.value = "";
  };
  const camera = isCamera && ({ accept: "image/*", capture: "environment" } as const);
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input id={id} ref={input} type="file" hidden onChange={onChange} {...camera} />
    </>
  );
}

export function PuzzleCard(): JSX.Element {
  const level = useSignal("medium");
  const kind = useSignal("");
  const box = useSignal("3x3");
  const text = useSignal("");
  const named = (name: string): [string, string] => [name, titleOf(name)];
  return (
    <Card title="Puzzle">
      <div class="row">
        <Picker id="camera" label="Take a photo" isCamera />
        <Picker id="file" label="Open file" />
        <Chooser />
      </div>
      <div class="row">
        <textarea
          rows={1}
          aria-label="A puzzle as text"
          placeholder="Paste a line, a grid or a link"
          spellcheck={false}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <button onClick={() => open(text.value)}>Load text</button>
      </div>
      <div class="row">
        <Select label="Level" value={level} options={menu.levels.map(named)} />
        <Select
          label="Kind"
          value={kind}
          options={[["", "Classic"], ...[...menu.variants, ...menu.gridRules].map(named)]}
        />
        <button onClick={() => generate(level.value, kind.value || undefined)}>New puzzle</button>
      </div>
      <div class="row">
        <Select label="Size" value={box} options={menu.sizes.map(([side, own]) => [own, `${side}×${side}`])} />
        <button onClick={() => empty(box.value)}>Empty board</button>
        <button onClick={fillInMarks}>Fill in pencil marks</button>
      </div>
      <div class="row links">
        <button class="quiet" onClick={copyLink}>
          Copy link
        </button>
        <button class="quiet" onClick={() => print()}>
          Print
        </button>
        <button class="quiet" onClick={downloadSvg}>
          Download SVG
        </button>
        <button class="quiet" onClick={downloadPdf}>
          Download PDF with answer
        </button>
      </div>
    </Card>
  );
}
