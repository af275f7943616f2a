// One task at a time, and what it shows: a message, buttons that carry it on, and an overlay on the board.
import { batch, signal } from "@preact/signals";
import type { BoardStep, Position } from "ninefold/play";
import { t } from "../language/language";
import { Cancelled, Engine } from "../library/engine";
import { sentence } from "../words";

/** Work that ends sooner than this never shows its Cancel button. */
const BUSY_DELAY_MS = 250;

export interface Action {
  label: string;
  run: () => void;
}

export interface Message {
  title: string;
  text: string;
  /** The same in Eureka notation. */
  eureka?: string;
  /** A link for the player to copy by hand. */
  link?: string;
  /** Whether it is good news or bad. */
  tone?: "good" | "bad";
}

/** What is shown over the player's own grid, until they change it. */
export interface Overlay {
  position?: Position;
  step?: BoardStep;
  shaded?: number[];
  faults?: number[];
}

export interface Stepper {
  /** A path's steps follow each other. Choices all start from one position. */
  kind: "hint" | "path" | "choices";
  steps: BoardStep[];
  index: number;
  /** A path has one more stop than steps: where it leads. */
  last: number;
  go: (index: number) => void;
}

export const engine = new Engine();
export const message = signal<Message | undefined>(undefined);
export const overlay = signal<Overlay>({});
export const stepper = signal<Stepper | undefined>(undefined);
/** The button that carries the task on, and a second thing that can be done with it. */
export const followUp = signal<Action | undefined>(undefined);
export const alternative = signal<Action | undefined>(undefined);
export const isBusy = signal(false);
/** On a phone, long words may take the place of the pad. */
export const isReading = signal(false);

let task = new AbortController();

export function say(title: string, text = "", tone?: Message["tone"]): void {
  message.value = { title, text, tone };
}

/** Ends the task, and goes back to the player's own grid. */
export function reset(): void {
  task.abort();
  task = new AbortController();
  engine.cancel();
  batch(() => {
    message.value = stepper.value = followUp.value = alternative.value = undefined;
    overlay.value = {};
    isReading.value = false;
  });
}

/** Ends the task before, and runs a new one. Its signal fires when it is ended in its turn. */
export function run(work: (ended: AbortSignal) => void | Promise<void>): void {
  reset();
  const ended = task.signal;
  (async () => work(ended))().catch((error: Error) => {
    if (!(error instanceof Cancelled)) say(t("That did not work"), sentence(error.message), "bad");
    else if (!ended.aborted) say(t("Cancelled"));
  });
}

/** Offers to cancel an answer that is slow in coming. */
export async function wait<T>(answer: Promise<T>): Promise<T> {
  const timer = setTimeout(() => (isBusy.value = true), BUSY_DELAY_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    isBusy.value = false;
  }
}
