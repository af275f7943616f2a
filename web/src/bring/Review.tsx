// The picture that a board was read from, until the player has compared the two.
import type { Board } from "ninefold/play";
import type { JSX } from "preact";
import { t } from "../language/language";
import { broughtDesk as desk } from "./draft";

/** A close-up shows this many cells each way. */
const CLOSE_CELLS = 3;

/** The board with its chosen cell taken as right. */
export function confirmed(board: Board): Board {
  return { ...board, doubtful: board.doubtful?.filter((cell) => cell !== desk.cursor) };
}

export function goToNextDoubt(): void {
  const [next] = desk.board.value.doubtful ?? [];
  if (next !== undefined) desk.choose(next);
}

/** A phone shows the part round the cursor, and a wide screen all of it. */
export function Review({ picture }: { picture: string }): JSX.Element {
  const { cells, size } = desk.drawing.value;
  const [row = 0, column = 0] = cells[desk.cursor] ?? [];
  const start = (line: number): number => Math.min(Math.max(line - 1, 0), size[0] - CLOSE_CELLS);
  const outline = (cell: number, kind: string): JSX.Element => (
    <rect key={kind + cell} class={kind} y={cells[cell]?.[0]} x={cells[cell]?.[1]} width="1" height="1" />
  );
  // pixels.ts leaves a border of 2% round the grid.
  const border = 0.02 * size[0];
  const view = (name: string, viewBox: string): JSX.Element => (
    <svg class={`photo ${name}`} viewBox={viewBox} role="img" aria-label={t("The grid in your picture")}>
      <image href={picture} x={-border} y={-border} width={size[0] + 2 * border} height={size[0] + 2 * border} />
      {desk.board.value.doubtful?.map((cell) => outline(cell, "unsure"))}
      {outline(desk.cursor, "chosen")}
    </svg>
  );
  return (
    <>
      {view("close-up", `${start(column)} ${start(row)} ${CLOSE_CELLS} ${CLOSE_CELLS}`)}
      {view("whole", `${-border} ${-border} ${size[0] + 2 * border} ${size[0] + 2 * border}`)}
    </>
  );
}
