// The puzzle that is being brought, with the picture or the file that it came from.
import { signal } from "@preact/signals";
import type { Board } from "ninefold/play";
import { Desk } from "../board/desk";
import { quick } from "../library/modules";
import { idOf } from "../play/games";
import { go } from "../routes";
import { Kept, recall, store } from "../storage/kept";
import { startingAt, withoutHistory } from "../storage/timeline";

const FILE_KEY = "ninefold-file-1";

/** A file's puzzles, and the number of each among its records. */
interface Collection {
  boards: Board[];
  numbers: number[];
}

export const broughtDesk = new Desk(new Kept("ninefold-brought-2", startingAt(quick.blank("3x3")), withoutHistory));

/** The grid as the picture has it. The board's `doubtful` says that it is from there, and which cells to compare. */
export const picture = new Kept<string | undefined>("ninefold-picture-2", undefined);

export const collection = signal(recall<Collection>("sessionStorage", FILE_KEY));

export function keepCollection(next: Collection | undefined): void {
  collection.value = next;
  if (!store("sessionStorage", FILE_KEY, next)) store("sessionStorage", FILE_KEY, undefined);
}

/** Where a puzzle is in the file, or -1. */
export function placeInFile({ givens, rules }: Board): number {
  const isIt = (own: Board): boolean =>
    own.givens.join() === givens.join() && (!rules || idOf(own) === idOf({ ...own, rules }));
  return collection.value?.boards.findIndex(isIt) ?? -1;
}

export function nextInFile(board: Board): Board | undefined {
  const place = placeInFile(board);
  return place < 0 ? undefined : collection.value?.boards[place + 1];
}

/** Opens a board where its givens can be changed. `seen` is its picture. */
export function bring(board: Board, seen?: string): void {
  picture.update(() => seen);
  broughtDesk.change(board);
  broughtDesk.choose(board.doubtful?.[0] ?? 0);
  go("#bring");
}
