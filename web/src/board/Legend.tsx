import type { JSX } from "preact";
import { Parts } from "./Backdrop";
import type { Drawing } from "./drawing";

/** A board's rules in words, each beside what it looks like. */
export function Legend({ drawing }: { drawing: Drawing }): JSX.Element | null {
  if (drawing.legend.length === 0) return null;
  return (
    <ul id="rules" lang="en">
      {drawing.legend.map(({ text, sample }, index) => (
        <li key={index}>
          {sample.length > 0 && (
            <svg viewBox="-1.3 -0.65 2.6 1.3" aria-hidden="true">
              <Parts parts={sample} />
            </svg>
          )}
          {text}
        </li>
      ))}
    </ul>
  );
}
