// Draws the board: cells as labelled elements, and a chain's links as arrows over them.
import { element, make } from "./dom";
import { shownMarks } from "./marks";
import type { Board, BoardStep, CandidateJson, NodeJson, Position } from "./wasm/types";

const SVG = "http://www.w3.org/2000/svg";
const ROLES = [["placements", "placed"], ["eliminations", "removed"], ["pattern", "pattern"]] as const;

/** What is shown over the player's own grid, until they change it. */
export interface Overlay {
  position?: Position;
  step?: BoardStep;
  shaded?: number[];
  faults?: number[];
}

export class BoardView {
  private readonly grid = element("board");
  private cells: HTMLElement[] = [];
  selected = 0;

  select(cell: number, focus: boolean): void {
    this.selected = cell;
    this.cells.forEach((node, index) => {
      node.tabIndex = index === cell ? 0 : -1;
      node.setAttribute("aria-selected", String(index === cell));
    });
    if (focus) this.cells[cell]?.focus();
  }

  draw(board: Board, overlay: Overlay, clashes: number[]): void {
    if (this.grid.dataset.box !== `${board.boxRows}x${board.boxColumns}`) this.build(board);
    this.cells.forEach((node, cell) => drawCell(node, cell, board, overlay, clashes.includes(cell)));
    drawLinks(board, overlay.step);
  }

  private build({ boxRows, boxColumns, symbols }: Board): void {
    const side = symbols.length;
    this.grid.dataset.box = `${boxRows}x${boxColumns}`;
    Object.entries({ side, "box-rows": boxRows, "box-columns": boxColumns }).forEach(([name, value]) => this.grid.style.setProperty(`--${name}`, String(value)));
    this.cells = Array.from({ length: side * side }, (_, cell) => {
      const node = Object.assign(make("div", "cell"), { role: "gridcell" });
      node.classList.toggle("box-left", (cell % side) % boxColumns === 0);
      node.classList.toggle("box-top", Math.floor(cell / side) % boxRows === 0);
      node.addEventListener("focus", () => this.select(cell, false));
      return node;
    });
    const rows = Array.from({ length: side }, () => Object.assign(make("div"), { role: "row" }));
    rows.forEach((row, index) => row.append(...this.cells.slice(index * side, (index + 1) * side)));
    this.grid.replaceChildren(...rows);
    this.select(0, false);
  }
}

function drawCell(node: HTMLElement, cell: number, board: Board, overlay: Overlay, isClash: boolean): void {
  const side = board.symbols.length;
  const [row, column] = [Math.floor(cell / side) + 1, (cell % side) + 1];
  const symbol = (digit: number): string => board.symbols[digit - 1] ?? "";
  const value = board.givens[cell] || (overlay.position?.values ?? board.entries)[cell] || 0;
  const pencilled = overlay.position ? (overlay.position.marks[cell] ?? []) : shownMarks(board, cell);
  const marks = value ? [] : pencilled;
  const kind = board.givens[cell] ? "given" : value && value === board.entries[cell] ? "entry" : value ? "computed" : "empty";
  const roleOf = (digit: number): string | undefined =>
    ROLES.find(([part]) => overlay.step?.[part].some((c) => c.row === row && c.column === column && c.digit === digit))?.[1];

  const states = { clash: isClash && !overlay.position, fault: overlay.faults?.includes(cell), shaded: overlay.shaded?.includes(cell), covered: overlay.step?.covered === cell };
  Object.entries(states).forEach(([name, isOn]) => node.classList.toggle(name, Boolean(isOn)));
  node.dataset.kind = kind;
  const markNodes = marks.map((digit) => {
    const mark = make("span", `mark ${roleOf(digit) ?? ""}`, symbol(digit));
    mark.dataset.tint = tintOf(overlay.step, { row, column, digit });
    mark.style.gridArea = `${Math.ceil(digit / board.boxColumns)} / ${((digit - 1) % board.boxColumns) + 1}`;
    return mark;
  });
  node.replaceChildren(...(value ? [make("span", "digit", symbol(value))] : markNodes));

  const spoken = marks.map((digit) => [symbol(digit), roleOf(digit)].filter(Boolean).join(" "));
  const parts = [`Row ${row}, column ${column}`, `${kind} ${symbol(value)}`.trim(), spoken.length > 0 && `marks ${spoken.join(", ")}`];
  node.ariaLabel = [...parts, states.clash && "clash", states.fault && "flagged", states.shaded && "highlighted", states.covered && "other marks hidden"].filter(Boolean).join(", ");
}

