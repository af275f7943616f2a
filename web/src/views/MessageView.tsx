import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mode, type Mode } from "../state/game";
import { alternative, message, overlay, reset, stepper } from "../state/task";
import { IconButton } from "./widgets";

const ADVICE: Record<Mode, string> = {
  givens:
    "Stuck on a Sudoku? Type it in reading order, with 0 or space for a blank. Or paste it, drop a file or take a photo. Nothing leaves your browser.",
  entries: "Choose a cell, and then a digit. With a keyboard, the arrows move, and Shift makes a pencil mark.",
  marks: "Choose a cell. A digit then adds its pencil mark, or takes it away.",
  rules:
    "Choose a tool. Drag through cells or tap them in order, and press Add. With a keyboard, space or Shift and an arrow takes a cell, and Enter adds. The small digits are those that some solution has.",
};

const wantsEureka = signal(false);

function Key(): JSX.Element {
  return (
    <p class="note">
      <span class="mark pattern">5</span> pattern <span class="mark removed">5</span> removed{" "}
      <span class="mark placed">5</span> placed. A solid arrow is a strong link, and a dashed one weak. A band joins a
      group, and each set or colour has a tint.
    </p>
  );
}

function Link({ href }: { href: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), [href]);
  return <input ref={field} aria-label="The link" readOnly value={href} />;
}

export function MessageView(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const shown = message.value;
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [shown]);
  const text = (wantsEureka.value && shown?.eureka) || shown?.text;
  const steps = stepper.value;
  const hasCount = steps && steps.last > 0 && steps.index < steps.steps.length;
  return (
    <div class="words" ref={box} tabIndex={0} role="group" aria-label="Message">
      {(shown || overlay.value.position) && <IconButton icon="close" label="Back to my grid" onClick={reset} />}
      {hasCount && <span id="step-count">{`Step ${steps.index + 1} of ${steps.steps.length}`}</span>}
      <div class="message" role="status">
        {shown && <h2>{shown.title}</h2>}
        {shown?.link && <Link href={shown.link} />}
        {text && <p>{text}</p>}
      </div>
      {!shown && <p class="note">{ADVICE[mode.value]}</p>}
      {alternative.value && (
        <button class="quiet" onClick={alternative.value.run}>
          {alternative.value.label}
        </button>
      )}
      {shown?.eureka && (
        <button class="quiet" onClick={() => (wantsEureka.value = !wantsEureka.value)}>
          {wantsEureka.value ? "In words" : "In Eureka notation"}
        </button>
      )}
      {overlay.value.step && <Key />}
      {/r\d+c\d|box \d/.test(text ?? "") && <p class="note">r4c3 is row 4, column 3. Boxes count in reading order.</p>}
    </div>
  );
}
