// Going through steps.
import type { BoardStep, CandidateJson, Effect, Explained } from "ninefold/play";
import type { Desk } from "../board/desk";
import { t } from "../language/language";
import { quick } from "../library/modules";
import { alternative, message, overlay, say, stepper, type Stepper } from "./task";

interface Steps {
  kind: Stepper["kind"];
  steps: BoardStep[];
  /** Where their eliminations can be applied. */
  desk?: Desk;
  first?: number;
  /** Where a path leads. */
  ending?: Explained;
  mistake?: string | null;
}

/** Takes what these steps rule out from the player's marks. It places no digit. */
function apply(desk: Desk, steps: BoardStep[]): void {
  const effectOf = (own: CandidateJson): Effect => [desk.drawing.value.indexOf(own), own.digit];
  desk.change(
    quick.eliminate(
      desk.board.value,
      steps.flatMap((step) => step.eliminations.map(effectOf)),
    ),
  );
}

function showStep(step: BoardStep, preface: string): void {
  overlay.value = { position: step.before, step, shaded: step.shaded };
  const title = `${step.title} (${step.rating.toFixed(1)})`;
  message.value = { title, text: preface + step.text, eureka: preface + step.eureka };
}

function showEnd({ end, isComplete }: Explained): void {
  overlay.value = { position: end };
  if (isComplete) say(t("Solved"), t("Every digit followed by logic."));
  else say(t("Stuck"), t("No technique that we know goes further."));
}

export function showSteps({ kind, steps, desk, first = 0, ending, mistake }: Steps): void {
  const last = ending ? steps.length : steps.length - 1;
  const go = (index: number): void => {
    if (index < 0 || index > last) return;
    const step = steps[index];
    const preface = mistake && index === 0 ? `${mistake} The steps start with every mistake undone.\n\n` : "";
    if (step) showStep(step, preface);
    else if (ending) showEnd(ending);
    stepper.value = { kind, steps, index, last, go };
    // A step of a hint rests on those before it.
    const needed = steps.slice(kind === "hint" ? 0 : index, index + 1);
    const canApply = desk && !mistake && step?.placements.length === 0 && step.eliminations.length > 0;
    alternative.value = canApply ? { label: t("Apply to my marks"), run: () => apply(desk, needed) } : undefined;
  };
  go(first);
}
