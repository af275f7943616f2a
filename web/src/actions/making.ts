// New boards: generated, empty, or set up for practice.
import { quick } from "../library/modules";
import { backdrop, board, load, replace } from "../state/game";
import { engine, followUp, run, say, wait } from "../state/task";
import { listSteps } from "./help";
import { select } from "./typing";

export const menu = quick.menu();

function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The board's rules as a paragraph, which a phone has no room to keep in sight. */
export function rulesInWords(): string {
  return backdrop.value.legend.map(({ text }) => text).join(" ");
}

export function generate(level: string, kind: string | undefined): void {
  run(async () => {
    load(await wait(engine.playing.generate(level, kind, newSeed())));
    say("New puzzle", `Its level is ${level}. ${rulesInWords()}`);
  });
}

export function empty(box: string): void {
  run(() => {
    load(quick.blank(box));
    select(0, true);
  });
}

export function practise(technique: string, title: string): void {
  run(async () => {
    load(await wait(engine.playing.practice(technique, newSeed())));
    say(`Practice: ${title}`, "The puzzle has been played up to where this technique is needed. Can you find it?");
    followUp.value = { label: "Show me", run: () => listSteps(technique) };
  });
}

export function fillInMarks(): void {
  run(() => replace({ ...board.value, marks: quick.candidates(board.value).marks }));
}
