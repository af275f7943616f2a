import type { BoardStep, CandidateJson } from "ninefold/play";
import type { JSX } from "preact";
import { backdrop, board, labels, selected, side } from "../state/game";
import type { Overlay } from "../state/task";

const ROLES = [
  ["placements", "placed"],
  ["eliminations", "removed"],
  ["pattern", "pattern"],
] as const;

/** All that the cells show beside the board itself. */
export interface Scene extends Overlay {
  values: number[];
  /** The digit of the selected cell. */
  like: number;
  clashing: number[];
  doubtful: number[];
  /** The cells of the rule that a setter is drawing. */
  drawn: number[];
}

function has(candidates: CandidateJson[], { row, column, digit }: CandidateJson): boolean {
  return candidates.some((own) => own.row === row && own.column === column && own.digit === digit);
}

function roleOf(step: BoardStep | undefined, candidate: CandidateJson): string | undefined {
  return step && ROLES.find(([part]) => has(step[part], candidate))?.[1];
}

/** Which of four tints the candidate's set has. A fish's bases share one, and its fins have another. */
function tintOf(step: BoardStep | undefined, candidate: CandidateJson): number | undefined {
  const sets = (step?.sets ?? []).filter(({ role }) => role !== "cover");
  const holders = sets.filter(({ candidates }) => has(candidates, candidate));
  const set = holders.at(-1);
  if (!set) return undefined;
  if (holders.some(({ role }) => role === "fin")) return 1;
  return set.role === "base" ? 0 : sets.indexOf(set) % 4;
}

/** A position's marks, or the player's, or else a sukaku's. */
function marksOf(cell: number, { position, values }: Scene): number[] {
  if (values[cell]) return [];
  if (position) return position.marks[cell] ?? [];
  const { marks, sukaku } = board.value;
  return (marks[cell]?.length ? marks[cell] : sukaku?.[cell]) ?? [];
}

function kindOf(cell: number, value: number): string {
  if (!value) return "empty";
  if (board.value.givens[cell]) return "given";
  return value === board.value.entries[cell] ? "entry" : "computed";
}

/** The class and the spoken word of each state that the cell is in. */
function statesOf(cell: number, scene: Scene): [name: string, spoken: string][] {
  const states: [boolean | undefined, string, string][] = [
    [scene.clashing.includes(cell), "clash", "clash"],
    [scene.faults?.includes(cell), "fault", "flagged"],
    [scene.doubtful.includes(cell), "doubtful", "doubtful"],
    [scene.shaded?.includes(cell), "shaded", "highlighted"],
    [scene.step?.covered === cell, "covered", "other marks hidden"],
    [scene.drawn.includes(cell), "drawn", "chosen"],
    [scene.like > 0 && scene.values[cell] === scene.like, "like", ""],
  ];
  return states.filter(([isOn]) => isOn).map(([, name, spoken]) => [name, spoken]);
}

export function Cell({ cell, scene }: { cell: number; scene: Scene }): JSX.Element {
  const row = Math.floor(cell / side.value) + 1;
  const column = (cell % side.value) + 1;
  const label = (digit: number): string => labels.value[digit - 1] ?? "";
  const value = scene.values[cell] ?? 0;
  const kind = kindOf(cell, value);
  const states = statesOf(cell, scene);
  const marks = marksOf(cell, scene).map((digit) => ({
    digit,
    role: roleOf(scene.step, { row, column, digit }),
    tint: tintOf(scene.step, { row, column, digit }),
  }));
  const spokenMarks = marks.map(({ digit, role = "" }) => `${label(digit)} ${role}`.trim()).join(", ");
  const spoken = [
    `Row ${row}, column ${column}`,
    `${kind} ${label(value)}`.trim(),
    spokenMarks && `marks ${spokenMarks}`,
    ...states.map(([, word]) => word),
  ];
  const markColumns = backdrop.value.markGrid[1];
  const isSelected = selected.value === cell;
  return (
    <div
      role="gridcell"
      class={["cell", ...states.map(([name]) => name)].join(" ")}
      data-kind={kind}
      aria-label={spoken.filter(Boolean).join(", ")}
      aria-selected={isSelected}
      tabIndex={isSelected ? 0 : -1}
      onFocus={() => (selected.value = cell)}
    >
      {value > 0 && <span class="digit">{label(value)}</span>}
      {marks.map(({ digit, role, tint }) => (
        <span
          key={digit}
          class={`mark ${role ?? (digit === scene.like && !scene.step ? "like" : "")}`}
          data-tint={tint}
          style={{ gridArea: `${Math.ceil(digit / markColumns)} / ${((digit - 1) % markColumns) + 1}` }}
        >
          {label(digit)}
        </span>
      ))}
    </div>
  );
}
