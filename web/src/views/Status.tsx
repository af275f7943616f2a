import type { JSX } from "preact";
import { survey } from "../actions/setting";
import { clashes } from "../state/game";

function status(): [text: string, tone: string] {
  const { text, isFull } = clashes.value;
  if (text) return [`Clash: ${text}.`, "bad"];
  if (survey.value) return [survey.value.text, ""];
  return isFull ? ["Solved. Well done!", "good"] : ["", ""];
}

/** The line over the board, which is always in sight. */
export function Status(): JSX.Element {
  const [text, tone] = status();
  return (
    <p id="status" role="status" class={tone} title={text}>
      {text}
    </p>
  );
}
