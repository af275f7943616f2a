// The board: labelled cells between a drawing of the rules and a drawing of a step.
import type { JSX } from "preact";
import { review } from "../actions/photo";
import { path, survey } from "../actions/setting";
import { backdrop, board, clashes, mode, selected, side } from "../state/game";
import { overlay } from "../state/task";
import { Backdrop } from "./Backdrop";
import { Cell, type Scene } from "./Cell";
import { Links } from "./Links";
import { strokeHandlers } from "./strokes";

function scene(): Scene {
  const { givens, entries } = board.value;
  const position = overlay.value.position ?? survey.value?.position;
  const values = givens.map((given, cell) => given || (position?.values ?? entries)[cell] || 0);
  return {
    ...overlay.value,
    position,
    values,
    like: values[selected.value] ?? 0,
    clashing: overlay.value.position ? [] : clashes.value.cells,
    doubtful: review.value?.doubtful ?? [],
    drawn: path.value,
  };
}

export function BoardView(): JSX.Element {
  const size = side.value;
  const { margins, markGrid, isCrowded, under, over } = backdrop.value;
  const [left, top, right, bottom] = margins;
  // Lengths are in cells. The numbers of the rows and columns lie beyond any outside clues.
  const gutter = 0.045 * size;
  const span = size + 1.15 * gutter + Math.max(left + right, top + bottom);
  const viewBox = [-left - gutter, -top - gutter, span, span].join(" ");
  const style = {
    "--span": span,
    "--side": size,
    "--left": left + gutter,
    "--top": top + gutter,
    "--mark-rows": markGrid[0],
    "--mark-columns": markGrid[1],
  };
  const classes = [
    under.length + over.length > 0 && "paper",
    isCrowded && "crowded",
    mode.value === "rules" && "drawing",
    clashes.value.isFull && !clashes.value.text && "finished",
  ];
  const shown = scene();
  const lines = Array.from({ length: size }, (_, index) => index);
  return (
    <div class={["frame", ...classes].filter(Boolean).join(" ")} style={style}>
      <svg viewBox={viewBox} aria-hidden="true">
        <Backdrop gutter={gutter} shaded={shown.shaded ?? []} />
      </svg>
      <div
        id="board"
        role="grid"
        aria-label="Sudoku board"
        data-box={`${board.value.boxRows}x${board.value.boxColumns}`}
        {...(mode.value === "rules" && strokeHandlers)}
      >
        {lines.map((row) => (
          <div role="row" key={row}>
            {lines.map((column) => (
              <Cell key={column} cell={row * size + column} scene={shown} />
            ))}
          </div>
        ))}
      </div>
      <svg id="links" viewBox={viewBox} aria-hidden="true">
        <Links step={shown.step} drawn={shown.drawn} />
      </svg>
    </div>
  );
}
