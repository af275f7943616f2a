// Puzzles from text, files and addresses.
import { computed, signal } from "@preact/signals";
import type { Board, Loaded } from "ninefold/play";
import { quick } from "../library/modules";
import { board, load, newOrigin, origin } from "../state/game";
import { keep, recall } from "../state/storage";
import { engine, run, say, wait } from "../state/task";
import { sentence } from "../words";
import { rulesInWords } from "./making";
import { isPicture, readPicture } from "./photo";

const FILE_KEY = "ninefold-file-1";
const MOST_ERRORS_SHOWN = 3;

/** A file's puzzles, each as the player left it. */
interface Collection {
  id: number;
  boards: Board[];
  numbers: number[];
}

const lastCollection = signal(recall<Collection>("sessionStorage", FILE_KEY));

/** The file that the board is from, if it has several puzzles. */
export const collection = computed(() =>
  lastCollection.value?.id === origin.value.id ? lastCollection.value : undefined,
);

function keepCollection(next: Collection): void {
  lastCollection.value = next;
  keep("sessionStorage", FILE_KEY, next);
}

export function choose(index: number): void {
  const file = collection.value;
  const chosen = file?.boards[index];
  if (!file || !chosen) return;
  keepCollection({ ...file, boards: file.boards.with(origin.value.index ?? 0, board.value) });
  load(chosen, { id: file.id, index });
}

export function problemsOf({ errors }: Loaded): string {
  const hidden = errors.length - MOST_ERRORS_SHOWN;
  const shown = errors.slice(0, MOST_ERRORS_SHOWN).map(sentence);
  return shown.concat(hidden > 0 ? `And ${hidden} more.` : []).join("\n");
}

function show(loaded: Loaded): void {
  const { boards, numbers, hasMore } = loaded;
  if (!boards[0]) return say("That is not a puzzle", problemsOf(loaded));
  const { id } = newOrigin();
  if (boards.length > 1) keepCollection({ id, boards, numbers });
  load(boards[0], { id, index: 0 });
  const title = boards.length > 1 ? `Loaded ${hasMore ? "the first " : ""}${boards.length} puzzles` : "Loaded";
  say(title, [problemsOf(loaded), rulesInWords()].filter(Boolean).join("\n"));
}

async function read(source: Blob): Promise<Loaded> {
  return wait(engine.solving.read(new Uint8Array(await source.arrayBuffer())));
}

/** A spreadsheet copies its cells both as text and as a picture of them, and the text is exact. */
export function open(text: string, file?: File): void {
  run(async () => {
    if (!file) return show(await read(new Blob([text])));
    if (!(await isPicture(file))) return show(await read(file));
    const fromText = text.trim() ? await read(new Blob([text])) : undefined;
    return fromText?.boards[0] ? show(fromText) : readPicture(file);
  });
}

/** What a fragment holds, or `null` if it is not meant to hold a board. Only an odd one needs the reader. */
export async function inAddress(fragment: string): Promise<Loaded | null> {
  const loaded = quick.openLink(fragment);
  return loaded?.boards.length === 0 ? engine.solving.openLink(fragment).catch(() => loaded) : loaded;
}

export function tellOfAddress(loaded: Loaded): void {
  if (!loaded.boards[0]) say("The address does not hold a puzzle", problemsOf(loaded));
  else if (loaded.errors.length > 0) say("Check the end of the grid", problemsOf(loaded));
  else if (rulesInWords()) say("The rules", rulesInWords());
}

export function openAddress(fragment: string): void {
  run(async () => {
    const loaded = await inAddress(fragment);
    if (loaded?.boards[0]) load(loaded.boards[0]);
    if (loaded) tellOfAddress(loaded);
  });
}

export function listenForPuzzles(): void {
  const openTransfer = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    if (data) open(data.getData("text/plain"), data.files[0]);
  };
  document.addEventListener("paste", (event) => {
    const isInField = event.target instanceof Element && event.target.matches("textarea, input[inputmode]");
    if (!isInField || !event.clipboardData?.getData("text/plain")) openTransfer(event, event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  addEventListener("hashchange", (event) => openAddress(new URL(event.newURL).hash));
}
