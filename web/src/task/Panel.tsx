// What a task says, and the buttons that carry it on. Its size never changes, so nothing moves under a finger.
import { signal } from "@preact/signals";
import type { BoardStep } from "ninefold/play";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tintedSets } from "../board/Cell";
import type { Drawing } from "../board/drawing";
import { focusBoard } from "../board/keys";
import { t } from "../language/language";
import { Button, IconButton } from "../shell/widgets";
import { titleOf } from "../words";
import {
  alternative,
  engine,
  followUp,
  isBusy,
  isReading,
  message,
  overlay,
  reset,
  stepper,
  type Stepper,
} from "./task";

const wantsEureka = signal(false);

/** The name that a step's words give one of its sets. */
function nameOf(role: string, place: number, count: number): string {
  return count > 1 && !["base", "fin"].includes(role) ? `${titleOf(role)} ${"ABCDEFGH"[place] ?? ""}` : titleOf(role);
}

function Key({ step, drawing }: { step: BoardStep; drawing: Drawing }): JSX.Element {
  const sets = tintedSets(step);
  const entries = sets.map(({ role, tint, candidates }, index) => {
    const alike = sets.filter((own) => own.role === role);
    const cells = [...new Set(candidates.map((own) => drawing.nameOf(drawing.indexOf(own))))];
    const where = role === "base" ? "" : ` (${cells.slice(0, 3).join(", ")}${cells.length > 3 ? ", …" : ""})`;
    return [
      nameOf(
        role,
        alike.findIndex((own) => own === sets[index]),
        alike.length,
      ) + where,
      tint,
    ] as const;
  });
  return (
    <p class="note key">
      {[...new Map(entries)].map(([name, tint]) => (
        <span key={name} lang="en">
          <span class="mark" data-tint={tint} /> {name}
        </span>
      ))}
      {(["pattern", "removed", "placed"] as const).map((role) => (
        <span key={role}>
          <span class={`mark ${role}`} /> {t(role)}
        </span>
      ))}
      {(step.nodes ?? step.chains) && <span>{t("A solid arrow is a strong link, and a dashed one weak.")}</span>}
    </p>
  );
}

function Link({ href }: { href: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.select(), [href]);
  return <textarea ref={field} rows={2} aria-label={t("Text to copy")} readOnly value={href} />;
}

/** Enough of a step to pick it from a list. */
function summaryOf({ title, placements, eliminations, houses }: BoardStep, { labels }: Drawing): string {
  const effects = placements.length > 0 ? placements : eliminations;
  const sign = placements.length > 0 ? "=" : "≠";
  const words = effects.map(({ row, column, digit }) => `r${row}c${column}${sign}${labels[digit - 1]}`);
  const house = houses.length === 1 && houses[0] ? ` (${houses[0].kind} ${houses[0].number})` : "";
  return `${title}: ${words.slice(0, 3).join(", ")}${words.length > 3 ? ", …" : ""}${house}`;
}

function Paging({
  steps: { kind, steps, index, last, go },
  drawing,
}: {
  steps: Stepper;
  drawing: Drawing;
}): JSX.Element {
  const harder = steps.findIndex((step, at) => at > index && !step.isSingle);
  return (
    <>
      {kind === "choices" && (
        <select
          aria-label={t("Steps of this position")}
          value={index}
          onChange={(event) => go(Number(event.currentTarget.value))}
        >
          {steps.map((step, at) => (
            <option key={at} value={at}>
              {summaryOf(step, drawing)}
            </option>
          ))}
        </select>
      )}
      {kind === "path" && (
        <Button label={t("Skip singles")} isOff={index === last} onClick={() => go(harder < 0 ? last : harder)} />
      )}
      <IconButton icon="back" label={t("Back")} isOff={index === 0} onClick={() => go(index - 1)} />
      <IconButton icon="next" label={t("Next")} isOff={index === last} onClick={() => go(index + 1)} />
    </>
  );
}

function close(): void {
  reset();
  focusBoard();
}

interface PanelProps {
  drawing: Drawing;
  /** What stays beside a message. */
  standing?: ComponentChildren;
  /** What shows when there is no message, or after one that is the screen's own. */
  children?: ComponentChildren;
  /** The screen's own buttons. They give way to those of a task. */
  actions?: ComponentChildren;
  /** Whether the message is the screen's own, and so cannot be closed. */
  isFixed?: boolean;
}

export function Panel({ drawing, standing, children, actions, isFixed }: PanelProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [shown, steps] = [message.value, stepper.value];
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
    // The button that had the focus may have gone with its message.
    if (document.activeElement === document.body) focusBoard();
  }, [shown]);
  const text = (wantsEureka.value && shown?.eureka) || shown?.text;
  const hasPages = steps && steps.last > 0;
  return (
    <section class="panel" aria-label={t("Messages")}>
      <div class="words" ref={box} tabIndex={0} role="group" aria-label={t("Message")}>
        {(shown ?? overlay.value.position) && !isFixed && (
          <IconButton icon="close" label={t("Back to my grid")} onClick={close} />
        )}
        {(shown ?? drawing.legend[0]) && (
          <IconButton
            icon={isReading.value ? "shrink" : "grow"}
            label={t("More room for the words")}
            isOn={isReading.value}
            onClick={() => (isReading.value = !isReading.value)}
          />
        )}
        {(isFixed || !shown) && standing}
        <div class="message" role="status">
          {shown && (
            <h2 class={shown.tone}>
              {shown.title}
              {hasPages && steps.index < steps.steps.length && (
                <small id="step-count">{t("Step {} of {}", steps.index + 1, steps.steps.length)}</small>
              )}
            </h2>
          )}
          {text && <p>{text}</p>}
          {shown?.link && <Link href={shown.link} />}
        </div>
        {shown && !isFixed && standing}
        {(isFixed || !shown) && children}
        {shown?.eureka && (
          <button class="quiet" onClick={() => (wantsEureka.value = !wantsEureka.value)}>
            {t(wantsEureka.value ? "In words" : "In Eureka notation")}
          </button>
        )}
        {overlay.value.step && <Key step={overlay.value.step} drawing={drawing} />}
        {/r\d+c\d|box \d/.test(text ?? "") && (
          <p class="note">{t("r4c3 is row 4, column 3. Boxes count in reading order.")}</p>
        )}
      </div>
      <div class="actions">
        {isBusy.value ? (
          <Button label={t("Working… Cancel")} onClick={() => engine.cancel()} />
        ) : (
          <>
            {followUp.value && (
              <Button id="follow-up" isPrimary label={followUp.value.label} onClick={followUp.value.run} />
            )}
            {!followUp.value && (isFixed || !hasPages) && actions}
            {alternative.value && <Button label={alternative.value.label} onClick={alternative.value.run} />}
            {hasPages && <Paging steps={steps} drawing={drawing} />}
          </>
        )}
      </div>
    </section>
  );
}
