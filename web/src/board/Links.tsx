// What is drawn over the cells: a chain's arrows, its groups, and a setter's line. Lengths are in cells.
import type { BoardStep, CandidateJson, NodeJson } from "ninefold/play";
import type { JSX } from "preact";
import type { Drawing } from "./drawing";

type Point = [x: number, y: number];

interface Link {
  from: CandidateJson[];
  to: CandidateJson[];
  isStrong: boolean;
}

/** The left, top, width and height of the part of a cell that has its marks, as board.css lays them out. */
const MARK_AREAS = { plain: [0.04, 0.04, 0.92, 0.92], crowded: [0.14, 0.26, 0.72, 0.66] } as const;

function centreOf({ row, column, digit }: CandidateJson, step: BoardStep, drawing: Drawing): Point {
  // A mark's place would tell the digit that a hint keeps back.
  if (step.covered === drawing.indexOf({ row, column })) return [column - 0.5, row - 0.5];
  const [rows, columns] = drawing.markGrid;
  const [left, top, width, height] = MARK_AREAS[drawing.isCrowded ? "crowded" : "plain"];
  const across = (((digit - 1) % columns) + 0.5) / columns;
  const down = (Math.floor((digit - 1) / columns) + 0.5) / rows;
  return [column - 1 + left + width * across, row - 1 + top + height * down];
}

/** An alternating chain has nodes, and a forcing one has chains. */
function linksOf({ nodes, chains = [] }: BoardStep): Link[] {
  const fromNode = ({ candidates, bond }: NodeJson, index: number, all: NodeJson[]): Link[] => {
    const next = all[(index + 1) % all.length];
    return bond && next ? [{ from: candidates, to: next.candidates, isStrong: bond === "strong" }] : [];
  };
  if (nodes) return nodes.flatMap(fromNode);
  return chains.flatMap((chain) =>
    chain.flatMap((link) =>
      link.parents.map((parent) => ({ from: [chain[parent] ?? link], to: [link], isStrong: link.holds })),
    ),
  );
}

function distance([[x1, y1], [x2, y2]]: [Point, Point]): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

/** It joins the nearest members of two groups, and bows a little to miss the digits between. */
function Arrow({ link, step, drawing }: { link: Link; step: BoardStep; drawing: Drawing }): JSX.Element | null {
  const pairs = link.from.flatMap((from) =>
    link.to.map((to): [Point, Point] => [centreOf(from, step, drawing), centreOf(to, step, drawing)]),
  );
  const [ends] = pairs.sort((a, b) => distance(a) - distance(b));
  if (!ends || distance(ends) < 0.5) return null;
  const [[x1, y1], [x2, y2]] = ends;
  const length = distance(ends);
  const dx = (x2 - x1) / length;
  const dy = (y2 - y1) / length;
  const gap = 0.19;
  const bow = Math.min(0.3, length / 10);
  const tipX = x2 - dx * gap;
  const tipY = y2 - dy * gap;
  const barb = (turn: number): string => `${tipX - 0.13 * dx + turn * dy} ${tipY - 0.13 * dy - turn * dx}`;
  const bend = `${(x1 + x2) / 2 - dy * bow} ${(y1 + y2) / 2 + dx * bow}`;
  return (
    <>
      <path
        class={link.isStrong ? "strong" : "weak"}
        d={`M${x1 + dx * gap} ${y1 + dy * gap}Q${bend} ${tipX} ${tipY}`}
      />
      <path d={`M${barb(0.07)}L${tipX} ${tipY}L${barb(-0.07)}`} />
    </>
  );
}

function through(points: Point[]): string {
  return `M${points.join("L")}`;
}

interface LinksProps {
  drawing: Drawing;
  step?: BoardStep;
  /** The cells of each of a setter's lines. */
  lines: number[][];
}

export function Links({ drawing, step, lines }: LinksProps): JSX.Element {
  const middleOf = (cell: number): Point => {
    const [row = 0, column = 0] = drawing.cells[cell] ?? [];
    return [column + 0.5, row + 0.5];
  };
  const groups = step?.nodes?.filter(({ candidates }) => candidates.length > 1) ?? [];
  return (
    <>
      {lines.map((cells, index) => (
        <path key={index} class="sketch" d={through(cells.map(middleOf))} />
      ))}
      {step &&
        groups.map(({ candidates }, index) => (
          <path key={index} class="group" d={through(candidates.map((own) => centreOf(own, step, drawing)))} />
        ))}
      {step && linksOf(step).map((link, index) => <Arrow key={index} link={link} step={step} drawing={drawing} />)}
    </>
  );
}
