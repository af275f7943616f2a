// Going through steps.
import type { BoardStep, Explained } from "ninefold/play";
import { message, overlay, say, stepper, type Stepper } from "../state/task";

interface Steps {
  kind: Stepper["kind"];
  steps: BoardStep[];
  first?: number;
  /** Where a path leads. */
  ending?: Explained;
  mistake?: string | null;
}

function showStep(step: BoardStep, preface: string): void {
  const { before, shaded } = step;
  overlay.value = before ? { position: before, step, shaded } : { shaded };
  const title = `${step.title} (${step.rating.toFixed(1)})`;
  message.value = { title, text: preface + step.text, eureka: preface + step.eureka };
}

function showEnd({ end, isComplete }: Explained): void {
  overlay.value = { position: end };
  if (isComplete) say("Solved", "Every digit followed by logic.");
  else say("Stuck", "No technique that we know goes further.");
}

export function showSteps({ kind, steps, first = 0, ending, mistake }: Steps): void {
  const last = ending ? steps.length : steps.length - 1;
  const go = (index: number): void => {
    if (index < 0 || index > last) return;
    const step = steps[index];
    const preface = mistake && index === 0 ? `${mistake} The steps start with every mistake undone.\n\n` : "";
    if (step) showStep(step, preface);
    else if (ending) showEnd(ending);
    stepper.value = { kind, steps, index, last, go };
  };
  go(first);
}