/** Which of four tints the candidate's set has. A fish's bases share one, and its fins have another. */
function tintOf(step: BoardStep | undefined, { row, column, digit }: CandidateJson): string {
  const sets = (step?.sets ?? []).filter(({ role }) => role !== "cover");
  const holders = sets.filter(({ candidates }) => candidates.some((c) => c.row === row && c.column === column && c.digit === digit));
  const set = holders.at(-1);
  if (!set) return "";
  if (holders.some(({ role }) => role === "fin")) return "1";
  return set.role === "base" ? "0" : String(sets.indexOf(set) % 4);
}

/** The picture is one unit to a cell. */
function drawLinks(board: Board, step: BoardStep | undefined): void {
  const centre = ({ row, column, digit }: CandidateJson): [number, number] => {
    // A mark's place would tell the digit that a hint keeps back.
    if (step?.covered === (row - 1) * board.symbols.length + column - 1) return [column - 0.5, row - 0.5];
    return [
      column - 1 + (((digit - 1) % board.boxColumns) + 0.5) / board.boxColumns,
      row - 1 + (Math.floor((digit - 1) / board.boxColumns) + 0.5) / board.boxRows,
    ];
  };
  // Each candidate of a group has an arrow of its own.
  const fromNode = ({ candidates, bond }: NodeJson, index: number, nodes: NodeJson[]): SVGElement[] => {
    const next = nodes[(index + 1) % nodes.length]?.candidates ?? [];
    const pairs = [...candidates.map((from) => [from, next[0]]), ...next.slice(1).map((to) => [candidates[0], to])];
    return pairs.flatMap(([from, to]) => (bond && from && to ? arrow(centre(from), centre(to), bond === "strong") : []));
  };
  // A step that has both nodes and chains tells one chain in two ways.
  const arrows = step?.nodes?.flatMap(fromNode) ?? (step?.chains ?? []).flatMap((chain) =>
    chain.flatMap((link) => link.parents.flatMap((parent) => arrow(centre(chain[parent] ?? link), centre(link), link.holds))),
  );
  const picture = element<SVGSVGElement>("links");
  picture.setAttribute("viewBox", `0 0 ${board.symbols.length} ${board.symbols.length}`);
  picture.replaceChildren(...arrows);
}

/** It bows a little, so that it does not run through every digit of a row. */
function arrow([x1, y1]: [number, number], [x2, y2]: [number, number], holds: boolean): SVGElement[] {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length < 0.5) return [];
  const [dx, dy, gap] = [(x2 - x1) / length, (y2 - y1) / length, 0.19];
  const bow = Math.min(0.3, length / 10);
  const [tipX, tipY] = [x2 - dx * gap, y2 - dy * gap];
  const barb = (turn: number): string => `${tipX - 0.13 * dx + turn * dy} ${tipY - 0.13 * dy - turn * dx}`;
  const shaft = `M${x1 + dx * gap} ${y1 + dy * gap}Q${(x1 + x2) / 2 - dy * bow} ${(y1 + y2) / 2 + dx * bow} ${tipX} ${tipY}`;
  return [[shaft, holds ? "strong" : "weak"], [`M${barb(0.07)}L${tipX} ${tipY}L${barb(-0.07)}`, "head"]].map(([d = "", kind = ""]) => {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", d);
    path.setAttribute("class", kind);
    return path;
  });
}
