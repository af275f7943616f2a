// The grid's lines and numbers, and the drawing of its rules. Lengths are in cells.
import type { Part } from "ninefold/play";
import type { JSX } from "preact";
import { backdrop, side } from "../state/game";

function PartView({ part }: { part: Part }): JSX.Element {
  if (part.kind === "text") return <Label at={part.at} size={part.size} fill={part.fill} text={part.text} />;
  const { path, fill, stroke, width, dashes } = part;
  return (
    <path
      d={path}
      fill={fill ?? "none"}
      stroke={stroke ?? undefined}
      stroke-width={width}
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

interface LabelProps {
  at: [number, number];
  size: number;
  fill: string;
  text: string;
}

/** It is set large and scaled down, since browsers have a smallest size of font. */
function Label({ at, size, fill, text }: LabelProps): JSX.Element {
  return (
    <text
      transform={`translate(${at.join(" ")}) scale(${size / 100})`}
      y="35"
      font-size="100"
      text-anchor="middle"
      fill={fill}
    >
      {text}
    </text>
  );
}

export function Backdrop({ gutter, shaded }: { gutter: number; shaded: number[] }): JSX.Element {
  const size = side.value;
  const { margins, under, borders, over } = backdrop.value;
  const lines = Array.from({ length: size }, (_, index) => index);
  const square = (cell: number): string => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`;
  const number = { size: Math.min(0.66 * gutter, 0.5), fill: "currentColor" };
  return (
    <>
      <rect class="ground" width={size} height={size} />
      <Parts parts={under} />
      <path class="shading" d={shaded.map(square).join("")} />
      <path class="thin" d={lines.map((line) => `M${line} 0v${size}M0 ${line}h${size}`).join("")} />
      <path class="thick" d={`${borders}M0 0h${size}v${size}H0z`} />
      <Parts parts={over} />
      <g class="numbers">
        {lines.map((line) => (
          <g key={line}>
            <Label {...number} text={`${line + 1}`} at={[line + 0.5, -margins[1] - 0.55 * gutter]} />
            <Label {...number} text={`${line + 1}`} at={[-margins[0] - 0.55 * gutter, line + 0.5]} />
          </g>
        ))}
      </g>
    </>
  );
}
