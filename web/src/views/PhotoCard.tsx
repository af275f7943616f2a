// The picture that a board was read from, until the player has compared the two.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { confirm, endReview, review } from "../actions/photo";
import { selected, side } from "../state/game";
import { plural } from "../words";
import { Card } from "./widgets";

export function PhotoCard(): JSX.Element | null {
  const content = useRef<HTMLDivElement>(null);
  // This comes after the message has been brought into sight.
  useEffect(() => content.current?.scrollIntoView({ block: "nearest" }), [review.value?.id]);
  if (!review.value) return null;
  const { picture, doubtful } = review.value;
  const cell = doubtful.includes(selected.value) ? selected.value : doubtful[0];
  const place = (own: number): [row: number, column: number] => [Math.floor(own / side.value), own % side.value];
  const name = (own: number): string => `r${place(own)[0] + 1}c${place(own)[1] + 1}`;
  const outline = (own: number, kind: string): JSX.Element => (
    <rect key={kind + own} class={kind} y={place(own)[0]} x={place(own)[1]} width="1" height="1" />
  );
  return (
    <Card title="Your picture">
      <div class="photo" ref={content}>
        <figure>
          <img src={picture} alt="The grid in your picture" />
          <svg viewBox={`0 0 ${side.value} ${side.value}`} aria-hidden="true">
            {doubtful.map((own) => outline(own, "unsure"))}
            {outline(selected.value, "chosen")}
          </svg>
        </figure>
        <div>
          <p class="note">
            {doubtful.length > 0 ? `${plural(doubtful.length, "cell")} to confirm.` : "No cell is in doubt."} Type over
            any that is wrong.
          </p>
          {cell !== undefined && (
            <button class="primary" onClick={() => confirm(cell)}>{`${name(cell)} is right`}</button>
          )}
          <button onClick={endReview}>It all matches</button>
        </div>
      </div>
    </Card>
  );
}
