// The buttons that ask for help, the message, and the buttons that carry a task on.
import type { BoardStep } from "ninefold/play";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { check, explain, hint, listSteps, solve } from "../actions/help";
import { labels } from "../state/game";
import { engine, followUp, isBusy, message, stepper, type Stepper } from "../state/task";
import { MessageView } from "./MessageView";

/** Enough of a step to pick it from a list. */
function summaryOf({ title, placements, eliminations }: BoardStep): string {
  const effects = placements.length > 0 ? placements : eliminations;
  const sign = placements.length > 0 ? "=" : "≠";
  const words = effects.map(({ row, column, digit }) => `r${row}c${column}${sign}${labels.value[digit - 1]}`);
  return `${title}: ${words.slice(0, 3).join(", ")}${words.length > 3 ? ", …" : ""}`;
}

/** On a phone the cards are out of sight, and these lead to them. */
function Openers(): JSX.Element {
  const showCards = (): void => document.querySelector(".cards")?.scrollIntoView({ behavior: "smooth" });
  return (
    <>
      <button class="opener" onClick={() => document.querySelector<HTMLElement>("#camera")?.click()}>
        Scan a puzzle
      </button>
      <button class="opener half" onClick={showCards}>
        More ↓
      </button>
    </>
  );
}

/** The wide button or list at the start of the row. */
function Lead(): JSX.Element {
  if (followUp.value) {
    return (
      <button id="follow-up" class="primary" onClick={followUp.value.run}>
        {followUp.value.label}
      </button>
    );
  }
  if (!stepper.value) return message.value || isBusy.value ? <span /> : <Openers />;
  const { kind, steps, index, last, go } = stepper.value;
  if (kind === "choices") {
    return (
      <select
        aria-label="Steps of this position"
        value={index}
        onChange={(event) => go(Number(event.currentTarget.value))}
      >
        {steps.map((step, at) => (
          <option key={at} value={at}>
            {summaryOf(step)}
          </option>
        ))}
      </select>
    );
  }
  const harder = steps.findIndex((step, at) => at > index && !step.isSingle);
  return (
    <button aria-disabled={index === last} onClick={() => go(harder < 0 ? last : harder)}>
      Skip singles
    </button>
  );
}

function Paging({ index, last, go }: Stepper): JSX.Element {
  return (
    <>
      <button aria-disabled={index === 0} onClick={() => go(index - 1)}>
        Back
      </button>
      <button aria-disabled={index === last} onClick={() => go(index + 1)}>
        Next
      </button>
    </>
  );
}

export function Help(): JSX.Element {
  const answer = useRef<HTMLDivElement>(null);
  // On a phone, the button that asked may be far below. Where the answer is in sight, nothing moves.
  useLayoutEffect(() => {
    if (message.value || isBusy.value) answer.current?.scrollIntoView({ block: "nearest" });
  }, [message.value, isBusy.value]);
  return (
    <section id="help" class="card" aria-label="Help">
      <div class="asks">
        <button class="primary" onClick={() => hint()}>
          Hint
        </button>
        <button onClick={check}>Check</button>
        <button onClick={explain}>Explain</button>
        <button onClick={solve}>Solve</button>
        <button onClick={() => listSteps()}>All steps</button>
      </div>
      <div class="answer" ref={answer}>
        <MessageView />
        <div class="actions">
          <Lead />
          {stepper.value && stepper.value.last > 0 && <Paging {...stepper.value} />}
          {isBusy.value && (
            <button class="half" onClick={() => engine.cancel()}>
              Working… Cancel
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
