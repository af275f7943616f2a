import type { Board, BoardStep, CandidateJson } from "ninefold/play";
import type { JSX } from "preact";
import { t } from "../language/language";
import type { Overlay } from "../task/task";
import type { Drawing } from "./drawing";

const ROLES = [
  ["placements", "placed"],
  ["eliminations", "removed"],
  ["pattern", "pattern"],
] as const;

/** The row and the column of each corner mark in turn, in a grid of three by three. */
const CORNERS = ["1/1", "1/3", "3/1", "3/3", "1/2", "3/2", "2/1", "2/3", "2/2"];

/** All that the cells show. */
export interface Scene extends Overlay {
  board: Board;
  drawing: Drawing;
  values: number[];
  chosen: number[];
  /** The digit whose copies stand out. */
  like: number;
  clashing: number[];
  doubtful: number[];
  /** The cells of the rule that a setter is drawing. */
  drawn: number[];
  /** The givens that a setter could do without. */
  spare: number[];
  onFocus?: (cell: number) => void;
}

function has(candidates: CandidateJson[], { row, column, digit }: CandidateJson): boolean {
  return candidates.some((own) => own.row === row && own.column === column && own.digit === digit);
}

function roleOf(step: BoardStep | undefined, candidate: CandidateJson): (typeof ROLES)[number][1] | undefined {
  return step && ROLES.find(([part]) => has(step[part], candidate))?.[1];
}

/** The sets of a step that are tinted, each with its tint of four. A fish's bases share one, and its fins another. */
export function tintedSets(step: BoardStep | undefined): { role: string; candidates: CandidateJson[]; tint: number }[] {
  const sets = (step?.sets ?? []).filter(({ role }) => role !== "cover");
  return sets.map((set, index) => ({ ...set, tint: { base: 0, fin: 1 }[set.role] ?? index % 4 }));
}

function tintOf(step: BoardStep | undefined, candidate: CandidateJson): number | undefined {
  const holders = tintedSets(step).filter(({ candidates }) => has(candidates, candidate));
  return (holders.find(({ role }) => role === "fin") ?? holders.at(-1))?.tint;
}

/** A position's marks, or the player's, or else a sukaku's. */
function marksOf(cell: number, { board, position, values }: Scene): number[] {
  if (values[cell]) return [];
  if (position) return position.marks[cell] ?? [];
  return (board.marks[cell]?.length ? board.marks[cell] : board.sukaku?.[cell]) ?? [];
}

function kindOf(cell: number, { board, values }: Scene): "empty" | "given" | "entry" | "computed" {
  if (!values[cell]) return "empty";
  if (board.givens[cell]) return "given";
  return values[cell] === board.entries[cell] ? "entry" : "computed";
}

/** The class and the spoken word of each state that the cell is in. */
function statesOf(cell: number, scene: Scene): [name: string, spoken: string][] {
  const colour = scene.board.colours?.[cell];
  const states: [unknown, string, string][] = [
    [scene.clashing.includes(cell), "clash", t("clash")],
    [scene.faults?.includes(cell), "fault", t("flagged")],
    [scene.doubtful.includes(cell), "doubtful", t("doubtful")],
    [scene.shaded?.includes(cell), "shaded", t("highlighted")],
    [scene.step?.covered === cell, "covered", t("other marks hidden")],
    [scene.drawn.includes(cell), "drawn", t("chosen")],
    [scene.spare.includes(cell), "spare", t("not needed")],
    [colour, "coloured", t("colour {}", colour ?? 0)],
    [scene.like > 0 && scene.values[cell] === scene.like, "like", ""],
  ];
  return states.filter(([isOn]) => isOn).map(([, name, spoken]) => [name, spoken]);
}

export function Cell({ cell, scene }: { cell: number; scene: Scene }): JSX.Element {
  const { drawing, step, like, chosen, onFocus } = scene;
  const [row = 0, column = 0] = drawing.cells[cell]?.map((line) => line + 1) ?? [];
  const label = (digit: number): string => drawing.labels[digit - 1] ?? "";
  const value = scene.values[cell] ?? 0;
  const kind = kindOf(cell, scene);
  const states = statesOf(cell, scene);
  const corners = (!value && !scene.position && scene.board.corners?.[cell]) || [];
  const marks = marksOf(cell, scene).map((digit) => ({
    digit,
    role: roleOf(step, { row, column, digit }),
    tint: tintOf(step, { row, column, digit }),
  }));
  const spokenMarks = marks.map(({ digit, role }) => `${label(digit)} ${role ? t(role) : ""}`.trim()).join(", ");
  const spoken = [
    t("Row {}, column {}", row, column),
    `${t(kind)} ${label(value)}`.trim(),
    spokenMarks && t("marks {}", spokenMarks),
    corners.length > 0 && t("corner marks {}", corners.map(label).join(", ")),
    ...states.map(([, word]) => word),
  ];
  const markColumns = drawing.markGrid[1];
  const markViews = marks.map(({ digit, role, tint }) => (
    <span
      key={digit}
      class={`mark ${role ?? (digit === like && !step ? "like" : "")}`}
      data-tint={tint}
      style={{ gridArea: `${Math.ceil(digit / markColumns)} / ${((digit - 1) % markColumns) + 1}` }}
    >
      {label(digit)}
    </span>
  ));
  return (
    <div
      role="gridcell"
      class={["cell", ...states.map(([name]) => name)].join(" ")}
      style={{ gridArea: `${row} / ${column}` }}
      data-kind={kind}
      aria-label={spoken.filter(Boolean).join(", ")}
      aria-selected={onFocus && chosen.includes(cell)}
      tabIndex={onFocus && (chosen.at(-1) === cell ? 0 : -1)}
      onFocus={() => onFocus?.(cell)}
    >
      {value > 0 && <span class="digit">{label(value)}</span>}
      {corners.length === 0 ? (
        markViews
      ) : (
        // Centre marks leave their places to the corners, and draw together.
        <span class="both">
          {corners.slice(0, CORNERS.length).map((digit, index) => (
            <span
              key={digit}
              class={`mark corner ${digit === like ? "like" : ""}`}
              style={{ gridArea: CORNERS[index] }}
            >
              {label(digit)}
            </span>
          ))}
          <span class="centre" style={{ "--count": Math.max(marks.length, 4) }}>
            {markViews}
          </span>
        </span>
      )}
    </div>
  );
}
