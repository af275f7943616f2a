// A board: labelled cells between a drawing of the rules and a drawing of a step.
import type { Board, Position } from "ninefold/play";
import type { JSX } from "preact";
import { t } from "../language/language";
import { overlay } from "../task/task";
import { Backdrop, Numbers, squaresOf } from "./Backdrop";
import { Cell, type Scene } from "./Cell";
import type { Desk } from "./desk";
import { drawingOf } from "./drawing";
import { focusBoard } from "./keys";
import { Links } from "./Links";
import { pointerHandlers, type Strokes } from "./strokes";

const COLOURS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface BoardProps {
  board: Board;
  /** Without one, the board is only to look at. */
  desk?: Desk;
  /** Without these, a tap chooses one cell. */
  strokes?: Strokes;
  /** What shows when no task has a position of its own. */
  position?: Position;
  /** The digit whose copies stand out, if not that of the cursor. */
  like?: number;
  shadesHouses?: boolean;
  doubtful?: number[];
  spare?: number[];
  /** A setter's strokes, and whether their order matters. */
  sketch?: { strokes: number[][]; isLine: boolean };
}

function sceneOf({ board, desk, position: usual, like, doubtful = [], spare = [], sketch }: BoardProps): Scene {
  const position = overlay.value.position ?? usual;
  const values = board.givens.map((given, cell) => given || (position?.values ?? board.entries)[cell] || 0);
  const chosen = desk?.chosen.value ?? [];
  return {
    ...overlay.value,
    board,
    drawing: drawingOf(board),
    position,
    values,
    chosen,
    like: like ?? (chosen.length === 1 ? (values[chosen[0] ?? 0] ?? 0) : 0),
    clashing: overlay.value.position ? [] : (desk?.clashes.value.cells ?? []),
    doubtful,
    spare,
    drawn: sketch?.strokes.flat() ?? [],
    // A screen reader moves the focus without a pointer or a key.
    onFocus: desk && ((cell) => chosen.includes(cell) || desk.choose(cell)),
  };
}

function tintsOf({ board, drawing, chosen, shaded = [], step }: Scene, shadesHouses: boolean): JSX.Element[] {
  const cursor = shadesHouses && chosen.length === 1 && !step ? (chosen[0] ?? -1) : -1;
  const seen = new Set(drawing.houses.filter((house) => house.includes(cursor)).flat());
  const ofColour = (colour: number): number[] =>
    [...board.givens.keys()].filter((cell) => board.colours?.[cell] === colour);
  return [
    <path key="houses" class="houses" d={squaresOf(drawing, seen)} />,
    ...(board.colours ? COLOURS : []).map((colour) => (
      <path key={colour} class="colour" data-colour={colour} d={squaresOf(drawing, ofColour(colour))} />
    )),
    <path key="shading" class="shading" d={squaresOf(drawing, shaded)} />,
  ];
}

export function BoardView(props: BoardProps): JSX.Element {
  const { desk, sketch } = props;
  const scene = sceneOf(props);
  const { drawing } = scene;
  const [rows, columns] = drawing.size;
  const [left, top, right, bottom] = drawing.margins;
  // Lengths are in cells.
  const gutter = 0.036 * Math.max(rows, columns);
  const [width, height] = [columns + 1.15 * gutter + left + right, rows + 1.15 * gutter + top + bottom];
  const viewBox = [-left - gutter, -top - gutter, width, height].join(" ");
  const style = {
    "--width": width,
    "--height": height,
    "--rows": rows,
    "--columns": columns,
    "--left": left + gutter,
    "--top": top + gutter,
    "--mark-rows": drawing.markGrid[0],
    "--mark-columns": drawing.markGrid[1],
  };
  const isFinished = desk?.clashes.value.isFull && !desk.clashes.value.text;
  const strokes = props.strokes ?? (desk && { start: (cell: number) => desk.choose(cell) });
  const focusing = strokes && {
    ...strokes,
    end(wasDragged: boolean) {
      strokes.end?.(wasDragged);
      focusBoard();
    },
  };
  const cellsOf = (row: number): number[] =>
    [...drawing.cells.keys()].filter((cell) => drawing.cells[cell]?.[0] === row);
  return (
    <div class="stage">
      <div class={`frame ${drawing.isCrowded ? "crowded" : ""} ${isFinished ? "finished" : ""}`} style={style}>
        <svg viewBox={viewBox} aria-hidden="true">
          <Backdrop drawing={drawing}>{tintsOf(scene, props.shadesHouses ?? false)}</Backdrop>
          <Numbers drawing={drawing} gutter={gutter} />
        </svg>
        <div
          id="board"
          role="grid"
          aria-label={t("Sudoku board")}
          aria-multiselectable={!!props.strokes}
          aria-readonly={!desk}
          data-box={`${props.board.boxRows}x${props.board.boxColumns}`}
          {...(focusing && pointerHandlers(drawing, focusing))}
        >
          {Array.from({ length: rows }, (_, row) => (
            <div role="row" key={row}>
              {cellsOf(row).map((cell) => (
                <Cell key={cell} cell={cell} scene={scene} />
              ))}
            </div>
          ))}
        </div>
        <svg id="links" viewBox={viewBox} aria-hidden="true">
          <Links drawing={drawing} step={scene.step} lines={sketch?.isLine ? sketch.strokes : []} />
        </svg>
      </div>
    </div>
  );
}

/** A small picture of a board, for a list. */
export function Thumbnail({ board }: { board: Board }): JSX.Element {
  const drawing = drawingOf(board);
  const filled = (digits: number[]): string =>
    squaresOf(
      drawing,
      [...digits.keys()].filter((cell) => digits[cell]),
    );
  return (
    <svg class="thumbnail" viewBox={`-0.1 -0.1 ${drawing.size[1] + 0.2} ${drawing.size[0] + 0.2}`} aria-hidden="true">
      <Backdrop drawing={drawing}>
        {[
          <path key="givens" class="givens" d={filled(board.givens)} />,
          <path key="entries" class="entries" d={filled(board.entries)} />,
        ]}
      </Backdrop>
    </svg>
  );
}
