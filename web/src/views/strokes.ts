// Turns a setter's taps and drags into cells.
import { endStroke, extendPath, path, togglePath } from "../actions/setting";
import { side } from "../state/game";

/** A drag takes a cell only near its centre, so that a line can cross a corner. */
const REACH = 0.42;
/** A quick drag is followed in steps of this many cells. */
const STRIDE = 0.2;

type Place = [x: number, y: number];

let stroke: { first: number; place: Place; wasDragged: boolean } | undefined;

function placeOf({ currentTarget, clientX, clientY }: PointerEvent): Place {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  const scale = side.value / width;
  return [(clientX - left) * scale, (clientY - top) * scale];
}

function cellAt([x, y]: Place): number | undefined {
  const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < side.value;
  return isInside ? Math.floor(y) * side.value + Math.floor(x) : undefined;
}

function passOver(place: Place): void {
  const cell = cellAt(place);
  const isNearCentre = Math.hypot((place[0] % 1) - 0.5, (place[1] % 1) - 0.5) < REACH;
  if (!stroke || cell === undefined || !isNearCentre || cell === stroke.first) return;
  stroke.wasDragged = true;
  extendPath(stroke.first);
  // Going back over the line rubs out its end.
  if (cell === path.value.at(-2)) path.value = path.value.slice(0, -1);
  else extendPath(cell);
}

export const strokeHandlers = {
  onPointerDown(event: PointerEvent): void {
    const place = placeOf(event);
    const first = cellAt(place);
    if (first === undefined || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke = { first, place, wasDragged: false };
  },

  onPointerMove(event: PointerEvent): void {
    if (!stroke) return;
    const [x1, y1] = stroke.place;
    const [x2, y2] = placeOf(event);
    const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / STRIDE);
    for (let step = 1; step <= steps; step++)
      passOver([x1 + ((x2 - x1) * step) / steps, y1 + ((y2 - y1) * step) / steps]);
    stroke.place = [x2, y2];
  },

  onPointerUp(): void {
    if (!stroke) return;
    if (!stroke.wasDragged) togglePath(stroke.first);
    endStroke(stroke.wasDragged);
    stroke = undefined;
  },

  onPointerCancel(): void {
    stroke = undefined;
  },
};
