// Turns taps and drags on a board into cells.
import type { DOMAttributes } from "preact";
import type { Drawing } from "./drawing";

/** A drag takes a cell only near its centre, so that it can cross a corner. */
const REACH = 0.42;
/** A quick drag is followed in steps of this many cells. */
const STRIDE = 0.2;

type Place = [x: number, y: number];

export interface Strokes {
  /** `adds` says whether Shift or Ctrl is held. */
  start: (cell: number, adds: boolean) => void;
  /** A drag has reached another cell. */
  pass?: (cell: number) => void;
  end?: (wasDragged: boolean) => void;
}

let stroke: { last: number; place: Place; wasDragged: boolean } | undefined;

export function pointerHandlers(drawing: Drawing, strokes: Strokes): DOMAttributes<HTMLDivElement> {
  const placeOf = ({ currentTarget, clientX, clientY }: PointerEvent): Place => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = drawing.size[1] / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  };
  const cellAt = ([x, y]: Place): number => drawing.indexOf({ row: Math.floor(y) + 1, column: Math.floor(x) + 1 });
  const passOver = (place: Place): void => {
    const cell = cellAt(place);
    const isNearCentre = Math.hypot((place[0] % 1) - 0.5, (place[1] % 1) - 0.5) < REACH;
    if (!stroke || !strokes.pass || cell < 0 || !isNearCentre || cell === stroke.last) return;
    stroke = { ...stroke, last: cell, wasDragged: true };
    strokes.pass(cell);
  };
  return {
    onPointerDown(event) {
      const place = placeOf(event);
      const cell = cellAt(place);
      if (cell < 0 || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke = { last: cell, place, wasDragged: false };
      strokes.start(cell, event.shiftKey || event.ctrlKey || event.metaKey);
    },
    onPointerMove(event) {
      if (!stroke) return;
      const [x1, y1] = stroke.place;
      const [x2, y2] = placeOf(event);
      const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / STRIDE);
      for (let step = 1; step <= steps; step++) {
        passOver([x1 + ((x2 - x1) * step) / steps, y1 + ((y2 - y1) * step) / steps]);
      }
      stroke.place = [x2, y2];
    },
    onPointerUp() {
      if (stroke) strokes.end?.(stroke.wasDragged);
      stroke = undefined;
    },
    onPointerCancel() {
      stroke = undefined;
    },
  };
}
