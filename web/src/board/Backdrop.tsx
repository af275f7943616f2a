// The grid's lines and numbers, and the drawing of its rules. Lengths are in cells.
import type { Part } from "ninefold/play";
import type { JSX } from "preact";
import type { Drawing } from "./drawing";

/** The dark board's own ground and ink, as theme.css has them. */
const DARK_GROUND = [0x1e, 0x22, 0x2b];
const DARK_INK = [0xe9, 0xeb, 0xf0];

/** A colour of white paper for a dark board: as far from the ground as it was from white, and of the same hue. */
function onDark(colour: string): string {
  const channels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  const grey = (Math.max(...channels) + Math.min(...channels)) / 2;
  const depth = (1 - grey / 255) ** 0.85;
  const shifted = channels.map((own, index) => {
    const [ground = 0, ink = 0] = [DARK_GROUND[index], DARK_INK[index]];
    return Math.round(ground + depth * (ink - ground) + 0.7 * (own - grey));
  });
  return `rgb(${shifted.join(" ")})`;
}

/** board.css picks the light or the dark one. A dot stays black or white, since the rules call it so. */
function paint(fill: string | null, stroke: string | null, isDot = false): Record<string, string> {
  return {
    "--fill": fill ?? "none",
    "--stroke": stroke ?? "none",
    "--dark-fill": fill ? (isDot ? fill : onDark(fill)) : "none",
    "--dark-stroke": isDot ? "var(--ink)" : stroke ? onDark(stroke) : "none",
  };
}

interface LabelProps {
  at: [number, number];
  size: number;
  text: string;
  fill?: string;
}

/** It is set large and scaled down, since browsers have a smallest size of font. */
function Label({ at, size, fill, text }: LabelProps): JSX.Element {
  return (
    <text
      class={fill && "part"}
      style={fill && paint(fill, null)}
      transform={`translate(${at.join(" ")}) scale(${size / 100})`}
      y="35"
      font-size="100"
      text-anchor="middle"
    >
      {text}
    </text>
  );
}

function PartView({ part }: { part: Part }): JSX.Element {
  if (part.kind === "text") return <Label at={part.at} size={part.size} fill={part.fill} text={part.text} />;
  const { path, fill, stroke, width, dashes, dot } = part;
  return (
    <path
      class="part"
      style={paint(fill, stroke, dot)}
      d={path}
      stroke-width={width || 0.02}
      stroke-linejoin="round"
      stroke-linecap={dashes?.[0] ? "butt" : "round"}
      stroke-dasharray={dashes?.join(" ")}
      stroke-dashoffset={dashes ? dashes[0] / 2 : undefined}
    />
  );
}

export function Parts({ parts }: { parts: Part[] }): JSX.Element {
  return (
    <>
      {parts.map((part, index) => (
        <PartView key={index} part={part} />
      ))}
    </>
  );
}

export function squaresOf({ cells }: Drawing, wanted: Iterable<number> = cells.keys()): string {
  return Array.from(wanted, (cell) => `M${cells[cell]?.[1]} ${cells[cell]?.[0]}h1v1h-1z`).join("");
}

/** The numbers of the rows and the columns, in a gutter beyond any outside clues. */
export function Numbers({ drawing, gutter }: { drawing: Drawing; gutter: number }): JSX.Element {
  const { size, margins } = drawing;
  const label = (line: number, at: [number, number]): JSX.Element => (
    <Label key={at.join()} size={Math.min(0.7 * gutter, 0.5)} text={`${line + 1}`} at={at} />
  );
  return (
    <g class="numbers">
      {Array.from({ length: size[0] }, (_, row) => label(row, [-margins[0] - 0.55 * gutter, row + 0.5]))}
      {Array.from({ length: size[1] }, (_, column) => label(column, [column + 0.5, -margins[1] - 0.55 * gutter]))}
    </g>
  );
}

/** The children tint cells, between the shades of the rules and the lines. */
export function Backdrop({ drawing, children }: { drawing: Drawing; children?: JSX.Element[] }): JSX.Element {
  return (
    <>
      <path class="ground" d={squaresOf(drawing)} />
      <Parts parts={drawing.under} />
      {children}
      <path class="thin" d={squaresOf(drawing)} />
      <path class="thick" d={drawing.borders} />
      <Parts parts={drawing.over} />
    </>
  );
}
