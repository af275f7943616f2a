// The rules in words, and for a setter, those of the whole grid.
import type { JSX } from "preact";
import { menu } from "../actions/making";
import { toggleRule } from "../actions/setting";
import { backdrop, board, mode } from "../state/game";
import { titleOf } from "../words";
import { Parts } from "./Backdrop";
import { Card } from "./widgets";

function GridRules(): JSX.Element {
  const isOn = (name: string): boolean => board.value.rules?.some(({ rule }) => rule === name) ?? false;
  return (
    <div class="row">
      {menu.gridRules.map((name) => (
        <button key={name} aria-pressed={isOn(name)} onClick={() => toggleRule(name)}>
          {titleOf(name)}
        </button>
      ))}
    </div>
  );
}

export function RulesCard(): JSX.Element | null {
  const { legend } = backdrop.value;
  const isDrawing = mode.value === "rules";
  if (legend.length === 0 && !isDrawing) return null;
  return (
    <Card title="Rules">
      {isDrawing && <GridRules />}
      <ul id="rules">
        {legend.map(({ text, sample }, index) => (
          <li key={index}>
            {sample.length > 0 && (
              <svg class="paper" viewBox="-1.3 -0.65 2.6 1.3" aria-hidden="true">
                <Parts parts={sample} />
              </svg>
            )}
            {text}
          </li>
        ))}
      </ul>
    </Card>
  );
}
