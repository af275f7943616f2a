// What a draft leaves open. It is worked out again after each change.
import { effect, signal, untracked } from "@preact/signals";
import type { Board, Clues, Counted, Position, Suggestion } from "ninefold/play";
import { isPuzzle } from "../board/desk";
import { Cancelled, Engine } from "../library/engine";
import { sentence } from "../words";
import { draftDesk as desk } from "./draft";
import { clear, drawer, listed, sketch } from "./sketching";

/** Each part comes when it is ready. */
export interface Survey {
  counted?: Counted;
  /** Why there is no count. */
  error?: string;
  candidates?: Position;
  /** The rules that nothing could meet, if there is no solution. */
  impossible?: number[];
  /** If there is one. */
  redundant?: Clues;
  /** If there are several. */
  suggestions?: Suggestion[];
}

export const survey = signal<Survey>({});
/** A draft with one solution would show its whole answer, so this is off at first. */
export const showsCandidates = signal(false);

/** It has a worker of its own, which each change stops. */
const surveyor = new Engine();

async function takeSurvey(board: Board, withCandidates: boolean): Promise<void> {
  const add = (part: Survey): void => void (survey.value = { ...survey.peek(), ...part });
  const counted = await surveyor.solving.count(board);
  add({ counted });
  if (counted.solutions === 0) return add({ impossible: await surveyor.solving.impossible(board) });
  if (withCandidates) add({ candidates: await surveyor.solving.trueCandidates(board) });
  if (counted.solutions === 1) add({ redundant: await surveyor.solving.redundant(board) });
  else if (isPuzzle(board)) add({ suggestions: await surveyor.solving.suggest(board) });
}

/** Gives the way to stop. */
export function startSurveying(): () => void {
  let before = desk.board.peek();
  return effect(() => {
    const board = desk.board.value;
    // After an Undo, the index of the rule in hand may be another's.
    if (board !== before && sketch.peek().replaces !== undefined) untracked(clear);
    before = board;
    survey.value = {};
    drawer.solving.listRules(board).then(
      (rules) => (listed.value = rules),
      () => {},
    );
    takeSurvey(board, showsCandidates.value).catch((error: Error) => {
      if (!(error instanceof Cancelled)) survey.value = { ...survey.peek(), error: sentence(error.message) };
    });
    return () => surveyor.cancel();
  });
}
